import { expect, test } from 'vitest';
import { markupContents } from '#src/build/page-contents.ts';

test('links are found in tags, whatever their other attributes hold, and never in text', () => {
  const html = `<a title="1 < 2" href="/cursos?a=1&amp;b=ñ">href="/text"</a> <a href="#top"></a>
    <img alt="<" src="/_astro/cover.webp"> <div data-src="/nothing"></div>`;
  expect(markupContents(Buffer.from(html).toString('latin1')).links).toEqual([
    '/cursos?a=1&b=ñ',
    '/_astro/cover.webp',
  ]);
});
