import { globSync, readFileSync } from 'node:fs';
import { Transform } from '@tiptap/pm/transform';
import { getSchema } from '@tiptap/react';
import * as fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { marked } from 'marked';
import { afterAll, expect, test, vi } from 'vitest';
import { replaceDifferences } from '#islands/back-office/screens/rich-text/bind-value.ts';
import { MarkdownText } from '#islands/back-office/screens/rich-text/markdown.ts';
import { blockExtensions, lineExtensions } from '#islands/back-office/screens/rich-text/schema.ts';
import { clean } from '#src/content/rich-text/clean.ts';
import { packagePath } from '#src/settings/paths.ts';

vi.stubGlobal('document', parseHTML('<html></html>').document);
afterAll(() => vi.unstubAllGlobals());

const [blocks, line] = [blockExtensions(), lineExtensions()].map((extensions) => {
  const schema = getSchema(extensions);
  return { schema, open: () => new MarkdownText(schema, extensions) };
});
const onSite = (markdown) =>
  clean(marked.parse(markdown))
    .html.replace(/<\/?t(head|body)>/g, '')
    // The editor puts a lone picture, and a cell's words, in a paragraph.
    .replace(/<p>(<img[^>]*>)<\/p>/g, '$1')
    .replace(/(<t[dh][^>]*>)<p>(.*?)<\/p>/g, '$1$2')
    .replace(/\s+/g, ' ')
    .replace(/ ?(<\/?(p|li|[uo]l|t[rdh]|table|blockquote|h\d|br|hr)\b[^>]*>) ?/g, '$1');
/** Another editor has never seen the blocks' sources, so it spells each anew, as after an edit to each. */
const respelt = (markdown, { open } = blocks) => open().write(open().read(markdown));

const SAMPLE = globSync(packagePath('countries/content/**/*.md')).map((file) =>
  readFileSync(file, 'utf8').split('\n---\n')[1].trim(),
);
const HARD = [
  'Antes ~~$346.800~~ ahora $277.440, el curso #1',
  'Texto\n\n![Mapa del curso](/a/cover.svg)\n\n<iframe src="https://www.youtube.com/embed/AAAAAAAAAAA"></iframe>',
  '<img src="/a/cover.svg" alt="portada" width="300">\n\n[Ir al paso 1](#paso-1)\n\n## Paso 1',
  '<video src="/uploads/aula.mp4" title="Aula &quot;1&quot;"></video>',
  '[![Logo](/a.png)](https://example.com/a_(b))',
  '3. três\n4. quatro\n   - dentro\n   - H<sub>2</sub>O\n\n> citação\n>\n> dois  \n> três\n\n---',
  '| a | b |\n|:-|-:|\n| `x \\| y` | **z** |',
  '<table><tr><th colspan="2">a</th></tr><tr><td>b</td><td>c</td></tr></table>',
  '```js\nlet a;\n\n  b < c\n```',
  '<details>\n<summary>Mais</summary>\n\nDentro *disto*\n\n</details>\n\n<!-- nota -->\n\n<h2 id="x">Âncora</h2>',
  '- [x] feito\n- [ ] falta',
  'Veja [o guia][guia].\n\n[guia]: https://example.com/guia',
  '<blockquote>\n\nEm dois blocos\n\n</blockquote>',
];

test('a text is written back as it was, and an edit to one block leaves the others alone', () => {
  expect(SAMPLE.length).toBeGreaterThan(100);
  for (const markdown of [...SAMPLE, ...HARD]) {
    const text = blocks.open();
    const doc = text.read(markdown);
    const added = blocks.schema.node('paragraph', null, blocks.schema.text('Fim'));
    expect(text.write(doc)).toBe(markdown);
    expect(text.write(doc.copy(doc.content.addToEnd(added)))).toBe(`${markdown}\n\nFim`);
  }
});

test('the site shows the same after every block was edited, and the sample has no piece that cannot be', () => {
  for (const markdown of [...SAMPLE, ...HARD]) expect.soft(onSite(respelt(markdown))).toBe(onSite(markdown));
  expect(
    SAMPLE.filter((markdown) => JSON.stringify(blocks.open().read(markdown)).includes('"kept"')),
  ).toEqual([]);
  expect(SAMPLE.filter((markdown) => /^<(p|[uo]l|table)>/m.test(respelt(markdown)))).toEqual([]);
});

const SIGNS = [
  '<script>alert(1)</script>',
  '[a](javascript:b)',
  '&amp;',
  '1.',
  'é',
  'Nota',
  ...'*_#->`~\\|:!( ',
];
const typed = fc
  .array(fc.constantFrom(...SIGNS), { minLength: 1, maxLength: 5 })
  .map((signs) => signs.join(''));

test.each([
  ['a text', blocks, marked.parse],
  ['a line', line, marked.parseInline],
])('whatever is typed in %s stays text, with its formatting', (_, { schema, open }, render) => {
  const runs = fc.array(fc.tuple(typed, fc.subarray(['bold', 'italic', 'strike'])), {
    minLength: 1,
    maxLength: 4,
  });
  const letters = (doc) =>
    doc.firstChild.children.flatMap(({ text, marks }) =>
      [...text.replace(/\s/g, '')].map((sign) => sign + marks.map(({ type }) => type.name)),
    );
  fc.assert(
    fc.property(runs, (each) => {
      const texts = each.map(([text, marks]) =>
        schema.text(
          text,
          marks.map((name) => schema.mark(name)),
        ),
      );
      const doc = schema.node('doc', null, schema.node('paragraph', null, texts));
      const markdown = open().write(doc);
      expect(render(markdown)).not.toMatch(/<(?!\/?(p|strong|em|s|del)>)/);
      expect(letters(open().read(markdown))).toEqual(letters(doc));
    }),
    { numRuns: 400 },
  );
});

test('a line keeps its emphasis', () => {
  expect(respelt('Monte um <em>portfólio</em>', line)).toBe('Monte um *portfólio*');
});

test('a text from outside replaces only what differs, so a cursor between two changes stays', () => {
  const text = blocks.open();
  const changed = (from, to) => {
    const tr = new Transform(text.read(from));
    replaceDifferences(tr, text.read(to), text);
    return tr;
  };
  expect(changed('a\n\nmeio\n\nb', 'aaa\n\nmeio\n\nc').mapping.map(6)).toBe(8);

  const some = fc.shuffledSubarray(['um', 'um dois', '## um', '- um\n- dois', '> três', '<!-- x -->', '---']);
  const texts = some.map((each) => each.join('\n\n'));
  fc.assert(
    fc.property(texts, texts, (from, to) => void expect(text.write(changed(from, to).doc)).toBe(to)),
    { numRuns: 500 },
  );
});
