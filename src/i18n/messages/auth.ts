import { defineMessages } from '../define.ts';

export const authMessages = defineMessages({
  'es-mx': {
    loginTitle: 'Inicia sesión',
    loginAction: 'Entrar',
    registrationTitle: 'Crea tu cuenta',
    registrationAction: 'Crear cuenta',
    restorePasswordTitle: 'Recupera tu contraseña',
    restorePasswordAction: 'Enviar enlace',
    resetTitle: 'Crea una nueva contraseña',
    resetAction: 'Guardar y entrar',
    password: 'Contraseña',
    newPassword: (length: number) => `Contraseña (mínimo ${length} caracteres)`,
    signedInAs: (email: string) => `Ya iniciaste sesión como ${email}.`,
    remember: 'Recordarme',
    forgot: 'Olvidé mi contraseña',
    backToLogin: 'Volver a iniciar sesión',
    restoreSent:
      'Si hay una cuenta con ese e-mail, en unos minutos recibirás un enlace para crear una nueva contraseña.',
    needsScripts: 'Activa JavaScript en tu navegador para entrar a tu cuenta.',
  },
  'pt-br': {
    loginTitle: 'Entre na sua conta',
    loginAction: 'Entrar',
    registrationTitle: 'Crie sua conta',
    registrationAction: 'Criar conta',
    restorePasswordTitle: 'Recupere sua senha',
    restorePasswordAction: 'Enviar link',
    resetTitle: 'Crie uma nova senha',
    resetAction: 'Salvar e entrar',
    password: 'Senha',
    newPassword: (length) => `Senha (mínimo de ${length} caracteres)`,
    signedInAs: (email) => `Você já entrou como ${email}.`,
    remember: 'Lembrar de mim',
    forgot: 'Esqueci minha senha',
    backToLogin: 'Voltar para o login',
    restoreSent:
      'Se existir uma conta com esse e-mail, em alguns minutos você vai receber um link para criar uma nova senha.',
    needsScripts: 'Ative o JavaScript no seu navegador para entrar na sua conta.',
  },
});
