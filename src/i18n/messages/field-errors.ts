import { intendedDomain } from '#src/domain/email.ts';
import { defineMessages } from '../define.ts';

/** Schemas give these keys as their messages. A function receives what was typed. */
export const fieldErrorMessages = defineMessages({
  'es-mx': {
    required: 'Campo obligatorio',
    invalid: 'Valor inválido',
    wrongLength: 'Longitud de campo incorrecta',
    nameRequired: 'Escribe tu nombre',
    emailRequired: 'Escribe tu e-mail',
    eventEmailRequired: 'Escribe tu email',
    emailInvalid: 'Dirección de e-mail inválida',
    emailMisspelt: (email: string) =>
      `Dirección de e-mail inválida. ¿Quisiste decir ${intendedDomain(email) ?? ''}?`,
    emailTaken: 'Ya hay una cuenta con este e-mail. Inicia sesión o recupera tu contraseña.',
    passwordRequired: 'Escribe tu contraseña',
    passwordShort: 'La contraseña es demasiado corta',
    notJson: 'Debe ser un objeto JSON',
    phoneRequired: 'Escribe tu número de teléfono',
    phoneInvalid: 'Número de teléfono inválido. Revisa el país y el código de área.',
    consentRequired: 'Acepta los términos para continuar',
    commentRequired: 'Escribe tu comentario',
  },
  'pt-br': {
    required: 'Preenchimento obrigatório',
    invalid: 'Valor inválido',
    wrongLength: 'Comprimento de campo incorreto',
    nameRequired: 'Digite seu nome',
    emailRequired: 'Digite seu e-mail',
    eventEmailRequired: 'Digite seu e-mail',
    emailInvalid: 'Endereço de email inválido',
    emailMisspelt: (email) => `Endereço de email inválido. Você quis dizer ${intendedDomain(email) ?? ''}?`,
    emailTaken: 'Já existe uma conta com este e-mail. Entre ou recupere sua senha.',
    passwordRequired: 'Digite sua senha',
    passwordShort: 'A senha é curta demais',
    notJson: 'Deve ser um objeto JSON',
    phoneRequired: 'Digite seu número de telefone',
    phoneInvalid: 'Número de telefone inválido. Confira o país e o DDD.',
    consentRequired: 'Aceite os termos para continuar',
    commentRequired: 'Digite seu comentário',
  },
});
