import { expect, test } from 'vitest';
import { birthDateOf, isAdult, postalCodeOf } from '#src/domain/personal-details.ts';
import { identityDocumentOf } from '#src/identity/documents.ts';

test.each([
  ['br', '123.456.789-09', 'CPF 12345678909'],
  ['br', '01234567890', 'CPF 01234567890'],
  ['br', '12.345.678-x', 'RG 12345678X'],
  ['br', 'MG-12.345.678', 'RG MG12345678'],
  ['mx', 'xexx900101hdfxxx05', 'CURP XEXX900101HDFXXX05'],
  ['mx', 'XAÑX-900101-AB1', 'RFC XAÑX900101AB1'],
  ['cl', '11.222.338-k', 'RUT 11222338K'],
  ['ar', '20-11222333-9', 'CUIL 20112223339'],
  ['ar', '11.222.333', 'DNI 11222333'],
  ['pe', '1011 7410', 'DNI 10117410'],
  ['pe', '12345678E', 'DNI 12345678E'],
  ['pe', '12345678-1', 'DNI 123456781'],
  ['br', '1023456789', 'RG 1023456789'],
  ['br', '\u200b123.456.789-09', 'CPF 12345678909'],
  ['mx', 'XAXX000229AB1', 'RFC XAXX000229AB1'],
  ['co', '1.020.304.050', 'CC 1020304050'],
])('%s takes the document %s', (country, typed, stored) => {
  expect(Object.values(identityDocumentOf(typed, country)).join(' ')).toBe(stored);
});

test.each([
  ['br', '111.111.111-11'],
  ['br', '123.456.789-00'],
  ['mx', 'XEXX900101HDFXXX06'],
  ['cl', '11.222.338-1'],
  ['ar', '20-11222333-8'],
  ['pe', '1234567'],
  ['pe', '12345678A'],
  ['br', '123.456.789-0'],
  ['br', '123.456.789-091'],
  ['mx', 'XAXX900231AB1'],
  ['mx', 'XAXX900100AB1'],
  ['co', '12345'],
])('%s refuses the document %s', (country, typed) => {
  expect(identityDocumentOf(typed, country)).toBeUndefined();
});

test.each([
  ['br', ['01310-100', '01310100', '01.310-100', 'CEP 01310 100'], '01310-100'],
  ['mx', ['06600', 'C.P. 06600'], '06600'],
  ['ar', ['c1070aam', 'C 1070 AAM'], 'C1070AAM'],
  ['ar', ['1070'], '1070'],
  ['cl', ['832-0000'], '8320000'],
  ['pe', ['Lima 23'], 'LIMA 23'],
  ['co', ['110111'], '110111'],
  ['mx', ['6600', '066000'], undefined],
])('postal codes in %s: %s', (country, spellings, stored) => {
  expect(spellings.map((typed) => postalCodeOf(typed, country))).toEqual(spellings.map(() => stored));
});

test('a birth date is read day first, or year first, and must have happened', () => {
  const read = (typed) => birthDateOf(typed, Date.UTC(2026, 11, 25));
  expect(new Set(['05/03/1990', '5/3/1990', '05.03.1990', '05031990', '1990-03-05'].map(read))).toEqual(
    new Set(['1990-03-05']),
  );
  expect(['31/02/1990', '03/25/1990', '05/03/90', '05/03/2030', '05/03/1890'].filter(read)).toEqual([]);
});

test('a borrower is 18 or older', () => {
  const days = ['2008-12-25', '2008-12-26', '2026-12-24'];
  expect(days.filter((day) => isAdult(day, Date.UTC(2026, 11, 25, 12)))).toEqual(['2008-12-25']);
});
