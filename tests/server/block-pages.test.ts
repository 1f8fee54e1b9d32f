/** Pages made of blocks: their files, their addresses and their edits. */
import * as fc from 'fast-check';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { pages } from '#src/content/collections/page.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import { entriesUsing } from '#src/content/editing/file-uses.ts';
import { readVersions } from '#src/content/editing/read-versions.ts';
import { referencesIn } from '#src/content/editing/references.ts';
import { writeVersions } from '#src/content/editing/write-versions.ts';
import { readEntries } from '#src/content/files/read-entries.ts';
import { snapshotSchema } from '#src/content/snapshot.ts';
import { tidy } from '#src/domain/versions.ts';
import { pageOfEntry } from '#src/routing/entry-page.ts';
import { Router } from '#src/routing/manifest.ts';
import { movedPages } from '#src/routing/moved.ts';
import { planPages } from '#src/routing/plan.ts';
import { redirectsOf } from '#src/routing/redirects.ts';
import { workingCopyOf } from '#src/server/editing/drafts.ts';
import { changesBetween } from '#src/server/publishing/changes.ts';
import { pageData } from '#src/views/pages.ts';
import { wholeSite } from '#src/views/site.ts';
import { createSmallSchool, editForTest } from '../support/small-school.ts';

const school = await createSmallSchool();
afterAll(() => school[Symbol.asyncDispose]());

const LEAST = `slug: natal
title: Natal
blocks:
  - type: hero
    title: Presentes
    text: Até domingo.
  - type: faq
    items:
      - { title: Quando?, text: Agora. }
  - type: form
`;
const write = (yaml, key = 'natal') => editForTest(school, `content/pages/${key}.yaml`, () => yaml);

async function siteOf(code = 'br', now = Date.now()) {
  const content = { settings: school.workspace().countries[code], snapshot: await school.snapshot(code) };
  return wholeSite(content, planPages(content, [content]), now);
}
const pageAt = (site, path) => site.pages.find((page) => page.path === path);
const viewAt = (site, path) => pageData(site, pageAt(site, path)).view;

