import { expect, test } from 'vitest';
import { group, listOf } from '#src/content/fields/groups.ts';
import * as kinds from '#src/content/fields/plain.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';

const place = {
  country: { currency: 'BRL', timeZone: 'America/Sao_Paulo' },
  origin: { where: (path) => path.join('.') },
  path: [],
};

function refused(kind, typed) {
  try {
    kind.parse(typed, place);
  } catch (problem) {
    return problem;
  }
  throw new Error('It was accepted');
}

test.each([
  [kinds.text, undefined, 'required'],
  [kinds.text, ['a'], 'notText'],
  [kinds.text, { 'pt-br': 'a', en: 'b' }, ['notAudience', 'en', expect.stringContaining('es-mx')]],
  [kinds.flag, 'talvez', 'notFlag'],
  [kinds.percent, '101%', ['notInRange', 0, 100]],
  [kinds.wholeNumber(1, 5), 'x', ['notInRange', 1, 5]],
  [kinds.oneOf(['a', 'b']), 'c', ['notChoice', 'a, b']],
  [kinds.colour, 'red', 'notColour'],
  [kinds.email, 'ana', 'notEmail'],
  [kinds.link, 'cursos', 'notLink'],
  [kinds.webAddress, 'ftp://example.com', 'notWebAddress'],
  [kinds.webAddress, 'https://ana:secret@example.com', 'hasCredentials'],
  [kinds.slug, 'blog', ['slugReserved', 'blog']],
  [kinds.date(), '3/4/2027', ['unclearDate', '03.04.2027', '2027-03-04']],
  [listOf(kinds.text, 2), ['a'], ['tooFewItems', 2]],
])('mistake %# is a key with its values', (kind, typed, mistake) => {
  expect(refused(kind, typed).mistakes).toEqual([{ path: [], mistake }]);
});

test('an entry’s mistakes come together, each at its field, for the terminal and for staff', () => {
  const entry = group({ price: kinds.money, days: listOf(kinds.date()) });
  const { message, mistakes } = refused(entry, { price: 'caro', days: ['2027-03-25', '31.02.2027'] });
  const inWords = (locale) => mistakes.map(({ path, mistake }) => [path, wordMistake(mistake, locale)]);

  expect(message).toBe(
    'price: "caro" is not an amount in BRL\ndays.1: "31.02.2027" is not a day of the calendar',
  );
  expect(inWords('pt-br')).toEqual([
    [['price'], '"caro" não é um valor em BRL.'],
    [['days', 1], 'Esse dia não existe no calendário.'],
  ]);
  expect(inWords('es-mx')[0]).toEqual([['price'], '"caro" no es un monto en BRL.']);
});
