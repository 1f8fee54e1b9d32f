import { defineMessages } from '../define.ts';

/** What a block says where its editor has written nothing. */
export const blockMessages = defineMessages({
  'es-mx': { faq: 'Preguntas frecuentes', toForm: 'Quiero saber más' },
  'pt-br': { faq: 'Perguntas frequentes', toForm: 'Quero saber mais' },
});
