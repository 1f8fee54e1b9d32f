import { expect, test } from 'vitest';
import { dayBounds } from '#src/domain/days.ts';

test.each([
  ['2026-03-10', 'America/Lima', '2026-03-10T05:00', '2026-03-11T05:00'],
  // Santiago's clocks go from midnight to one in spring, and repeat an hour before midnight in autumn.
  ['2024-09-08', 'America/Santiago', '2024-09-08T04:00', '2024-09-09T03:00'],
  ['2024-04-06', 'America/Santiago', '2024-04-06T03:00', '2024-04-07T04:00'],
])('%s in %s runs from %s to %s', (day, zone, start, end) => {
  expect(dayBounds(day, zone)).toEqual({ start: `${start}:00.000Z`, end: `${end}:00.000Z` });
});
