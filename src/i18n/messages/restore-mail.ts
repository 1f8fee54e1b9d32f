import { defineMessages } from '../define.ts';

export const restoreMailMessages = defineMessages({
  'es-mx': {
    subject: 'Crea una nueva contraseña',
    opening: (school: string) =>
      `Recibimos una solicitud para cambiar la contraseña de tu cuenta de ${school}.`,
    action: 'Crear mi contraseña',
    closing:
      'El enlace vence en una hora y sirve una sola vez. Si no fuiste tú, ignora este correo: tu contraseña sigue igual.',
    confirm: 'Confirmar mi e-mail',
    loginSubject: 'Tu enlace para entrar',
    loginOpening: (school: string) => `Usa este botón para entrar a tu cuenta de ${school}, sin contraseña.`,
    loginAction: 'Entrar a mi cuenta',
    loginClosing: 'El enlace vence en una hora y sirve una sola vez. Si no lo pediste, ignora este correo.',
    accessSubject: 'Tu acceso está listo',
    waitingSubject: 'Tu inscripción está confirmada',
    accessOpening: (courses: string) => `Tu inscripción está lista: ${courses}.`,
    outsideClosing: 'Entra con este e-mail. Si no recuerdas tu contraseña, recupérala al iniciar sesión.',
    freeSubject: 'Empieza tu curso gratis',
    freeOpening: (course: string) => `Usa este botón para confirmar tu e-mail y empezar ${course}.`,
    study: 'Entrar a estudiar',
    account: 'Tus cursos, pagos y recibos están en tu cuenta',
    willBeInTouch: (courses: string) => `Te contactaremos para darte acceso a las clases de ${courses}.`,
    weekClosing:
      'El enlace es personal, vence en siete días y sirve una sola vez. Después, pide otro al iniciar sesión con este e-mail.',
    passwordEnds:
      'Para que nadie más use tu acceso, si lo abres en un navegador sin tu sesión, la contraseña anterior deja de servir. Puedes crear otra en tu cuenta.',
  },
  'pt-br': {
    subject: 'Crie uma nova senha',
    opening: (school) => `Recebemos um pedido para trocar a senha da sua conta na ${school}.`,
    action: 'Criar minha senha',
    closing:
      'O link vale por uma hora e funciona uma única vez. Se não foi você, ignore este e-mail: sua senha continua a mesma.',
    confirm: 'Confirmar meu e-mail',
    loginSubject: 'Seu link para entrar',
    loginOpening: (school) => `Use este botão para entrar na sua conta da ${school}, sem senha.`,
    loginAction: 'Entrar na minha conta',
    loginClosing: 'O link vale por uma hora e funciona uma única vez. Se você não pediu, ignore este e-mail.',
    accessSubject: 'Seu acesso está liberado',
    waitingSubject: 'Sua inscrição está confirmada',
    accessOpening: (courses) => `A sua inscrição está feita: ${courses}.`,
    outsideClosing: 'Entre com este e-mail. Se você não lembra a senha, recupere a senha ao entrar.',
    freeSubject: 'Comece o seu curso gratuito',
    freeOpening: (course) => `Use este botão para confirmar o seu e-mail e começar ${course}.`,
    study: 'Começar a estudar',
    account: 'Seus cursos, pagamentos e recibos ficam na sua conta',
    willBeInTouch: (courses) => `Vamos entrar em contato para liberar as aulas de ${courses}.`,
    weekClosing:
      'O link é pessoal, vale por sete dias e funciona uma única vez. Depois, peça outro ao entrar com este e-mail.',
    passwordEnds:
      'Para que ninguém mais use o seu acesso, se você o abrir em um navegador em que ainda não entrou, a senha anterior deixa de valer. Você pode criar outra na sua conta.',
  },
});
