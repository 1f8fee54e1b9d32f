import { defineMessages } from '../define.ts';

/** What a pending payment is paid with. In Portuguese all are masculine, so that one sentence fits each. */
export const slipNames = defineMessages({
  'es-mx': { pix: 'Pix', boleto: 'boleto', oxxo: 'ficha de OXXO', other: 'código de pago' },
  'pt-br': { pix: 'Pix', boleto: 'boleto', oxxo: 'código OXXO', other: 'código de pagamento' },
});
