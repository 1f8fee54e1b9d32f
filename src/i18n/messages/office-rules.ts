import { defineMessages } from '../define.ts';

/** What a refused field should have held. */
export const ruleWords = defineMessages({
  'es-mx': {
    tooLong: (most: string) => `Usa como máximo ${most} caracteres`,
    atMost: (most: string) => `El máximo es ${most}`,
    atLeast: (least: string) => `El mínimo es ${least}`,
    notAmong: (choices: string) => `Usa uno de estos valores: ${choices}`,
    theirName: 'Escribe el nombre de la persona',
    theirEmail: 'Escribe el e-mail de la persona',
    notDay: 'Escribe una fecha que exista, como 2027-03-31',
    notWhole: 'Escribe un número entero, sin decimales ni signos',
    notAmount: (example: string) => `Escribe un monto, como ${example}`,
  },
  'pt-br': {
    tooLong: (most) => `Use no máximo ${most} caracteres`,
    atMost: (most) => `O máximo é ${most}`,
    atLeast: (least) => `O mínimo é ${least}`,
    notAmong: (choices) => `Use um destes valores: ${choices}`,
    theirName: 'Digite o nome da pessoa',
    theirEmail: 'Digite o e-mail da pessoa',
    notDay: 'Digite uma data que exista, como 2027-03-31',
    notWhole: 'Digite um número inteiro, sem decimais nem sinais',
    notAmount: (example) => `Digite um valor, como ${example}`,
  },
});
