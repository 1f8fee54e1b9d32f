import * as fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { clean } from '#src/content/rich-text/clean.ts';
import { plainText } from '#src/content/rich-text/plain-text.ts';

const BLANK = 'data:image/gif;base64,R0lGODlhAQABAAAAACw=';
const PHOTO = '<img src="/aula.jpg" alt="" />';
const player = (href, title) => `<p><a href="${href}" data-player>${title}</a></p>`;

function cleans(rows) {
  test.each(rows)('%s', (written, html, dropped = []) => {
    expect(clean(written)).toEqual({ html: html ?? written, dropped });
    // A site may read another's /api/cms, and so clean its text again.
    expect(clean(html ?? written)).toEqual({ html: html ?? written, dropped: [] });
  });
}

describe('meaning and breaks survive', () =>
  cleans([
    ['<p>De <del>R$ 90</del> por <ins>R$ 45</ins></p>'],
    ['<strike>90</strike> <span style="text-decoration: line-through">80</span>', '<s>90</s> <s>80</s>'],
    ['<dl><div><dt>API</dt><dd>Interface</dd></div></dl>', '<dl><dt>API</dt><dd>Interface</dd></dl>'],
    [
      '<div>Um</div><section>Dois <b>e</b><div>três</div>fim</section>',
      '<p>Um</p><p>Dois <b>e</b></p><p>três</p><p>fim</p>',
    ],
    [
      '<details open><summary>Há prova?</summary>Não</details>',
      '<details open><summary>Há prova?</summary><p>Não</p></details>',
    ],
    ['<li><input type="checkbox" checked> Feito</li>', '<li>☑ Feito</li>'],
    ['<h1>A</h1><h5>B</h5><h3>C</h3><p>&nbsp;</p>', '<h2>A</h2><h3>B</h3><h3>C</h3>'],
    ['<pre><code>&lt;b&gt; &amp;amp;\n  x</code></pre>'],
  ]));

describe('a picture is found', () =>
  cleans([
    ...['data-src', 'data-lazy-src', 'data-original', 'nitro-lazy-src', 'data-echo'].map((name) => [
      `<img src="${BLANK}" data-lazy-type="image" ${name}="/aula.jpg">`,
      PHOTO,
    ]),
    ['<img src="/theme/blank.gif" data-large="/aula.jpg">', PHOTO],
    ['<img src="/aula.jpg" data-orig-file="/huge.jpg" data-lazyloaded="1">', PHOTO],
    ['<img data-srcset="/w_9,h_9/small.jpg 300w, /aula.jpg 900w,/mid.jpg 600w">', PHOTO],
    ['<picture><source srcset="/aula.avif"><img src="/aula.jpg"></picture>', PHOTO],
    [`<img src="${BLANK}" data-src="/aula.jpg"><noscript><img src="/aula.jpg"></noscript>`, PHOTO],
    [`<noscript><img src="/aula.jpg"></noscript><img src="${BLANK}" data-id="4">`, PHOTO],
    ['<a href="/full.jpg"><img src="/aula.jpg"></a>', PHOTO],
    ['<a href="/cursos"><img src="/aula.jpg" alt="Cursos" /></a>'],
    ['Oi <img class="wp-smiley" src="/1f642.png" alt="🙂">', 'Oi 🙂'],
    [`<img src="${BLANK}">`, '', ['<img> with no address']],
  ]));

describe('a player becomes a link', () =>
  cleans([
    [
      '<iframe title="Aula 1" src="about:blank" data-src="//www.youtube-nocookie.com/embed/aB3_dE-9xYz?rel=0"></iframe>',
      player('https://www.youtube.com/watch?v=aB3_dE-9xYz', 'Aula 1'),
    ],
    [
      '<video><source src="https://a.example/1.mp4"><img src="/no.jpg">Sem suporte</video>',
      player('https://a.example/1.mp4', 'a.example/1.mp4'),
    ],
    [
      '<div class="wp-block-embed__wrapper">\nhttps://vimeo.com/12\n</div>',
      player('https://vimeo.com/12', 'vimeo.com/12'),
    ],
    ['[embed]https://vimeo.com/12[/embed]', player('https://vimeo.com/12', 'vimeo.com/12')],
  ]));

