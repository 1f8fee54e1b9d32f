import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { keyOf } from '#src/build/digest.ts';
import { buildFiles } from '#src/build/files.ts';
import { Renderer, renderPage, textOf } from '#src/build/renderer.ts';
import { fingerprintFiles } from '#src/content/files/fingerprint.ts';
import { pageFile } from '#src/routing/manifest.ts';
import { planPages } from '#src/routing/plan.ts';
import { pageData } from '#src/views/pages.ts';
import { wholeSite } from '#src/views/site.ts';
import { buildCountry } from '../../scripts/commands/build.ts';
import { createSchool } from '../support/school.ts';

const DAY = 86_400_000;
const ANALYST = '/pt-br/course-page/analista-de-dados';
const now = Date.now();
let school, content;

beforeAll(async () => {
  school = await createSchool();
  content = { settings: school.workspace().countries.br, snapshot: await school.snapshot('br') };
}, 60_000);
afterAll(() => school[Symbol.asyncDispose]());

const siteOf = (draft, moment = now) => wholeSite(draft, planPages(draft, [draft]), moment);

function withCourse(fields) {
  const courses = content.snapshot.courses.map((course) =>
    course.slug === 'analista-de-dados' ? { ...course, ...fields } : course,
  );
  return { ...content, snapshot: { ...content.snapshot, courses } };
}

function changedPages(after) {
  const [old, next] = [siteOf(content), after].map(
    (site) => new Map(site.pages.map((page) => [page.path, keyOf([site.chrome, pageData(site, page)])])),
  );
  return [...next.keys()].filter((path) => old.get(path) !== next.get(path));
}

describe('the key of a page', () => {
  test('a course’s description changes its own pages and its landing, and no list', () => {
    const changed = changedPages(siteOf(withCourse({ descriptionHtml: '<p>Novo</p>' })));
    expect(changed).toContain(ANALYST);
    expect(changed.filter((path) => !path.includes('analista-de-dados'))).toEqual([]);
  });

  test('a field that no view names reaches the course’s page and its cards, and few others', () => {
    const site = siteOf(withCourse({ level: 'advanced' }));
    const dataAt = (path) =>
      pageData(
        site,
        site.pages.find((page) => page.path === path),
      ).view;
    expect(dataAt(ANALYST).course.level).toBe('advanced');
    expect(dataAt('/pt-br/cursos').courses.map(({ level }) => level)).toContain('advanced');
    expect(changedPages(site).length).toBeLessThan(site.pages.length / 4);
  });

  test('time changes it only when something that it shows begins or ends', () => {
    expect(changedPages(siteOf(content, now + 1))).toEqual([]);
    const changed = changedPages(siteOf(content, now + 400 * DAY));
    expect(changed).toEqual(expect.arrayContaining([ANALYST, '/pt-br/webinars']));
    expect(changed).not.toContain('/pt-br/about-us');
  });

  test('data that JSON cannot see into is refused by name', () => {
    expect(() => keyOf({ view: { bySlug: new Map() } })).toThrow('"bySlug" is not plain data');
    expect(() => keyOf({ view: { href: () => '/' } })).toThrow('"href" is not plain data');
  });
});

describe('one page from any snapshot', { timeout: 60_000 }, () => {
  let files, renderer;
  beforeAll(async () => {
    await buildCountry(school.workspace(), 'br');
    files = buildFiles(school.workspace().paths, 'br');
    renderer = new Renderer(files);
    return () => renderer[Symbol.asyncDispose]();
  }, 120_000);

  test('is the page that a build makes', async () => {
    const { html, policy } = await renderPage(renderer, content, ANALYST, Date.now());
    expect(html).toBe(readFileSync(join(files.dist, pageFile(ANALYST)), 'utf8'));
    expect(policy).toContain("default-src 'self'");
  });

  test('shows a draft at its new address, and touches neither the bundle nor the site', async () => {
    const built = () => fingerprintFiles([files.renderer, files.assets, files.dist]);
    const before = built();
    const draft = withCourse({ slug: 'rascunho', name: 'Dados & <rascunho>' });
    draft.snapshot.copy = {
      ...draft.snapshot.copy,
      school: { ...draft.snapshot.copy.school, tagline: 'Outro lema' },
    };

    const { html } = await renderPage(renderer, draft, '/pt-br/course-page/rascunho', now);
    expect(html).toContain('Dados &amp; &lt;rascunho&gt;</h1>');
    expect(html).toContain('Outro lema');
    expect(await renderPage(renderer, draft, ANALYST, now)).toBeUndefined();
    expect((await renderPage(renderer, content, ANALYST, now)).html).not.toContain('Outro lema');
    expect(built()).toBe(before);
  });

  test('has the price of any date', async () => {
    const priceAt = async (moment) =>
      /"price":"?([\d.]+)/.exec((await renderPage(renderer, content, ANALYST, moment)).html)[1];
    expect(Number(await priceAt(now))).toBe(2395.2);
    expect(Number(await priceAt(now + 16 * DAY))).toBe(3592.8);
  });

  test('a template’s failure names the page, and the next one renders', async () => {
    await expect(renderPage(renderer, withCourse({ cover: undefined }), ANALYST, now)).rejects.toThrow(
      `${ANALYST}: `,
    );
    expect((await renderPage(renderer, content, '/pt-br', now)).html).toContain('</html>');
  });

  test('every template gives the same page from its data sent as JSON', async () => {
    const site = siteOf(content);
    const pages = new Map(site.pages.map((page) => [page.route, page])).values();
    const batch = [site.chrome, [...pages].map((page) => ({ route: '/', page: pageData(site, page) }))];
    const direct = await renderer.render(...batch);
    const throughJson = await renderer.render(...JSON.parse(JSON.stringify(batch)));
    expect(throughJson.map(textOf)).toEqual(direct.map(textOf));
  });
});
