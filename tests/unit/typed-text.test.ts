import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { emailField, nameField } from '#src/contracts/fields.ts';
import { cleanLine, cleanText } from '#src/domain/typed-text.ts';

test.each([...'\u200b\u200c\u200d\u200e\u202a\u202c\u2060\u2066\ufeff\u00ad\u3164\ufe0f'])(
  'an address pasted with mark %# passes, and the mark alone is no name',
  (mark) => {
    expect(v.parse(emailField, `${mark} Ana${mark}@example.com${mark}`)).toBe('ana@example.com');
    expect(v.safeParse(nameField, mark).success).toBe(false);
  },
);

test.each(['👩🏽‍💻', '👨‍👩‍👧', '❤️‍🔥', '🏳️‍🌈', '1️⃣', '🇧🇷', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'])('%s stays whole', (emoji) => {
  expect(cleanText(`\u200bOi ${emoji}\u200b!`)).toBe(`Oi ${emoji}!`);
});

test('free text keeps its lines, and words stay apart', () => {
  expect(cleanText('uno\tdos\r\ntres\u2028cuatro')).toBe('uno dos\ntres\ncuatro');
  expect(cleanLine(' uno\u00a0\n dos ')).toBe('uno dos');
});

test('the server finds nothing to clean in what the browser has cleaned', () => {
  const unit = fc.constantFrom(...'ae1 \n\r\t\0\u0301\u200b\u200d\ufe0f\u20e3👩🏽❤');
  const isSettled = (typed) => cleanText(cleanText(typed)) === cleanText(typed);
  fc.assert(fc.property(fc.string({ unit }), isSettled), { seed: 16, numRuns: 2000 });
});
