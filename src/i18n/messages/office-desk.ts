import { defineMessages } from '../define.ts';

export const deskRefusals = defineMessages({
  'es-mx': {
    needsReason: 'Elige el motivo por el que se perdió la venta.',
    needsDate: 'Elige la fecha del siguiente paso.',
  },
  'pt-br': {
    needsReason: 'Escolha o motivo pelo qual a venda foi perdida.',
    needsDate: 'Escolha a data do próximo passo.',
  },
});

export const stageNames = defineMessages({
  'es-mx': {
    new: 'Nuevo',
    contacted: 'En conversación',
    offered: 'Con oferta',
    won: 'Compró',
    lost: 'Perdido',
  },
  'pt-br': { new: 'Novo', contacted: 'Em conversa', offered: 'Com oferta', won: 'Comprou', lost: 'Perdido' },
});

export const lostReasonNames = defineMessages({
  'es-mx': {
    noAnswer: 'No responde',
    price: 'Precio',
    timing: 'No es el momento',
    elsewhere: 'Eligió otra escuela',
    notInterested: 'No le interesa',
    refunded: 'Recibió un reembolso',
    other: 'Otro motivo',
  },
  'pt-br': {
    noAnswer: 'Não responde',
    price: 'Preço',
    timing: 'Não é o momento',
    elsewhere: 'Escolheu outra escola',
    notInterested: 'Sem interesse',
    refunded: 'Recebeu reembolso',
    other: 'Outro motivo',
  },
});
