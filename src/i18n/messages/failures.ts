import { defineMessages } from '../define.ts';

/** Why a whole request was refused. The keys are the API's error codes. */
export const failureMessages = defineMessages({
  'es-mx': {
    internal: 'Ocurrió un error. Por favor, inténtelo de nuevo más tarde.',
    exists: 'Ya tenemos tu solicitud. Pronto nos pondremos en contacto contigo.',
    invalid: 'Revisa los campos marcados.',
    notFound: 'No encontramos lo que buscas.',
    unauthorised: 'Necesitas iniciar sesión para continuar.',
    wrongLogin: 'El e-mail o la contraseña no son correctos.',
    forbidden: 'No tienes permiso para hacer esto.',
    notRegistered: 'Regístrate en el evento para continuar.',
    chatClosed: 'Ya no puedes escribir en este chat.',
    linkExpired: 'Este enlace venció o ya se usó. Pide uno nuevo.',
    tooLarge: 'La solicitud supera el límite de 64 KB.',
    unsupportedType: 'El formato de la solicitud no es el esperado.',
    tooManyRequests: 'Demasiados intentos. Espera unos minutos y vuelve a intentarlo.',
    keyReused: 'Esta clave de idempotencia ya se usó con otros datos.',
  },
  'pt-br': {
    internal: 'Ocorreu um erro. Por favor, tente novamente mais tarde.',
    exists: 'Já recebemos sua solicitação. Em breve entraremos em contato.',
    invalid: 'Confira os campos destacados.',
    notFound: 'Não encontramos o que você procura.',
    unauthorised: 'É preciso entrar para continuar.',
    wrongLogin: 'E-mail ou senha incorretos.',
    forbidden: 'Você não tem permissão para fazer isso.',
    notRegistered: 'Inscreva-se no evento para continuar.',
    chatClosed: 'Você não pode mais escrever neste chat.',
    linkExpired: 'Este link expirou ou já foi usado. Peça um novo.',
    tooLarge: 'A solicitação ultrapassa o limite de 64 KB.',
    unsupportedType: 'O formato da solicitação não é o esperado.',
    tooManyRequests: 'Muitas tentativas. Aguarde alguns minutos e tente de novo.',
    keyReused: 'Esta chave de idempotência já foi usada com outros dados.',
  },
});
