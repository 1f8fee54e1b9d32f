import { defineMessages } from '../define.ts';

/** The export for an accountant. */
export const bookMessages = defineMessages({
  'es-mx': {
    title: 'Exportar para contabilidad',
    payments: 'Pagos',
    aboutPayments: 'Cada pago aprobado en el periodo, con lo devuelto hasta hoy, la comisión y el neto.',
    refunds: 'Reembolsos y contracargos',
    aboutRefunds: 'El dinero devuelto en el periodo, sin importar cuándo se pagó.',
    orders: 'Pedidos',
    aboutOrders: 'Cada pedido que se terminó de pagar en el periodo, con su estado actual.',
    endsBeforeStart: 'La fecha final no puede ser anterior a la inicial.',
    tooLong: 'Elige un periodo de un año como máximo.',
    needsDays: 'Elige la fecha inicial y la final.',
    currency: 'Moneda',
    part: 'Parte',
    providerId: 'Número en el procesador',
    fee: 'Comisión',
    net: 'Neto',
  },
  'pt-br': {
    title: 'Exportar para a contabilidade',
    payments: 'Pagamentos',
    aboutPayments:
      'Cada pagamento aprovado no período, com o que foi devolvido até hoje, a tarifa e o líquido.',
    refunds: 'Reembolsos e chargebacks',
    aboutRefunds: 'O dinheiro devolvido no período, qualquer que seja a data do pagamento.',
    orders: 'Pedidos',
    aboutOrders: 'Cada pedido quitado no período, com o status atual.',
    endsBeforeStart: 'A data final não pode ser anterior à inicial.',
    tooLong: 'Escolha um período de no máximo um ano.',
    needsDays: 'Escolha a data inicial e a final.',
    currency: 'Moeda',
    part: 'Parte',
    providerId: 'Número no processador',
    fee: 'Tarifa',
    net: 'Líquido',
  },
});
