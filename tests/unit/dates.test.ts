import { expect, test } from 'vitest';
import { formatDate } from '#src/domain/dates.ts';
import { readCountries } from '#src/settings/countries.ts';
import { packagePath } from '#src/settings/paths.ts';

const countries = readCountries(packagePath('countries'), 4321);

test.each([
  ['br', '2026-01-01T03:00Z', '31.12.2025', '01.01.2026'],
  ['mx', '2026-07-01T06:00Z', '30.06.2026', '01.07.2026'],
  ['ar', '2026-07-01T03:00Z', '30.06.2026', '01.07.2026'],
  ['pe', '2026-07-01T05:00Z', '30.06.2026', '01.07.2026'],
  ['co', '2026-07-01T05:00Z', '30.06.2026', '01.07.2026'],
  ['cl', '2026-01-01T03:00Z', '31.12.2025', '01.01.2026'],
  ['cl', '2026-07-01T04:00Z', '30.06.2026', '01.07.2026'],
])('in %s the day turns at %s', (code, midnight, before, after) => {
  const { timeZone } = countries[code];
  expect(formatDate(new Date(Date.parse(midnight) - 1), timeZone)).toBe(before);
  expect(formatDate(midnight, timeZone)).toBe(after);
});
