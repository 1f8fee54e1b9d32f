import { expect, test } from 'vitest';
import { dateField } from '#src/content/fields/typed-date.ts';

const saoPaulo = { timeZone: 'America/Sao_Paulo', firstStart: new Date('2027-01-01T01:30:00Z') };
const santiago = { timeZone: 'America/Santiago' };
const complaint = (field, typed) => field.safeParse(typed).error?.issues[0].message;

test.each([
  '2027-03-25 19:00',
  '2027-03-25T19:00:00',
  '2027-03-25T22:00:00.000Z',
  '2027-03-25T16:00-06:00',
  '25.03.2027 19:00',
  '25.3.2027, 19h',
  '25-03-2027 19h00',
  '25/03/2027 7:00 p. m.',
  '3/25/2027 7 PM',
  '25/03/2027 às 19h00min',
  '25/03/2027 a las 19.00 hs.',
  '25/03/2027 - 19 horas',
])('%s is seven in the evening in São Paulo', (typed) => {
  expect(dateField(saoPaulo).parse(typed)).toBe('2027-03-25T22:00:00.000Z');
});

test('a date alone starts the day, ends it or is refused, as the field says', () => {
  expect(dateField(saoPaulo).parse('03.04.2027')).toBe('2027-04-03T03:00:00.000Z');
  expect(dateField(saoPaulo, 'endOfDay').parse('03.04.2027')).toBe('2027-04-04T02:59:59.000Z');
  expect(complaint(dateField(saoPaulo, 'refused'), '03.04.2027')).toContain('"03.04.2027 19:00"');
});

test.each([
  ['+12d 19:00', '2027-01-12T22:00:00.000Z'],
  ['-1d', '2026-12-30T03:00:00.000Z'],
  ['+2h', '2027-01-01T03:30:00.000Z'],
  ['-20min', '2027-01-01T01:10:00.000Z'],
])('%s counts from the first start, on the local calendar', (typed, instant) => {
  expect(dateField(saoPaulo).parse(typed)).toBe(instant);
});

test("Santiago's seasons are followed", () => {
  expect(dateField(santiago).parse('2026-07-01 19:00')).toBe('2026-07-01T23:00:00.000Z');
  expect(dateField(santiago).parse('2026-12-01 19:00')).toBe('2026-12-01T22:00:00.000Z');
  expect(dateField(santiago).parse('2026-09-06')).toBe('2026-09-06T04:00:00.000Z');
  expect(dateField(santiago, 'endOfDay').parse('2027-04-03')).toBe('2027-04-04T03:59:59.000Z');
  expect(dateField(santiago, 'endOfDay').parse('2026-09-05')).toBe('2026-09-06T03:59:59.000Z');
});

test.each([
  ['3/4/2027', 'write 03.04.2027 if the day comes first, or 2027-03-04 if the month does'],
  ['31.02.2027', 'is not a day of the calendar'],
  ['25.03.27', 'write it as 2027-03-25 or 25.03.2027'],
  ['mañana', 'is not a date'],
  ['2027-03-25 25:00', 'needs a time from 00:00 to 23:59'],
  ['2026-09-06 00:30', 'the clocks skip that hour'],
  ['+3d', 'takes a plain date'],
])('%s is refused with the fix', (typed, message) => {
  expect(complaint(dateField(santiago), typed)).toContain(message);
});
