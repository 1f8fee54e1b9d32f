import { getCountries, getExampleNumber } from 'libphonenumber-js/max';
import examples from 'libphonenumber-js/mobile/examples';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { countryOfForeign, formatPartial, formatWhole, positionAfter } from '#islands/ui/phone-format.ts';
import { leadSchema } from '#src/contracts/leads.ts';
import { PHONE_COUNTRIES } from '#src/phones/countries.ts';
import { toE164 } from '#src/phones/e164.ts';

const country = (id) => PHONE_COUNTRIES.get(id);

/** What the server stores: the form's own check comes first. */
function stored(phone, id) {
  const schema = leadSchema({ consentRequired: false, phoneCountry: country(id) });
  return v.is(schema, { name: 'Ana', email: 'ana@example.com', phone })
    ? toE164(phone, country(id))
    : undefined;
}

function keyByKey(keys, id) {
  return [...keys].reduce((field, key) => formatPartial(field + key, country(id)) ?? field, '');
}

test.each([
  ['br', '+5521987650001', ['+55 (21) 98765-0001', '5521987650001', '021987650001', '0 15 21 98765-0001']],
  ['br', '+5521987650001', ['\u202a+55 21 98765\u20110001\u202c', '0055 21 98765 0001']],
  ['br', '+5555987650001', ['(55) 98765-0001', '+55 55 98765-0001', '5555987650001']],
  ['br', '+552133334444', ['(21) 3333-4444', '55 21 3333-4444']],
  ['mx', '+525512345678', ['55 1234 5678', '+52 1 55 1234 5678', '044 55 1234 5678', '5215512345678']],
  ['ar', '+5491123456789', ['011 15-2345-6789', '+54 9 11 2345 6789', '11 15 2345 6789']],
  ['ar', '+5493512345678', ['0351 15-234-5678']],
  ['cl', '+56987654321', ['9 8765 4321', '56987654321']],
  ['pe', '+51912345678', ['912 345 678', '51912345678']],
  ['pe', '+5115550100', ['(01) 555 0100']],
  ['co', '+573211234567', ['321 123 4567', '573211234567']],
  ['mx', '+573211234567', ['+57 321 123 4567', '0057 321 123 4567']],
  ['br', '+351912345678', ['+351 912 345 678']],
  ['us', '+12015550123', ['(201) 555-0123', '1 201 555 0123']],
  ['de', '+4915123456789', ['4915123456789', '49 151 23456789', '0151 23456789']],
  ['de', '+494921123456', ['04921 123456', '4921 123456']],
  ['other', '+34612345678', ['+34 612 34 56 78', '34612345678']],
])('in %s, %s is stored for %j, whether sent as is, pasted or typed', (id, number, spellings) => {
  for (const typed of spellings) {
    const fields = [typed, formatWhole(typed, country(id)), formatWhole(keyByKey(typed, id), country(id))];
    for (const field of fields) expect(stored(field, id), `${typed} as ${field}`).toBe(number);
  }
});

test('a number pasted with its label keeps its own country', () => {
  expect(stored(formatWhole('Cel. +57 321 123 4567', country('mx')), 'mx')).toBe('+573211234567');
});

test.each([
  ['mx', '1234 5678'],
  ['br', '98765-0001'],
  ['br', '(20) 98765-0001'],
  ['br', '(21) 98765-00011'],
  ['cl', 'no tengo'],
  ['other', '+999 123 456 789'],
])('in %s, %s is refused', (id, typed) => {
  expect(toE164(typed, country(id))).toBeUndefined();
});

test('the list has over 200 countries, and each one’s masks take its mobile numbers whole', () => {
  expect(PHONE_COUNTRIES.size).toBeGreaterThan(200);
  expect(country('other').masks).toEqual([]);
  for (const region of getCountries()) {
    const id = region.toLowerCase();
    const example = getExampleNumber(region, examples);
    for (const mask of country(id).masks) expect(mask, id).toMatch(/^[#(][#() -]*#$/);
    for (const typed of [example.formatInternational(), example.formatNational(), example.number.slice(1)]) {
      expect(stored(formatWhole(typed, country(id)), id), `${id} ${typed}`).toBe(example.number);
    }
  }
});

describe('the field', () => {
  test.each([
    ['br', '2133334444', '(21) 3333-4444'],
    ['br', '21987650001', '(21) 98765-0001'],
    ['br', '219876500019', '(21) 98765-0001'],
    ['mx', '55a1234b5678', '55 1234 5678'],
    ['other', '1'.repeat(30), '1'.repeat(22)],
  ])('in %s, typing %s shows %s', (id, keys, shown) => {
    expect(keyByKey(keys, id)).toBe(shown);
  });

  test('a pasted number that is too long loses no digit', () => {
    expect(formatWhole('21 98765 0001 99', country('br'))).toBe('2198765000199');
  });

  test('the caret follows its digit when the mask changes', () => {
    expect(positionAfter(7, '(21) 9876-5000')).toBe('(21) 9876-5'.length);
    expect(positionAfter(7, '(21) 98765-0001')).toBe('(21) 98765'.length);
    expect(positionAfter(0, '(21')).toBe(0);
  });

  test.each([
    ['+351 912 345 678', 'pt'],
    ['+1 201 555 0123', 'other'],
    ['+55 21 98765-0001', undefined],
    ['21 98765-0001', undefined],
  ])('pasting %s in Brazil switches the list to %s', (typed, id) => {
    expect(countryOfForeign(typed, country('br'), [...PHONE_COUNTRIES.values()])?.id).toBe(id);
  });
});
