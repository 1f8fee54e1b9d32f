import { defineMessages } from '../define.ts';

export const restoreMailMessages = defineMessages({
  'es-mx': {
    subject: 'Crea una nueva contraseña',
    opening: (school: string) =>
      `Recibimos una solicitud para cambiar la contraseña de tu cuenta de ${school}.`,
    action: 'Crear mi contraseña',
    closing:
      'El enlace vence en una hora y sirve una sola vez. Si no fuiste tú, ignora este correo: tu contraseña sigue igual.',
  },
  'pt-br': {
    subject: 'Crie uma nova senha',
    opening: (school) => `Recebemos um pedido para trocar a senha da sua conta na ${school}.`,
    action: 'Criar minha senha',
    closing:
      'O link vale por uma hora e funciona uma única vez. Se não foi você, ignore este e-mail: sua senha continua a mesma.',
  },
});
