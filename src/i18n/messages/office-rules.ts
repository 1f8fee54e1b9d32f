import { defineMessages } from '../define.ts';

/** What a refused field should have held. */
export const ruleWords = defineMessages({
  'es-mx': {
    tooLong: (most: string) => `Usa como máximo ${most} caracteres`,
    notWhole: 'Escribe un número entero, sin decimales ni signos',
    notAmount: (example: string) => `Escribe un monto, como ${example}`,
  },
  'pt-br': {
    tooLong: (most) => `Use no máximo ${most} caracteres`,
    notWhole: 'Digite um número inteiro, sem decimais nem sinais',
    notAmount: (example) => `Digite um valor, como ${example}`,
  },
});
