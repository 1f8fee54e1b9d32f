import { defineMessages } from '../define.ts';

export const restoreMailMessages = defineMessages({
  'es-mx': {
    subject: 'Crea una nueva contraseña',
    opening: (school: string) =>
      `Recibimos una solicitud para cambiar la contraseña de tu cuenta de ${school}.`,
    action: 'Crear mi contraseña',
    closing:
      'El enlace vence en una hora y sirve una sola vez. Si no fuiste tú, ignora este correo: tu contraseña sigue igual.',
    proofSubject: 'Confirma tu e-mail para entrar',
    proofOpening: (school: string) => `Tienes un nuevo acceso en tu cuenta de ${school}.`,
    confirm: 'Confirmar mi e-mail',
    whyConfirm:
      'Para que nadie más use tu acceso, confirma que este e-mail es tuyo y elige tu contraseña. Si ya tenías una, puede ser la misma.',
    proofClosing:
      'El enlace vence en siete días. Después, elige “Olvidé mi contraseña” al iniciar sesión con este e-mail.',
  },
  'pt-br': {
    subject: 'Crie uma nova senha',
    opening: (school) => `Recebemos um pedido para trocar a senha da sua conta na ${school}.`,
    action: 'Criar minha senha',
    closing:
      'O link vale por uma hora e funciona uma única vez. Se não foi você, ignore este e-mail: sua senha continua a mesma.',
    proofSubject: 'Confirme seu e-mail para entrar',
    proofOpening: (school) => `Você tem um novo acesso na sua conta da ${school}.`,
    confirm: 'Confirmar meu e-mail',
    whyConfirm:
      'Para que ninguém mais use o seu acesso, confirme que este e-mail é seu e escolha a sua senha. Se você já tinha uma, pode ser a mesma.',
    proofClosing:
      'O link vale por sete dias. Depois disso, escolha “Esqueci minha senha” ao entrar com este e-mail.',
  },
});