describe('a link within the text finds its place', () =>
  cleans([
    [
      '<a href="#introdu%C3%A7%C3%A3o">Ir</a><h2>Introdução</h2><h2>Fim</h2>',
      '<a href="#text-introducao">Ir</a><h2 id="text-introducao">Introdução</h2><h2>Fim</h2>',
    ],
    [
      '<a id="r" href="#n">1</a><p id="n"><a href="#r">↩</a></p>',
      '<a href="#text-n" id="text-r">1</a><p id="text-n"><a href="#text-r">↩</a></p>',
    ],
    ['<a href="#b">Ir</a><a name="b"></a>', '<a href="#text-b">Ir</a><span id="text-b"></span>'],
    [
      '<a href="#b">Ir</a><div id="b">Aqui</div>',
      '<a href="#text-b">Ir</a><span id="text-b"></span><p>Aqui</p>',
    ],
    ['<h2 id="dataLayer">A</h2><p id="unused">B</p>', '<h2 id="text-datalayer">A</h2><p>B</p>'],
    ['<a href="#lead">Fale conosco</a>'],
  ]));

describe("a page builder's codes leave only their content", () =>
  cleans([
    [
      '<p>[vc_row][vc_column width=&#8221;1/2&#8243;][vc_column_text]Um[/vc_column_text][vc_column_text]Dois[/vc_column_text][/vc_column][/vc_row]</p>',
      '<p>Um</p><p>Dois</p>',
    ],
    ['[et_pb_toggle title=»Há prova?» open=»off»]Não[/et_pb_toggle]', '<p>Há prova?</p><p>Não</p>'],
    ['[et_pb_image src=”/aula.jpg” /]', `<p>${PHOTO}</p>`],
    ['<p>Um [destaque]só[/destaque] dia</p>', '<p>Um só dia</p>'],
    [
      '<p>A[contact-form-7 id="4"][vc_raw_html]JTNDYg==[/vc_raw_html]</p>',
      '<p>A</p>',
      ['[contact-form-7]', '[vc_raw_html]'],
    ],
    ['<p>Ele [sic] leu [1] e lista[meu_item]: <code>[gallery ids="1"]</code></p>'],
  ]));

describe('whatever is dropped is named', () =>
  cleans([
    [
      'A<script>x()</script><form><select></select></form><svg><title>B</title></svg>',
      'A',
      ['<form>', '<script>', '<svg>'],
    ],
    ['<a href=" java\nscript:x()">A</a>', 'A', ['the link to "java\nscript:x()"']],
    ['<iframe srcdoc="<p>A"></iframe>', '', ['<iframe> with no address']],
    ['Uma List<String> vazia', 'Uma List vazia', ['<string>']],
  ]));

test('a heading takes only what fits in a line', () => {
  expect(clean('<em>Um</em><img src="/a.png">', { isInline: true })).toEqual({
    html: '<em>Um</em>',
    dropped: ['<img>'],
  });
});

test.each([
  ['<dl><dt>API</dt><dd>Interface</dd></dl>De <del>90</del> 45', 'API Interface De 45'],
  ['[et_pb_text admin_label=&#8221;A&#8221;]Um[/et_pb_text][et_pb_text]dois[/et_pb_text]', 'Um dois'],
  ['<p>Um [et_pb_section fb_built=&#8221;1&#8243; [&hellip;]</p>', 'Um […]'],
])('the plain text of %s', (html, text) => expect(plainText(html)).toBe(text));

test('no mixture of markup leaves anything that runs, loads or restyles', () => {
  const tags = 'a img iframe video noscript svg math style textarea title xmp p div table h2 details object';
  const pieces = [
    ...tags.split(' ').flatMap((tag) => [`<${tag} `, `<${tag}>`, `</${tag}>`]),
    ...['href', 'src', 'data-src', 'title', 'alt', 'id', 'onerror', 'style'].map((name) => ` ${name}="`),
    ...[
      'javascript:x()',
      'jav&#x09;ascript:x()',
      'data:text/html,x',
      '//a.example',
      '#a',
      'a',
      '"',
      '">',
      '>',
    ],
    ...[
      '&quot;',
      '&lt;script&gt;',
      '<!--',
      '-->',
      '[vc_video link=',
      '[vc_btn title=',
      '[embed]',
      '[/embed]',
      ']',
    ],
  ];
  const mixture = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(mixture, (parts) => {
      const { document } = parseHTML(`<html><body>${clean(parts.join('')).html}</body></html>`);
      for (const element of document.querySelectorAll('body *')) {
        expect(element.localName).toMatch(/^(a|img|p|span|table|h2|details)$/);
        for (const { name, value } of element.attributes) {
          expect(name).toMatch(/^(href|src|alt|id|data-player)$/);
          if (name === 'id') expect(value).toMatch(/^text-/);
          if (name === 'href') expect(new URL(value, 'https://a.example').protocol).toBe('https:');
        }
      }
    }),
    { seed: 7, numRuns: 1500 },
  );
});
