import { defineMessages } from '../define.ts';

/** A promo code's state, and the rules of its form. */
export const officePromoMessages = defineMessages({
  'es-mx': {
    usable: 'Activo',
    held: 'Usos apartados',
    inactive: 'Desactivado',
    notStarted: 'Programado',
    expired: 'Vencido',
    exhausted: 'Agotado',
    unpaid: (count: number) => `${count} sin pagar`,
    percentRange: 'Escribe un porcentaje entero, de 1 a 100.',
    amountRange: (most: string) => `Escribe un monto mayor que cero y de hasta ${most}.`,
    limitRange: 'Escribe un número entero desde 1, o déjalo vacío para no poner límite.',
  },
  'pt-br': {
    usable: 'Ativo',
    held: 'Usos reservados',
    inactive: 'Desativado',
    notStarted: 'Agendado',
    expired: 'Expirado',
    exhausted: 'Esgotado',
    unpaid: (count) => `${count} sem pagamento`,
    percentRange: 'Digite uma porcentagem inteira, de 1 a 100.',
    amountRange: (most) => `Digite um valor maior que zero e de até ${most}.`,
    limitRange: 'Digite um número inteiro a partir de 1, ou deixe em branco para não limitar.',
  },
});
