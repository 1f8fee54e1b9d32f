import { defineMessages } from '../define.ts';

/** A form block's answers, and the file that it mails. No browser needs these. */
export const formBlockMessages = defineMessages({
  'es-mx': {
    yes: 'Sí',
    no: 'No',
    sendFile: 'Recibir por e-mail',
    sentTitle: 'Revisa tu e-mail',
    sentText: (name: string) => `Te enviamos el enlace para descargar «${name}». Puede tardar unos minutos.`,
    opening: 'Aquí está el material que pediste.',
    download: 'Descargar (PDF)',
    closing: 'Si no lo pediste tú, ignora este mensaje.',
  },
  'pt-br': {
    yes: 'Sim',
    no: 'Não',
    sendFile: 'Receber por e-mail',
    sentTitle: 'Confira o seu e-mail',
    sentText: (name) => `Enviamos o link para baixar “${name}”. Pode levar alguns minutos.`,
    opening: 'Aqui está o material que você pediu.',
    download: 'Baixar (PDF)',
    closing: 'Se não foi você quem pediu, ignore esta mensagem.',
  },
});
