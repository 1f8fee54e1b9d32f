import { defineMessages, plural } from '../define.ts';

/** Students' refund requests, as staff see them. A request's statuses are among the keys. */
export const officeRequestMessages = defineMessages({
  'es-mx': {
    title: 'Solicitudes de reembolso',
    waitingCount: plural(
      'solicitud de reembolso espera tu decisión',
      'solicitudes de reembolso esperan tu decisión',
    ),
    waiting: 'Espera una decisión',
    approved: 'Aprobada, con el dinero en camino',
    refunded: 'Reembolsada',
    declined: 'Rechazada',
    closed: 'Cerrada por un contracargo',
    noReason: 'No dio un motivo',
    asks: (name: string, amount: string) => `${name} pide la devolución de ${amount}.`,
    byHand: (amount: string) => `De eso, ${amount} se cobraron a mano: tú tienes que devolverlos.`,
    answer: 'Motivo, que el comprador va a leer',
    isMailed: 'El comprador recibe tu motivo por e-mail. No se devuelve dinero.',
    mayAskAgain: 'Puede volver a pedirlo mientras dure el plazo.',
    refusedBefore: 'El procesador rechazó la última aprobación',
    'approved.done': (number: string) =>
      `Aprobaste el reembolso del pedido ${number}. El procesador aún no lo confirma: seguimos consultando, y entonces avisaremos al comprador.`,
    'refunded.done': (number: string) => `El pedido ${number} se reembolsó, y avisamos al comprador.`,
    'declined.done': (number: string) =>
      `Rechazaste la solicitud del pedido ${number}, y avisamos al comprador.`,
  },
  'pt-br': {
    title: 'Solicitações de reembolso',
    waitingCount: plural(
      'solicitação de reembolso aguarda sua decisão',
      'solicitações de reembolso aguardam sua decisão',
    ),
    waiting: 'Aguarda uma decisão',
    approved: 'Aprovada, com o dinheiro a caminho',
    refunded: 'Reembolsada',
    declined: 'Recusada',
    closed: 'Encerrada por um chargeback',
    noReason: 'Não informou o motivo',
    asks: (name, amount) => `${name} pede a devolução de ${amount}.`,
    byHand: (amount) => `Desse valor, ${amount} foi recebido por fora: é você quem devolve.`,
    answer: 'Motivo, que o comprador vai ler',
    isMailed: 'O comprador recebe o seu motivo por e-mail. Nenhum valor é devolvido.',
    mayAskAgain: 'Ele pode pedir de novo enquanto durar o prazo.',
    refusedBefore: 'O processador recusou a última aprovação',
    'approved.done': (number) =>
      `Você aprovou o reembolso do pedido ${number}. O processador ainda não confirmou: continuamos consultando, e então avisaremos o comprador.`,
    'refunded.done': (number) => `O pedido ${number} foi reembolsado, e avisamos o comprador.`,
    'declined.done': (number) => `Você recusou a solicitação do pedido ${number}, e avisamos o comprador.`,
  },
});
