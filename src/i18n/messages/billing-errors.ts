import { defineMessages } from '../define.ts';

/** Why the billing API refused a request, or one of its fields. Only the server has these. */
export const billingErrorMessages = defineMessages({
  'es-mx': {
    soldOut: (name: string) => `${name} ya no tiene lugares disponibles.`,
    unknownCourse: (id: number) => `El curso ${id} no está en el catálogo.`,
    priceChanged: 'El precio cambió. Revisa el nuevo total antes de pagar.',
    paymentsOff: 'Por ahora no podemos recibir pagos en línea. Un asesor te contactará para inscribirte.',
    providerDown: 'El procesador de pagos no responde. Inténtalo de nuevo en unos minutos.',
    declined: 'El procesador de pagos rechazó el reembolso. Revisa el saldo de la cuenta.',
    tooOld:
      'Ya pasó el plazo del procesador de pagos para reembolsar este pago. Devuelve el dinero por otro medio.',
    wholeOnly: 'Este medio de pago solo admite el reembolso total.',
    refundUnderWay: (amount: string) =>
      `Hay un reembolso de ${amount} en curso. Espera su resultado antes de pedir otro.`,
    nothingToSettle: 'No hay nada por liquidar: ya está pagado, reembolsado o sin aprobar.',
    courseRemoved: 'Un curso de este pedido ya no está a la venta.',
    alreadyPast: 'Esa fecha ya pasó. Elige hoy o un día posterior.',
    notPayable: 'Este pago ya se hizo o ya no está disponible.',
    outsideBilling:
      'Este país cobra con un servicio externo (api.billing). Crea ahí las ofertas, los enlaces de pago y las solicitudes de pago diferido.',
    alreadySent: 'Esta solicitud ya se envió.',
    notInReview: 'Esta solicitud no está en revisión.',
    notCancellable: 'Solo se puede cancelar un pedido sin pagar, o uno pagado que tenga un reembolso.',
    notRefundable: 'Solo se puede reembolsar un pago aprobado.',
    aboveRefundable: (amount: string) => `Quedan ${amount} por reembolsar.`,
    codeTaken: 'Ya existe un cupón con este código.',
    codeShape: 'Usa solo letras, números y guiones.',
    oneReward: 'Indica solo uno: porcentaje, monto o curso de regalo.',
    totalOrPercent: 'Indica el total o el porcentaje, no ambos.',
    aboveListPrice: (amount: string) => `El total supera el precio de lista, ${amount}.`,
    tooManyParts: 'Hay más partes de las que este pago admite.',
    dateInvalid: 'Escribe la fecha como 25.03.2027 o 25.03.2027 19:00.',
    endsBeforeStart: 'Debe ser posterior al inicio.',
  },
  'pt-br': {
    soldOut: (name) => `${name} não tem mais vagas.`,
    unknownCourse: (id) => `O curso ${id} não está no catálogo.`,
    priceChanged: 'O preço mudou. Confira o novo total antes de pagar.',
    paymentsOff: 'No momento não estamos recebendo pagamentos online. Um consultor vai falar com você.',
    providerDown: 'O processador de pagamentos não está respondendo. Tente de novo em alguns minutos.',
    declined: 'O processador de pagamentos recusou o reembolso. Confira o saldo da conta.',
    tooOld:
      'O prazo do processador de pagamentos para reembolsar este pagamento já passou. Devolva o valor por outro meio.',
    wholeOnly: 'Este meio de pagamento só aceita o reembolso total.',
    refundUnderWay: (amount) =>
      `Há um reembolso de ${amount} em andamento. Aguarde o resultado antes de pedir outro.`,
    nothingToSettle: 'Não há o que dar baixa: já está pago, reembolsado ou sem aprovação.',
    courseRemoved: 'Um curso deste pedido não está mais à venda.',
    alreadyPast: 'Essa data já passou. Escolha hoje ou um dia posterior.',
    notPayable: 'Este pagamento já foi feito ou não está mais disponível.',
    outsideBilling:
      'Este país cobra por um serviço externo (api.billing). Crie nele as ofertas, os links de pagamento e as solicitações de parcelamento.',
    alreadySent: 'Esta solicitação já foi enviada.',
    notInReview: 'Esta solicitação não está em análise.',
    notCancellable: 'Só é possível cancelar um pedido não pago, ou um pedido pago que tenha um reembolso.',
    notRefundable: 'Só é possível reembolsar um pagamento aprovado.',
    aboveRefundable: (amount) => `Restam ${amount} para reembolsar.`,
    codeTaken: 'Já existe um cupom com este código.',
    codeShape: 'Use apenas letras, números e hifens.',
    oneReward: 'Informe apenas um: porcentagem, valor ou curso de presente.',
    totalOrPercent: 'Informe o total ou a porcentagem, não os dois.',
    aboveListPrice: (amount) => `O total ultrapassa o preço cheio, ${amount}.`,
    tooManyParts: 'Há mais parcelas do que este pagamento permite.',
    dateInvalid: 'Escreva a data como 25.03.2027 ou 25.03.2027 19:00.',
    endsBeforeStart: 'Deve ser posterior ao início.',
  },
});
