import { afterAll, describe, expect, test } from 'vitest';
import { menus } from '#src/content/collections/menu.ts';
import { redirects } from '#src/content/collections/redirect.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import { readVersions } from '#src/content/editing/read-versions.ts';
import { writeVersions } from '#src/content/editing/write-versions.ts';
import { consentSentence } from '#src/contracts/consent-sentence.ts';
import { Router } from '#src/routing/manifest.ts';
import { movedPages } from '#src/routing/moved.ts';
import { planPages } from '#src/routing/plan.ts';
import { hostRedirectsOf, redirectsOf } from '#src/routing/redirects.ts';
import { workingCopyOf } from '#src/server/editing/drafts.ts';
import { publicSettingsOf } from '#src/settings/public.ts';
import { documentLink, menusAt } from '#src/views/navigation.ts';
import { wholeSite } from '#src/views/site.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { createSmallSchool, editForTest, swap } from '../support/small-school.ts';

const school = await createSmallSchool();
afterAll(() => school[Symbol.asyncDispose]());

const write = (file, yaml) => editForTest(school, `content/${file}.yaml`, () => yaml);
const page = (slug, more = '') => `slug: ${slug}\ntitle: Natal\n${more}\nblocks: [{ type: form }]`;

async function siteOf(code = 'br') {
  const content = { settings: school.workspace().countries[code], snapshot: await school.snapshot(code) };
  return wholeSite(content, planPages(content, [content]), Date.now());
}
const linksAt = (site, place) =>
  menusAt(site, place).map(({ links }) => links.map(({ label, href }) => `${label} ${href}`));

describe('menus', () => {
  test('are automatic where none is written, and the sample’s footer is the automatic one', async () => {
    const site = await siteOf();
    expect(linksAt(site, 'header')[0].slice(-2)).toEqual([
      'Sobre nós /pt-br/about-us',
      'Empresas /pt-br/para-empresas/corporate-education',
    ]);
    expect(linksAt(site, 'tabs').map(({ length }) => length)).toEqual([2, 2, 3]);
    expect(menusAt({ ...site, menus: [] }, 'footer')).toEqual(menusAt(site, 'footer'));
  });

  test('show each item only where, and while, its target exists', async () => {
    write('pages/natal', page('natal', 'countries: [br]\nstartDate: 2090-12-01'));
    write(
      'menus',
      `top:
  name: Topo
  items:
    - page: natal
    - page: gone
    - { section: webinars, label: Ao vivo }
    - course: 108
    - course: 99999
    - { link: '/cursos?q=sql', label: SQL }`,
    );
    const [br, co] = [await siteOf(), await siteOf('co')];
    expect(linksAt(br, 'header')).toEqual([
      [
        'Natal /pt-br/natal',
        'Ao vivo /pt-br/webinars',
        expect.stringMatching(/ \/pt-br\/course-page\/analista-de-dados$/),
        'SQL /pt-br/cursos?q=sql',
      ],
    ]);
    expect(menusAt(br, 'header')[0].links[0].when.hidden).toBe(true);
    expect(linksAt(co, 'header')).toEqual([
      [expect.stringContaining('analista-de-datos'), 'SQL /cursos?q=sql'],
    ]);
    expect(school.warnings.at(-1)).toMatch(/menus\.yaml: top\.items\[2]\.page: there is no page "gone"/);
  });

  test.each([
    ['{ label: X }', 'needs exactly one place'],
    ['{ page: about-us, section: blog }', 'needs exactly one place'],
    ['{ link: /cursos }', 'label: is required'],
    ['{ link: "javascript:alert(1)", label: X }', 'must be a path'],
  ])('refuse the item %s', async (item, message) => {
    write('menus', `top: { name: Topo, items: [${item}] }`);
    await expect(school.snapshot('br')).rejects.toThrow(message);
  });
});

