import { defineMessages } from '../define.ts';

/** What a block says where its editor has written nothing. */
export const blockMessages = defineMessages({
  'es-mx': {
    faq: 'Preguntas frecuentes',
    toForm: 'Quiero saber más',
    toOffer: 'Ver precio e inscribirme',
    before: 'Antes',
    offer: 'Tu inversión',
    endsAt: (moment: string) => `Termina el ${moment}`,
  },
  'pt-br': {
    faq: 'Perguntas frequentes',
    toForm: 'Quero saber mais',
    toOffer: 'Ver preço e me matricular',
    before: 'Antes',
    offer: 'Seu investimento',
    endsAt: (moment) => `Termina ${moment}`,
  },
});
