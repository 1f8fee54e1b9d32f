import { expect, test } from 'vitest';
import { chatName, chatTime, hideAddresses, reconnectDelay } from '#src/domain/chat.ts';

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
  ['ANA@GMAIL.COM, li@163.com, eu@escola.dev', '•••@•••, •••@•••, •••@•••'],
  ['@Camila, é às 19h @ sala 2?', '@Camila, é às 19h @ sala 2?'],
  ...['ana@ gmail.com', 'ana @gmail.com', 'ana @ uol.com.br', 'ana@gmail,com', 'ana@gmail'].map((typed) => [
    `manda para ${typed}, por favor`,
    'manda para •••@•••, por favor',
  ]),
  ...[
    'hola @ana',
    'hola @ana.lima,como vas',
    'hola a tod@s',
    'bienvenid@ Ana',
    'amig@s.Gracias',
    'npm i react@latest vue@3.4.1 @types/node@20.x',
    'astro@5.0.0-beta.rc',
    'actions/checkout@v4',
    'logo@2x.png',
    'git@github.com:ana/site.git',
    'ssh root@10.0.0.1',
  ].map((text) => [text, text]),
])('only addresses in %s are hidden', (text, shown) => {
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

test.each([
  ['2040-03-25T00:05', '00:05'],
  ['2040-03-04T23:59', '04/03 23:59'],
  ['2039-12-31T09:00', '31/12/2039 09:00'],
])('a message of %s is marked %s', (at, mark) => {
  expect(chatTime(new Date(at), new Date('2040-03-25T12:00'))).toBe(mark);
});