test('the editor writes a menu and a redirect, and reads them back', () => {
  const copy = workingCopyOf(school.workspace());
  for (const [collection, version] of [
    [menus, { name: 'Topo', items: [{ page: 'about-us' }, { section: 'blog', label: 'Dicas' }] }],
    [redirects, { from: '/antigo', link: '/cursos' }],
  ]) {
    const versions = Object.fromEntries(copy.folders.map(({ country }) => [country.code, version]));
    expect(mistakesIn(copy, collection, 'new', versions)).toEqual([]);
    writeVersions(copy, collection, 'new', versions);
    expect(readVersions(copy, collection, 'new')).toMatchObject(versions);
  }
});

describe('redirects', () => {
  const WRITTEN = `a: { from: 'https://old.example/quem-somos/', page: about-us }
b: { from: /pt-br/promoção, link: '/cursos?free=true#list', permanent: false }
c: { from: /dados-antigo, page: data-landing }`;

  test('reach the server with the query, and a static host', async () => {
    write('redirects', WRITTEN);
    const site = await siteOf();
    await publishFiles(school, 'br', { 'pt-br.html': '<p>Oi' }, redirectsOf(site));
    await school.start();
    const answer = async (path) => {
      const { status, headers } = await school.send('br', path);
      return `${status} ${headers.location}`;
    };
    expect(await answer('/quem-somos/?utm_source=x')).toBe('301 /pt-br/about-us?utm_source=x');
    expect(await answer('/promo%C3%A7%C3%A3o?a=1')).toBe('302 /pt-br/cursos?free=true&a=1#list');
    await school.stop();
    expect(hostRedirectsOf(site, site.pages).file).toContain('/pt-br/quem-somos /pt-br/about-us 301');
    expect(redirectsOf(await siteOf('co')).map(({ from }) => from)).not.toContain('/dados-antigo');
  });

  test('go when they are deleted', async () => {
    const site = await siteOf();
    const former = { ...site, redirects: redirectsOf(site) };
    expect(former.redirects[0]).toMatchObject({ from: '/pt-br/sobre', to: '/pt-br/about-us' });
    expect(movedPages({ ...site, snapshot: { ...site.snapshot, redirects: [] } }, [former])).toEqual([]);
  });

  test.each([
    ['a: { from: /x, link: /X/ }', 'a.link: goes round in a circle: /x → /x'],
    ['a: { from: /x, link: /y }\nb: { from: /y, link: /pt-br/x?z }', 'circle: /x → /y → /x'],
    ['a: { from: /x, page: natal }', 'a.page: goes round in a circle: /x → /natal → /x'],
    ...['/', '/cursos', '/about-us', '/dados', '/course-page/analista-de-dados', '/admin/x'].map((path) => [
      `a: { from: ${path}, link: 'https://example.com' }`,
      `a.from: ${path} is a page of the site`,
    ]),
    ['a: { from: /x, link: / }\nb: { from: /x/, link: / }', '"/x" is already taken by a'],
    ["a: { from: '/?p=1', link: /cursos }", 'must be an address with no ?'],
    ['a: { from: /x }', 'needs exactly one place'],
  ])('%j is refused by name', async (yaml, message) => {
    write('pages/natal', page('natal', 'endDate: 2090-01-01\nafterEnd: /x'));
    write('redirects', yaml);
    await expect(school.snapshot('br')).rejects.toThrow(message);
  });
});

test('a legal document may be a page, which the footer and the consent sentence lead to', async () => {
  editForTest(school, 'br.yaml', swap('  terms:\n', '  terms:\n    page: termos\n'));
  await expect(school.snapshot('br')).rejects.toThrow(
    'documents.terms.page: this country has no page "termos"',
  );

  write('pages/termos', page('legal/termos'));
  const site = await siteOf();
  expect(documentLink(site, 'terms')).toEqual({ href: '/pt-br/legal/termos' });
  const { href } = consentSentence(publicSettingsOf(site.settings), false).find((part) => part.href);
  const router = new Router({ localePrefix: '/pt-br', redirects: redirectsOf(site) }, () => false);
  expect(router.ruleFor(href, site.now)).toMatchObject({ to: '/pt-br/legal/termos', status: 302 });
});