describe('a page in a file', () => {
  test('needs only a slug, a title and blocks, and its hero leads to its form', async () => {
    write(LEAST);
    const site = await siteOf();
    const { description, blocks } = viewAt(site, '/pt-br/natal');
    expect(description).toBe('Até domingo.');
    expect(blocks.map(({ frame }) => [frame.index, frame.type, frame.isTitle])).toEqual([
      [0, 'hero', true],
      [1, 'faq', false],
      [2, 'form', false],
    ]);
    expect(blocks[0].frame.call.href).toBe('#lead');
    expect(blocks[2].block).toMatchObject({ form: 'natal', thankYouPath: undefined });
    expect(pageOfEntry(site, 'pages', 'natal').path).toBe('/pt-br/natal');
    expect(snapshotSchema.parse({ ...site.snapshot, pages: undefined }).pages).toEqual([]);
  });

  test.each([
    ['title: Natal', 'br mx ar cl pe co'],
    ['title: { pt-br: Natal }', 'br'],
    ['title: { es-mx: Navidad }', 'mx ar cl pe co'],
    ['title: Natal\ncountries: [br, co]', 'br co'],
    ['title: Natal\npublished: false', ''],
  ])('with %j is offered in "%s"', (line, codes) => {
    write(LEAST.replace('title: Natal', line));
    const { folders } = workingCopyOf(school.workspace());
    const offering = folders.filter((folder) => readEntries(folder, pages).byKey.get('natal'));
    expect(offering.map(({ country }) => country.code).join(' ')).toBe(codes);
  });

  test.each([
    ['type: form', 'type: formulario', /blocks\[3]\.type: must be one of: hero, richText, .*faq/],
    ['type: form', 'type: form\n    colour: red', 'blocks[3].colour: is not a known field'],
    ['title: Presentes', 'anchor: x', 'blocks[1].title: is required'],
    [
      'type: form',
      '{ type: form, anchor: a }\n  - { type: form, anchor: A }',
      'blocks[4].anchor: "a" is already taken',
    ],
    ['text: Até domingo.', 'button: { label: Ir, link: "javascript:x" }', 'button.link: must be a path'],
    ['slug: natal', 'slug: cursos/natal', '"cursos" is the address of another page'],
    ['slug: natal', 'slug: natal/thankyou', '"natal/thankyou" is the address of another page'],
    ['slug: natal', 'slug: a/../b', 'may only have letters'],
    ['slug: natal', 'slug: dados', '"dados" is already taken by the direction'],
    ['slug: natal', 'slug: /Semana-dos-Dados/', /already taken by .*data-week\.yaml/],
    ['slug: natal', 'slug: /\nendDate: 2030-01-01', 'endDate: cannot be set on the home page'],
  ])('refuses %j as %j', async (from, to, cause) => {
    write(LEAST.replace(from, to));
    await expect(school.snapshot('br')).rejects.toThrow(cause);
  });

  test('a hidden block may be unfinished, stays out of the snapshot, and keeps its number', async () => {
    write(LEAST.replace('title: Presentes', 'hidden: sim'));
    const site = await siteOf();
    expect(JSON.stringify(site.snapshot.pages)).not.toContain('Até domingo');
    expect(viewAt(site, '/pt-br/natal').blocks.map(({ frame }) => frame.index)).toEqual([1, 2]);
  });

  test('may be the home page, or lie several steps deep, each with its thank-you', async () => {
    write(`${LEAST.replace('natal', '/')}thanks: { title: Valeu }`, 'home');
    write(`${LEAST.replace('natal', 'campanhas/2027')}thanks: { title: Valeu }\nnoindex: true`, 'support');
    const site = await siteOf();
    expect(pageData(site, pageAt(site, '/pt-br')).template).toBe('BlockPage');
    expect(viewAt(site, '/pt-br').blocks[2].block.thankYouPath).toBe('/pt-br/thankyou');
    expect(viewAt(site, '/pt-br/thankyou').title).toBe('Valeu');
    expect(pageAt(site, '/pt-br/campanhas/2027').isIndexable).toBe(false);
    expect(viewAt(site, '/pt-br/campanhas/2027').blocks[2].block).toMatchObject({
      form: 'page-support',
      thankYouPath: '/pt-br/campanhas/2027/thankyou',
    });
  });

  test('that sells a course exists only with it, and its thank-you leads to it', async () => {
    const landings = (site) => site.pages.map(({ path }) => path).filter((path) => path.includes('landing'));
    const site = await siteOf();
    expect(landings(site)).toEqual([
      '/pt-br/analista-de-dados-landing',
      '/pt-br/analista-de-dados-landing/thankyou',
    ]);
    expect(viewAt(site, landings(site)[1]).course.href).toBe('/pt-br/course-page/analista-de-dados');
  });

  test('the home page stores its leads as `home`, whatever its key', async () => {
    const { blocks } = viewAt(await siteOf('co'), '/');
    expect(blocks.map(({ block }) => block.form).filter(Boolean)).toEqual(['home']);
  });

  test('leads away before its start and after its end, and never in a circle', async () => {
    write(`${LEAST}startDate: 2030-01-10\nendDate: 2030-01-20\nafterEnd: /reis\nthanks: { title: Valeu }`);
    write(`${LEAST.replace('natal', 'reis')}endDate: 2030-01-30\nafterEnd: /natal`, 'reis');
    const site = await siteOf();
    const router = new Router({ localePrefix: '/pt-br', redirects: redirectsOf(site) }, (path) =>
      pageAt(site, path),
    );
    const over = (path) => [5, 15, 25, 35].map((day) => router.ruleFor(path, Date.UTC(2030, 0, day))?.to);
    expect(over('/pt-br/natal')).toEqual(['/pt-br', undefined, '/pt-br/reis', '/pt-br']);
    expect(over('/pt-br/reis')).toEqual([undefined, undefined, undefined, '/pt-br']);
    expect(over('/pt-br/natal/thankyou')).toEqual(['/pt-br', undefined, undefined, undefined]);
  });

  test('an offer has its sale’s price only while that runs, and a countdown goes at its moment', async () => {
    const more =
      '  - { type: offer, course: 108, sale: 1 }\n  - { type: countdown }\n  - { type: event, event: 999 }\n';
    write(LEAST + more);
    await expect(school.snapshot('br')).rejects.toThrow(
      'blocks[5].sale: needs a sale, an event, or an endDate',
    );
    school.write('content/pages/natal.yaml', `${LEAST + more}endDate: 2040-01-20 12:00`);
    const shownAt = async (moment) =>
      viewAt(await siteOf('br', moment), '/pt-br/natal')
        .blocks.slice(3)
        .map(({ block }) => block);
    const saleShown = ({ boxes }) =>
      boxes.filter(({ when }) => !when.hidden).map(({ inSale }) => Boolean(inSale));

    const [offer, countdown, event] = await shownAt(Date.now());
    expect([saleShown(offer), event]).toEqual([[true], undefined]);
    expect(countdown.when['data-when']).toBe(`0,${Date.UTC(2040, 0, 20, 15)}`);
    expect((await shownAt(Date.UTC(2041, 0))).map(saleShown)).toEqual([[false]]);
  });

  test('a variant needs no goal, unless another of its page has a different one', async () => {
    const variant = (key, more) =>
      editForTest(
        school,
        `content/variants/${key}.yaml`,
        () => `title: B\npage: data-week\nblocks: [{ type: form }]\n${more}`,
      );
    variant('b', '');
    variant('c', 'goal: leads');
    expect((await school.snapshot('br')).variants.map(({ goal }) => goal)).toEqual(['leads', 'leads']);
    variant('d', 'goal: orders');
    await expect(school.snapshot('br')).rejects.toThrow('d.yaml: goal: differs');
  });

  test('its key ties its countries, redirects a changed slug, and names its changes', async () => {
    const [before, mexico] = [await siteOf(), await siteOf('mx')];
    const { alternates } = pageAt({ pages: planPages(before, [before, mexico]) }, '/pt-br/semana-dos-dados');
    expect(alternates.at(-1).url).toMatch(/\/semana-de-los-datos$/);

    editForTest(school, 'content/pages/data-week.yaml', (yaml) =>
      yaml
        .replace('semana-dos-dados', 'dados-ja')
        .replace('type: hero', 'type: hero\n    background: dark')
        .replace('  - type: form', '  - { type: richText, text: Oi }\n  - type: form'),
    );
    const after = await siteOf();
    expect(movedPages(after, [{ ...before, redirects: [] }])).toContainEqual({
      from: '/pt-br/semana-dos-dados',
      to: '/pt-br/dados-ja',
      status: 301,
    });
    const [{ differences }] = changesBetween(before, after).others.pages;
    expect(
      differences.map(({ label, to, said }) => [
        label['pt-br'].replace(/\d+/, 'N'),
        said?.['pt-br'] ?? to[0].names?.['pt-br'] ?? to[0],
      ]),
    ).toEqual([
      ['Endereço da página', 'dados-ja'],
      ['Blocos › N. Abertura › Fundo', 'Escuro'],
      ['Blocos › N. Texto', 'Bloco novo.'],
      ['Blocos › N. Texto › Texto', 'Oi'],
    ]);
  });
});

