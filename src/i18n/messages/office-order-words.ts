import { defineMessages } from '../define.ts';

/** The keys are an order's kinds, statuses, flags and the events of its history. */
export const orderWords = defineMessages({
  'es-mx': {
    basket: 'Compra',
    offer: 'Oferta',
    link: 'Enlace de pago',
    loan: 'Pago diferido',
    requested: 'Falta el formulario',
    review: 'En revisión',
    rejected: 'Rechazado',
    open: 'Por pagar',
    paid: 'Pagado',
    expired: 'Vencido',
    cancelled: 'Cancelado',
    refunded: 'Reembolsado',
    wrongAmount: 'Monto incorrecto',
    paidTwice: 'Pagado dos veces',
    paidAfterClosing: 'Pagado tras el cierre',
    codeOverLimit: 'Cupón usado de más',
    disputed: 'En disputa',
    chargedBack: 'Contracargo',
    refundFailed: 'Reembolso fallido',
    refundedOutside: 'Reembolsado en el procesador',
    courseRemoved: 'Curso fuera del catálogo',
    alreadyOwned: 'Ya tenía el curso',
    chargebackLost: 'Contracargo perdido',
    chargebackWon: 'Contracargo ganado',
    settledByHand: 'Cobrado a mano',
    waived: 'Condonado',
    created: 'Creado',
    refund: 'Reembolso',
    accessGranted: 'Acceso otorgado',
    accessWithdrawn: 'Acceso retirado',
    addressCorrected: 'E-mail corregido',
    resolved: 'Resuelto',
  },
  'pt-br': {
    basket: 'Compra',
    offer: 'Oferta',
    link: 'Link de pagamento',
    loan: 'Parcelamento',
    requested: 'Falta o formulário',
    review: 'Em análise',
    rejected: 'Recusado',
    open: 'A pagar',
    paid: 'Pago',
    expired: 'Expirado',
    cancelled: 'Cancelado',
    refunded: 'Reembolsado',
    wrongAmount: 'Valor incorreto',
    paidTwice: 'Pago duas vezes',
    paidAfterClosing: 'Pago após o encerramento',
    codeOverLimit: 'Cupom acima do limite',
    disputed: 'Em disputa',
    chargedBack: 'Chargeback',
    refundFailed: 'Reembolso falhou',
    refundedOutside: 'Reembolsado no processador',
    courseRemoved: 'Curso fora do catálogo',
    alreadyOwned: 'Já tinha o curso',
    chargebackLost: 'Chargeback perdido',
    chargebackWon: 'Chargeback ganho',
    settledByHand: 'Recebido por fora',
    waived: 'Dispensado',
    created: 'Criado',
    refund: 'Reembolso',
    accessGranted: 'Acesso liberado',
    accessWithdrawn: 'Acesso revogado',
    addressCorrected: 'E-mail corrigido',
    resolved: 'Resolvido',
  },
});

/** The keys are the statuses of a part and of a payment. */
export const paymentWords = defineMessages({
  'es-mx': {
    expected: 'Por pagar',
    pending: 'Pendiente',
    declined: 'Rechazado',
    paid: 'Pagado',
    approved: 'Aprobado',
    rejected: 'Rechazado',
    cancelled: 'Cancelado',
    refunded: 'Reembolsado',
    charged_back: 'Contracargo',
  },
  'pt-br': {
    expected: 'A pagar',
    pending: 'Pendente',
    declined: 'Recusado',
    paid: 'Pago',
    approved: 'Aprovado',
    rejected: 'Recusado',
    cancelled: 'Cancelado',
    refunded: 'Reembolsado',
    charged_back: 'Chargeback',
  },
});

/** What each flag means, and what to do about it. */
export const flagAdvice = defineMessages({
  'es-mx': {
    chargedBack:
      'El banco del comprador revirtió un pago. Si la escuela gana la disputa, el pedido y el acceso se restauran solos.',
    refundFailed:
      'El procesador rechazó un reembolso que estaba en curso. El comprador no recibió ese dinero.',
    paidAfterClosing:
      'Llegó un pago después del cierre. Reembólsalo o, si el pedido se canceló por error, liquídalo a mano.',
    paidTwice: 'El comprador pagó lo mismo más de una vez. Reembolsa lo que sobra.',
    wrongAmount:
      'Lo pagado no coincide con el monto o la moneda del pedido. Cobra lo que falta, liquídalo a mano o reembolsa.',
    codeOverLimit:
      'Se pagó cuando su cupón ya no tenía usos. Si el pedido no quedó pagado, liquídalo a mano o reembolsa.',
    courseRemoved: 'Se pagó un curso que ya no está en el catálogo. Ofrece otro o reembolsa.',
    alreadyOwned: 'El comprador ya tenía un curso de este pedido. Pregúntale si quiere el reembolso.',
    refundedOutside:
      'Una parte se reembolsó desde el procesador, y el comprador conserva el acceso. Para retirarlo, cancela el pedido.',
    disputed: 'El comprador abrió un reclamo. Respóndelo en el procesador de pagos.',
  },
  'pt-br': {
    chargedBack:
      'O banco do comprador reverteu um pagamento. Se a escola ganhar a disputa, o pedido e o acesso voltam sozinhos.',
    refundFailed:
      'O processador recusou um reembolso que estava em andamento. O comprador não recebeu esse valor.',
    paidAfterClosing:
      'Chegou um pagamento depois do encerramento. Reembolse ou, se o pedido foi cancelado por engano, dê baixa manual.',
    paidTwice: 'O comprador pagou a mesma coisa mais de uma vez. Reembolse o que sobrou.',
    wrongAmount:
      'O que foi pago não bate com o valor ou a moeda do pedido. Cobre o que falta, dê baixa manual ou reembolse.',
    codeOverLimit:
      'Foi pago quando o cupom já não tinha usos. Se o pedido não ficou pago, dê baixa manual ou reembolse.',
    courseRemoved: 'Foi pago um curso que não está mais no catálogo. Ofereça outro ou reembolse.',
    alreadyOwned: 'O comprador já tinha um curso deste pedido. Pergunte se ele quer o reembolso.',
    refundedOutside:
      'Uma parte foi reembolsada direto no processador, e o comprador mantém o acesso. Para revogá-lo, cancele o pedido.',
    disputed: 'O comprador abriu uma reclamação. Responda no processador de pagamentos.',
  },
});
