import { describe, expect, test } from 'vitest';
import { planPages } from '#src/routing/plan.ts';
import { PAGE_SEGMENT, routes } from '#src/routing/routes.ts';
import { slugProblem } from '#src/content/slugs.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import { catalogueUrl, urlBuilder } from '#src/routing/urls.ts';
import { readCountries } from '#src/settings/countries.ts';
import { packagePath } from '#src/settings/paths.ts';

const countries = readCountries(packagePath('countries'), 4321);
const [br, mx] = [urlBuilder('pt-br'), urlBuilder('es-mx')];

/** 25 courses, all in the first of two directions and the first of two topics. */
function editionOf(code) {
  const entries = (...slugs) => slugs.map((slug, index) => ({ id: index + 1, slug }));
  const courses = entries(...Array.from({ length: 25 }, (_, index) => `${code}-${index + 1}`));
  const snapshot = {
    directions: entries('design', 'empty').map((entry) => ({ ...entry, eventSlug: entry.slug })),
    pages: [],
    topics: entries('figma', 'untaught'),
    courses: courses.map((course) => ({ ...course, directionId: 1, topicIds: [1] })),
  };
  return { settings: countries[code], snapshot };
}
const editions = Object.keys(countries).map(editionOf);
const plan = (code, table) => planPages(editionOf(code), editions, table);

test.each([
  [br('home'), '/pt-br'],
  [mx('home'), '/'],
  [br('course', { slug: 'ux' }), '/pt-br/course-page/ux'],
  [mx('course', { slug: '../a?b' }), '/course-page/..%2Fa%3Fb'],
  [mx('courses', { page: 1 }), '/cursos'],
  [br('courses', { page: 2, query: { q: 'a&b' } }), '/pt-br/cursos/pagina/2?q=a%26b'],
  [catalogueUrl(mx, { topic: 'sql' }), '/cursos/sql'],
  [catalogueUrl(br, { direction: 'dados', topic: 'sql' }), '/pt-br/dados/sql'],
])('the URL builder gives %s', (built, expected) => {
  expect(built).toBe(expected);
});

describe('the plan of a build', () => {
  test.each([
    [{}, 'br mx ar cl pe co'],
    [{ show: ['br', 'mx'] }, 'br mx'],
    [{ show: 'all', doNotShow: ['br', 'co'] }, 'mx ar cl pe'],
    [{ show: ['br', 'mx'], doNotShow: ['mx'] }, 'br'],
  ])('a route with %j is built for, and has alternates in, %s', (gating, codes) => {
    const table = { home: { path: '/', ...gating } };
    const built = Object.keys(countries).filter((code) => plan(code, table).length);
    expect(built.join(' ')).toBe(codes);
    expect(plan(built[0], table)[0].alternates.map(({ country }) => country)).toEqual(built);
  });

  test('lists are paged, and one without courses fails its validity check', () => {
    const lists = Object.entries(routes).filter(([name]) => name.startsWith('courses'));
    expect(plan('cl', Object.fromEntries(lists)).map(({ path }) => path)).toEqual(
      ['/cursos', '/cursos/figma', '/design', '/design/figma'].flatMap((path) => [path, `${path}/pagina/2`]),
    );
  });

  test('a page knows its name, language and its addresses elsewhere, whatever the slug there', () => {
    const [page] = plan('br', { course: routes.course });
    expect(page).toMatchObject({ name: 'course___pt-br', language: 'pt-BR', isLandingPage: false });
    expect(page.alternates).toContainEqual({
      country: 'cl',
      languageTag: 'es-CL',
      url: 'http://cl.localhost:4321/course-page/cl-1',
    });
  });

  test('a direction with no events keeps its list, out of sight of search engines', () => {
    const withEvents = (code, events) => {
      const { settings, snapshot } = editionOf(code);
      return { settings, snapshot: { ...snapshot, events } };
    };
    const both = [withEvents('br', [{ directionIds: [1, 2] }]), withEvents('mx', [{ directionIds: [1] }])];
    const table = {
      'webinars-direction': routes['webinars-direction'],
      'eventos-direction': routes['eventos-direction'],
    };
    const [inBrazil, inMexico] = both.map((edition) => planPages(edition, both, table));

    expect(inMexico.map(({ path, isIndexable, aliasOf }) => [path, isIndexable, aliasOf])).toEqual([
      ['/webinars/design', true, undefined],
      ['/webinars/empty', false, undefined],
      ['/eventos/design', false, '/webinars/design'],
      ['/eventos/empty', false, undefined],
    ]);
    expect([inMexico[0].name, inMexico[2].name]).toEqual([
      'webinars-direction___es-mx',
      'webinars-directions___es-mx',
    ]);
    expect(inBrazil[1].alternates.map(({ country }) => country)).toEqual(['br']);
  });

  test('an event’s pages have the names that analytics knows, and its sale one for each design', () => {
    const sales = ['old', 'new'].map((design, id) => ({ id, slug: design, design, offers: [] }));
    const events = sales.map(({ id, slug }) => ({ id, slug: `e${id}`, promo: { saleSlug: slug } }));
    const edition = { settings: countries.mx, snapshot: { courses: [], sales, events } };
    const table = { webinarSale: routes.webinarSale, 'eventos-slug': routes['eventos-slug'] };
    expect(planPages(edition, [], table).map(({ path, name }) => `${path} ${name}`)).toEqual([
      '/webinars/e0/old webinarSale___es-mx',
      '/webinars/e1/new webinarSaleNew___es-mx',
      '/eventos/e0 webinarDetailed___es-mx',
      '/eventos/e1 webinarDetailed___es-mx',
    ]);
  });

  test('an unknown guard stops it', () => {
    expect(() => plan('mx', { home: { path: '/', guards: ['auth'] } })).toThrow('Unknown middleware auth');
  });
});

test.each([
  ['blog', 'is the address of another page'],
  ['cursos', 'is the address of another page'],
  ['api', 'is the address of another page'],
  ['pt-br', 'is the address of another page'],
  ['pagina', 'is the address of another page'],
  ['ux-experimental', 'is the address of another page'],
  ['123', 'needs a letter'],
  ['../x', 'may only have'],
  ['</script>', 'may only have'],
  ['programação', 'may only have'],
])('the slug %s is refused by name', (slug, cause) => {
  expect(wordMistake(slugProblem(slug))).toContain(`"${slug}" ${cause}`);
});

test('a slug may start with a digit, and has at most 120 characters', () => {
  expect(slugProblem('3d-artist')).toBeUndefined();
  expect(wordMistake(slugProblem('a'.repeat(121)))).toContain('120');
});

test("no content can take the first step of a page's address as its slug", () => {
  const firstSteps = Object.values(routes).map(({ path }) => path.split('/')[1]);
  const free = [...firstSteps, PAGE_SEGMENT].filter((step) => /^[\w-]+$/.test(step) && !slugProblem(step));
  expect(free).toEqual([]);
});