describe('an edit', () => {
  const FILE = `title: { pt-br: Natal, es-mx: Navidad }
slug: natal
blocks:
  # the top
  - type: hero
    title:
      pt-br: Um # short
      es-mx: Uno

  # the terms
  - type: richText
    text: { pt-br: Dois, es-mx: Dos }

  - type: form
`;
  const inLanguage = (code, pt, es) => (code === 'br' ? pt : es);

  /** Gives the file, once each country has read back what it was given. */
  function edited(change, key = 'natal') {
    const copy = workingCopyOf(school.workspace());
    const before =
      readVersions(copy, pages, key) ??
      Object.fromEntries(copy.folders.map(({ country }) => [country.code, {}]));
    const versions = Object.fromEntries(
      Object.entries(before).map(([code, each]) => [code, change(each, code)]),
    );
    expect(mistakesIn(copy, pages, key, versions)).toEqual([]);
    writeVersions(copy, pages, key, versions);
    expect(tidy(readVersions(copy, pages, key))).toEqual(tidy(versions));
    return copy.folders[0].text(`pages/${key}.yaml`);
  }

  test('that moves, adds and removes blocks keeps one list, with its comments and languages', () => {
    write(FILE);
    const text = edited(({ blocks: [hero, terms], ...page }, code) => ({
      ...page,
      blocks: [terms, { type: 'faq', items: [{ title: inLanguage(code, 'Três', 'Tres'), text: '3' }] }, hero],
    }));
    expect(text.slice(text.indexOf('blocks:'))).toBe(
      `blocks:
  # the terms
  - type: richText
    text: {pt-br: Dois, es-mx: Dos}

  - type: faq
    items:
      - title:
          pt-br: Três
          es-mx: Tres
        text:
          pt-br: "3"
          es-mx: "3"

  # the top
  - type: hero
    title:
      pt-br: Um # short
      es-mx: Uno
`.replaceAll('"', ''),
    );
  });

  test('of any blocks is read back in each language, from one list', () => {
    write(FILE);
    const words = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('a', 'x', 'y'));
    const block = fc.tuple(fc.nat(5), words, fc.array(words, { minLength: 1, maxLength: 3 }), fc.boolean());
    fc.assert(
      fc.property(fc.array(block, { minLength: 1, maxLength: 6 }), (chosen) => {
        const text = edited((page, code) => ({
          ...page,
          blocks: chosen.map(([kept, title, items, isUneven]) => {
            const own = { title: inLanguage(code, ...title) };
            const asked = items.slice(isUneven && code === 'br' && items.length > 1 ? 1 : 0);
            if (kept < 2)
              return {
                type: 'faq',
                ...own,
                items: asked.map((each) => ({ ...own, text: inLanguage(code, ...each) })),
              };
            return { ...(page.blocks[kept - 2] ?? { type: 'hero' }), ...own };
          }),
        }));
        expect(text.match(/type:/g)).toHaveLength(chosen.length);
        school.write('content/pages/natal.yaml', text);
      }),
      { seed: 20, numRuns: 60, endOnFailure: true },
    );
  });

  test.each(['br', 'mx'])(
    'makes a page in the language of %s, then translates it, then takes that back',
    (first) => {
      const isFirst = (code) => (code === 'br') === (first === 'br');
      const silent = { blocks: [{ type: 'hero' }, { type: 'form' }] };
      const worded = (title) => ({
        title: 'Black Friday',
        slug: 'bf',
        blocks: [{ type: 'hero', title }, { type: 'form' }],
      });
      write(
        edited((_, code) => (isFirst(code) ? { ...worded('Um'), description: 'Só aqui' } : silent), 'bf'),
        'bf',
      );
      school.write(
        'content/pages/bf.yaml',
        edited((page, code) => (isFirst(code) ? page : worded('Dois')), 'bf'),
      );
      expect(edited((page, code) => (isFirst(code) ? silent : page), 'bf').match(/type:/g)).toHaveLength(2);
    },
  );

  test('knows the pictures and the courses inside blocks', () => {
    const copy = workingCopyOf(school.workspace());
    expect([...entriesUsing(copy, pages, '/images/heroes/data-mobile.svg').keys()]).toContain('data-week');
    expect(referencesIn(pages, readVersions(copy, pages, 'data-week'))).toContain('courses#108');
  });
});

