import { afterAll, describe, expect, test } from 'vitest';
import { COURSE_FLAGS } from '#src/domain/catalogue-filter.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { redirectsOf } from '#src/routing/redirects.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool();
for (const code of COUNTRY_CODES) await school.snapshot(code);
await school.start();
afterAll(() => school[Symbol.asyncDispose]());

const call = (path, country = 'mx') => school.send(country, `/api/cms/public/v2/${path}`);
const data = async (path, country) => (await call(path, country)).json().data;
const all = await data('showcase?limit=500');

test.each(['br', 'mx'])('the sample school shows off everything in %s', async (code) => {
  const snapshot = await school.snapshot(code);
  const { courses, directions, testimonials } = snapshot;
  expect(new Set(courses.map(({ name }) => name)).size).toBeGreaterThanOrEqual(48);
  expect(new Set(courses.map(({ cover }) => cover.file)).size).toBe(courses.length);
  expect(directions.map(({ comingSoon }) => comingSoon)).toEqual([...Array(8).fill(false), true]);
  expect(new Set(courses.flatMap(({ flags }) => flags))).toEqual(new Set(COURSE_FLAGS));
  for (const field of ['comingSoon', 'showOnMain', 'trailer', 'programFile']) {
    expect(
      courses.filter((course) => course[field]),
      field,
    ).not.toEqual([]);
  }
  expect(courses.flatMap(({ includes }) => includes)).not.toEqual([]);
  expect(testimonials.filter(({ video }) => video)).not.toEqual([]);
  expect(
    courses.filter(({ program, skills, teachers }) => !(program[0] && skills[0] && teachers[0])),
  ).toEqual([]);

  const prefix = code === 'br' ? '/pt-br' : '';
  const [{ id, slug }] = courses;
  expect(redirectsOf({ settings: school.workspace().countries[code], snapshot })).toEqual(
    expect.arrayContaining([
      { from: `${prefix}/course-page`, to: `${prefix}/cursos`, status: 301 },
      {
        from: `${prefix}/course-page/${id}`,
        to: `${prefix}/course-page/${slug}`,
        status: 302,
        addsReferrer: true,
      },
    ]),
  );
});

describe('the built-in CMS', () => {
  test('prices are in minor units of the country asked for, which wins over the host', async () => {
    const prices = COUNTRY_CODES.map(
      async (code) => (await data(`showcase?id=108&country=${code}`))[0].basePrice,
    );
    expect(await Promise.all(prices)).toEqual([
      598_800, 2_158_800, 131_880_000, 1_078_800, 418_800, 4_548_000,
    ]);
    expect(await data('showcase?id=108', 'br')).toMatchObject([
      { name: 'Analista de dados', type: 1, pageUrl: '/pt-br/course-page/analista-de-dados' },
    ]);
  });

  test.each([
    ['types=1', ({ type }) => type === 1],
    ['types[]=0', ({ type }) => type === 0],
    ['types=[0,1]&topSale=true', ({ topSale }) => topSale],
    ['types=0&types=1&showOnMain=1', ({ showOnMain }) => showOnMain],
    ['types=&latam=true&topSale=false', ({ topSale }) => !topSale],
    ['id=108,118', ({ id }) => id === 108 || id === 118],
  ])('showcase?%s', async (query, isWanted) => {
    expect(all.some(isWanted)).toBe(true);
    expect(await data(`showcase?${query}`)).toEqual(all.filter(isWanted));
  });

  test('lists are sorted and paged', async () => {
    const total = all.length;
    expect((await call('showcase?limit=6&offset=6')).json()).toEqual({
      data: all.slice(6, 12),
      meta: { total, limit: 6, offset: 6, more: true },
    });
    expect((await call(`showcase?limit=6&offset=${total - 6}`)).json().meta.more).toBe(false);
    expect(await data(`showcase?offset=${total}`)).toEqual([]);
    const months = (await data('showcase?sort=duration')).map(({ duration }) => duration);
    expect(months).toEqual(all.map(({ duration }) => duration).sort((a, b) => a - b));
  });

  test('directions count their courses, and 777 is coming soon', async () => {
    const directions = await data('directions/');
    expect(directions.at(-1).sort).toBe(777);
    for (const { id, coursesCount } of directions) {
      expect(await data(`showcase?directions=${id}`)).toHaveLength(coursesCount);
    }
  });

  test('topics are found by direction and by words without accents', async () => {
    const slugs = async (query) => (await data(`topics?${query}`, 'br')).map(({ slug }) => slug);
    expect(await slugs('directions=2')).toContain('sql');
    expect(await slugs('directions=2')).not.toContain('figma');
    expect(await slugs('search=VISUALIZACAO')).toEqual(['visualizacao-de-dados']);
    const sorted = await slugs('sortBySortAndName=true');
    expect(sorted.indexOf('git')).toBeLessThan(sorted.indexOf('javascript'));
  });

  test('testimonials are filtered and paged', async () => {
    expect(await data('testimonials/?showOnMain=true&limit=2')).toMatchObject([{ id: 1 }, { id: 2 }]);
  });

  test('a detail links to files that are served', async () => {
    const detail = await data('get-nomenclature-detail/?id=108');
    expect(detail).toMatchObject({ direction: { id: 2 }, additionalNomenclatures: [{ active: true }] });
    expect((await school.send('mx', detail.courseProgramFile)).text).toMatch(/^%PDF/);
  });

  test.each([
    ['public/v2/showcase?limit=501', 422, 'limit'],
    ['public/v2/showcase?offset=-1', 422, 'offset'],
    ['public/v2/showcase?country=us', 422, 'country'],
    ['public/v2/get-nomenclature-detail/', 422, 'id'],
    ['public/v2/get-nomenclature-detail/?id=9', 404, undefined],
    ['files/courses/data-analyst/course.yaml', 404, undefined],
    ['files/..%2Fbr.yaml', 404, undefined],
  ])('%s answers %i', async (path, status, field) => {
    const reply = await school.send('mx', `/api/cms/${path}`);
    expect([reply.status, Object.keys(reply.json().error.fields ?? {})[0]]).toEqual([status, field]);
  });
});
