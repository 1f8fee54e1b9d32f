import { expect, test } from 'vitest';
import { chatName, hideAddresses, reconnectDelay } from '#src/domain/chat.ts';

test.each([
  ['Ana', 'Ana'],
  ['Maria da Silva', 'Maria S.'],
  ["María José D'Ávila-Núñez", 'María D.'],
  ['ana@example.com', 'ana'],
  ['Ana ana@example.com', 'Ana A.'],
  ['@ana', '…'],
  ['a'.repeat(120), 'a'.repeat(30)],
])('%s goes by %s', (name, shown) => {
  expect(chatName(name)).toBe(shown);
});

test.each([
  ['meu e-mail: Ana.Lima+aula@example.com.br.', 'meu e-mail: •••@•••.'],
  ['<joão@example.com> e b@example.mx', '<•••@•••> e •••@•••'],
  ['@Camila, é às 19h @ sala 2?', '@Camila, é às 19h @ sala 2?'],
  ...['ana@ gmail.com', 'ana @gmail.com', 'ana @ uol.com.br', 'ana@gmail,com', 'ana@gmail'].map((typed) => [
    `manda para ${typed}, por favor`,
    'manda para •••@•••, por favor',
  ]),
  ...['hola @ana', 'hola @ana.lima,como vas', 'hola a tod@s', 'bienvenid@ Ana'].map((text) => [text, text]),
])('addresses in %s are hidden', (text, shown) => {
  expect(hideAddresses(text)).toBe(shown);
});

test('reconnection backs off to a ceiling, and spreads readers over most of each wait', () => {
  expect(
    [0, 1, 2, 3, 2000].map((failures) => [0, 1].map((chance) => reconnectDelay(failures, chance))),
  ).toEqual([
    [500, 2000],
    [1000, 4000],
    [2000, 8000],
    [4000, 16_000],
    [4000, 16_000],
  ]);
});