describe('in the editor', async () => {
  const { services } = await school.start();
  afterEach(() => services.db.deleteFrom('drafts').execute());
  const call = async (method, path, json) => (await school.admin('br', path, { method, json })).json().data;

  async function mistakesOfSlug(path, slug) {
    const { versions: base } = await call('GET', `/content/${path}`);
    const { mistakes } = await call('PUT', `/content/${path}/draft`, {
      base,
      versions: { ...base, br: { ...base.br, slug } },
    });
    return mistakes.map(({ message }) => message);
  }

  test('the built-in files are not pages, and a new page takes none of their names', async () => {
    expect((await call('GET', '/content/pages')).map(({ key }) => key)).not.toContain('catalogue');
    expect((await school.admin('br', '/content/pages/catalogue')).status).toBe(404);
    expect(await call('POST', '/content/pages', { name: 'Lead' })).toEqual({ key: 'lead-2' });
  });

  test('an address that clashes is refused by name', async () => {
    write(LEAST);
    expect(await mistakesOfSlug('directions/design', 'natal')).toEqual([
      '"natal" já é o endereço de outra página.',
    ]);
    expect(await mistakesOfSlug('pages/natal', 'dados/x')).toEqual([
      expect.stringMatching(/^A área .* já usa "dados"/),
    ]);
    expect(await mistakesOfSlug('pages/natal', '/semana-dos-dados')).toEqual([
      '"semana-dos-dados" já está em uso.',
    ]);
    expect(await mistakesOfSlug('pages/natal', 'blog')).toEqual(['"blog" já é o endereço de outra página.']);
  });
});
