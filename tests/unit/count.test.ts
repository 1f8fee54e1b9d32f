import { expect, test } from 'vitest';
import { formatCount } from '#src/domain/count.ts';
import { COUNTRY_CODES, languageTag } from '#src/domain/countries.ts';

test.each(COUNTRY_CODES)('a count is grouped as Intl groups it in %s', (code) => {
  const language = languageTag({ code, locale: code === 'br' ? 'pt-br' : 'es-mx' });
  for (const count of [0, 999, 1000, 12_345, 100_000, 1_234_567])
    expect(formatCount(count, code)).toBe(count.toLocaleString(language));
});
