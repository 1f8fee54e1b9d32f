import { defineMessages } from '../define.ts';

export const sandboxMessages = defineMessages({
  'es-mx': {
    title: 'Pago de prueba',
    warning: 'Entorno de pruebas: aquí no se cobra dinero real.',
    approved: 'Aprobar',
    rejected: 'Rechazar',
    pending: 'Dejar pendiente',
    slipExpires: (slip: string, time: string) => `Tu ${slip} de prueba vence el ${time}.`,
    leave: 'Volver sin pagar',
  },
  'pt-br': {
    title: 'Pagamento de teste',
    warning: 'Ambiente de testes: nenhum valor real é cobrado aqui.',
    approved: 'Aprovar',
    rejected: 'Recusar',
    pending: 'Deixar pendente',
    slipExpires: (slip, time) => `Seu ${slip} de teste vence em ${time}.`,
    leave: 'Voltar sem pagar',
  },
});
