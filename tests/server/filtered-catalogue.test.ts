import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { publishFiles } from '../support/hand-made-site.ts';
import { createSchool } from '../support/school.ts';

const SALE_ENDS = Date.UTC(2030, 0, 2);
const BANNER_ENDS = Date.UTC(2030, 0, 3);
const PAGE = `<p data-when="0,${BANNER_ENDS}">Promoção</p>
<course-catalogue data-locale="pt-br" data-path="/pt-br/cursos">
<input name="q"><input type="checkbox" name="free" value="true"> <b data-count="free=true">9</b>
<p data-total>60 cursos</p><ul data-cards></ul><nav data-pager></nav>
</course-catalogue><footer>Até já</footer>`;

// With no `name`, as the first release wrote its index.
const INDEX = Array.from({ length: 60 }, (_, number) => ({
  ...{ direction: 'dados', topics: [], type: 'course', months: 1, flags: number < 3 ? ['free'] : [] },
  text: `excel turma ${number}`,
  html: `<li>${number}<s data-when="0,${SALE_ENDS}">$&</s></li>`,
}));

const school = await createSchool();
afterAll(() => school[Symbol.asyncDispose]());
await publishFiles(school, 'br', { 'pt-br/cursos.html': PAGE, 'data/catalogue.json': JSON.stringify(INDEX) });
let now = new Date('2030-01-01');
await school.start({ now: () => now });

const filter = (query, encodings = 'identity') =>
  school.send('br', `/pt-br/cursos?${query}`, { headers: { 'accept-encoding': encodings } });

test('a rush of new filters are all applied', async () => {
  const replies = await Promise.all(INDEX.map((_, number) => filter(`q=curso+de+excel+${number}`)));
  expect(replies.map(({ text }) => Number(/<li>(\d+)/.exec(text)[1]))).toEqual([...INDEX.keys()]);
});

test('the controls follow the query, and what was typed stays text', async () => {
  const { text } = await filter(`FREE=true&q=${encodeURIComponent('"><excel $&')}`);
  expect(text).toContain('<input value="&quot;&gt;&lt;excel $&amp;" name="q"><input checked type="checkbox"');
  expect(text).toContain('free=true">3</b>');
  expect(text).toContain('>3 cursos<');
});

test('a filtered page is the same in each encoding', async () => {
  const [first, again] = [await filter('q=turma', 'gzip, br'), await filter('q=turma', 'gzip, br')];
  const { text } = await filter('q=turma');
  expect([String(gunzipSync(first.bytes)), String(brotliDecompressSync(again.bytes))]).toEqual([text, text]);
  expect(text).toMatch(/^<p .*Promoção[^]*Até já<\/footer>$/);
});

test('the timed parts of its cards and of the page around them follow the clock, forward and back', async () => {
  const hiddenAt = async (moment) => {
    now = new Date(moment);
    return (await filter('free=true')).text.match(/(?<=<)\w+(?= data-when="[\d,]+" hidden)/g)?.join();
  };
  expect(await hiddenAt(SALE_ENDS - 1)).toBeUndefined();
  expect(await hiddenAt(SALE_ENDS)).toBe('s,s,s');
  expect(await hiddenAt(BANNER_ENDS)).toBe('p,s,s,s');
  expect(await hiddenAt(SALE_ENDS - 1)).toBeUndefined();
});
