import { defineMessages } from '../define.ts';

export const billingMailMessages = defineMessages({
  'es-mx': {
    accessOpening: (order: string, courses: string) =>
      `Confirmamos tu pedido ${order}. Tu inscripción está lista: ${courses}.`,
    approvedSubject: 'Aprobamos tu solicitud de pago diferido',
    approvedOpening: (courses: string) => `Ya puedes pagar tu primera mensualidad de ${courses}.`,
    approvedAction: 'Ver mis mensualidades',
    rejectedSubject: 'No pudimos aprobar tu solicitud de pago diferido',
    rejectedOpening: (courses: string) =>
      `Esta vez no podemos ofrecerte el pago diferido de ${courses}. Tu asesor puede mostrarte otras formas de pago.`,
    rejectedAction: 'Ver mi solicitud',
    refundSubject: (amount: string) => `Te reembolsamos ${amount}`,
    refundOpening: (amount: string, order: string, courses: string) =>
      `Devolvimos ${amount} de tu pedido ${order} (${courses}), por el mismo medio con el que pagaste.`,
    refundedInAll: (amount: string) => `Total reembolsado de este pedido: ${amount}.`,
    accessStays: 'Conservas tu acceso.',
    accessEnds: 'El acceso que daba este pedido terminó.',
    dueAgain: 'El pedido sigue abierto, con pagos por hacer.',
    refundAction: 'Ver mi pedido',
    refundClosing: 'En una tarjeta, el reembolso puede tardar hasta dos estados de cuenta en aparecer.',
    declinedSubject: 'No pudimos aprobar tu reembolso',
    declinedOpening: (order: string, courses: string) =>
      `Revisamos la solicitud de reembolso de tu pedido ${order} (${courses}) y no pudimos aprobarla.`,
    declinedReason: (reason: string) => `Motivo: ${reason}`,
    declinedClosing: 'Si tienes dudas, ponte en contacto con la escuela.',
    keepLink: 'Este enlace es personal. Guárdalo y no lo compartas.',
  },
  'pt-br': {
    accessOpening: (order, courses) =>
      `Confirmamos o seu pedido ${order}. A sua inscrição está feita: ${courses}.`,
    approvedSubject: 'Seu parcelamento foi aprovado',
    approvedOpening: (courses) => `Você já pode pagar a primeira parcela de ${courses}.`,
    approvedAction: 'Ver minhas parcelas',
    rejectedSubject: 'Não foi possível aprovar o seu parcelamento',
    rejectedOpening: (courses) =>
      `Desta vez não podemos oferecer o parcelamento de ${courses}. Seu consultor pode mostrar outras formas de pagamento.`,
    rejectedAction: 'Ver minha solicitação',
    refundSubject: (amount) => `Reembolsamos ${amount} para você`,
    refundOpening: (amount, order, courses) =>
      `Devolvemos ${amount} do seu pedido ${order} (${courses}), pelo mesmo meio usado no pagamento.`,
    refundedInAll: (amount) => `Total reembolsado deste pedido: ${amount}.`,
    accessStays: 'O seu acesso continua liberado.',
    accessEnds: 'O acesso dado por este pedido foi encerrado.',
    dueAgain: 'O pedido continua aberto, com pagamentos a fazer.',
    refundAction: 'Ver meu pedido',
    refundClosing: 'No cartão, o reembolso pode levar até duas faturas para aparecer.',
    declinedSubject: 'Não foi possível aprovar o seu reembolso',
    declinedOpening: (order, courses) =>
      `Analisamos a solicitação de reembolso do seu pedido ${order} (${courses}) e não foi possível aprová-la.`,
    declinedReason: (reason) => `Motivo: ${reason}`,
    declinedClosing: 'Em caso de dúvida, fale com a escola.',
    keepLink: 'Este link é pessoal. Guarde-o e não o compartilhe.',
  },
});
