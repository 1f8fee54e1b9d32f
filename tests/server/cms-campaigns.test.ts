import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { priceOf as priceOfCourse } from '#src/domain/pricing.ts';
import { plainPrices } from '#src/content/sources/cms/replies.ts';
import { createSchool } from '../support/school.ts';
import { editForTest, swap } from '../support/small-school.ts';

const priceOf = (item, pageType) => priceOfCourse(plainPrices(item, pageType));

let school;
const call = (country, path) => school.send(country, `/api/cms/public/v2${path}`);
const data = async (country, path) => (await call(country, path)).json().data;

beforeAll(async () => {
  school = await createSchool();
  for (const country of COUNTRY_CODES) await school.snapshot(country);
  await school.start({ now: () => new Date(Date.now()) });
});
afterAll(() => school[Symbol.asyncDispose]());
afterEach(() => vi.useRealTimers());

describe('sales', () => {
  test("a sale is found by its slug in the country's language", async () => {
    expect(await data('br', '/sale?slug=dois-por-um')).toMatchObject({
      id: 3,
      basketType: 1,
      modes: { twoForOne: true, twoForOneWithoutProfessions: false },
    });
    expect((await data('cl', '/sale?slug=club-farol')).options).toEqual({
      displayMode: 'partner',
      promoCode: 'FAROL60',
      promoPercent: 60,
    });
    expect((await call('mx', '/sale?slug=dois-por-um')).status).toBe(404);
    expect((await call('mx', '/sale')).status).toBe(422);
  });

  test("the wheel's odds stay on the server", async () => {
    const { fortuneWheel } = await data('mx', '/sale?slug=ruleta-de-premios');
    expect(fortuneWheel[0]).toEqual({ label: '55% de descuento' });
  });

  test.each(COUNTRY_CODES)(
    "in %s a sale lowers prices, and leaves the catalogue's alone",
    async (country) => {
      const catalogue = await data(country, '/showcase');
      for (const saleId of [1, 3]) {
        const items = await data(country, `/showcase?saleId=${saleId}&sort=price`);
        const amounts = items.map((item) => priceOf(item, 'sale').amount);
        expect(items).toHaveLength(catalogue.filter(({ free, comingSoon }) => !free && !comingSoon).length);
        expect(amounts).toEqual(amounts.toSorted((a, b) => a - b));
        for (const item of items) {
          const everyday = priceOf(catalogue.find(({ id }) => id === item.id));
          expect(priceOf(item)).toEqual(everyday);
          expect(priceOf(item, 'sale').amount).toBeLessThanOrEqual(
            saleId === 1 ? item.basePrice / 2 : everyday.amount,
          );
        }
      }
    },
  );

  test("a course's own offer wins over the sale's discount, and can add a course", async () => {
    const [analyst] = await data('br', '/showcase?saleId=1&id=108');
    const [seo] = await data('br', '/showcase?saleId=1&id=124');
    const [python] = await data('br', '/showcase?saleId=5&id=102');
    expect(priceOf(analyst, 'sale').discountPercent).toBe(60);
    expect(priceOf(seo, 'sale').amount).toBe(82_800);
    expect(python.additionalNomenclatures).toMatchObject([{ name: expect.stringContaining('SQL') }]);
  });

  test("saleId keeps the directions of a sale's courses, and counts those", async () => {
    const directions = await data('mx', '/directions/?saleId=5');
    expect(directions.map(({ id, coursesCount }) => [id, coursesCount])).toEqual([
      [1, 1],
      [4, 1],
      [8, 1],
    ]);
    expect((await call('mx', '/showcase?saleId=999')).status).toBe(404);
  });

  test('the banner ends with its sale, and the eternal one takes over', async () => {
    const { endDate } = await data('br', '/sale?slug=temporada-da-carreira');
    expect(await data('br', '/sale-banner')).toMatchObject({
      link: '/pt-br/sale/temporada-da-carreira',
      endDate,
      eternal: false,
    });
    expect(await data('cl', '/sale-banner')).toBeNull();

    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(endDate) + 1000 });
    expect(await data('br', '/sale-banner')).toMatchObject({ slug: 'free-courses', eternal: true });
  });
});

describe('events', () => {
  test('the list has all nine types, latest first, in pages', async () => {
    const all = await data('br', '/events/?published=true');
    const page = (await call('br', '/events/?offset=11&limit=12')).json();
    expect(new Set(all.map(({ type }) => type)).size).toBe(9);
    expect(all[0].slug).toBe('noite-de-portfolios');
    expect(page).toMatchObject({ data: all.slice(11), meta: { total: 13, more: false } });
  });

  test("the directions filter agrees with each direction's count", async () => {
    const directions = await data('mx', '/directions/');
    expect(directions[0].eventsCount).toBe(3);
    for (const { id, eventsCount } of directions) {
      expect((await call('mx', `/events/?directions[]=${id}`)).json().meta.total).toBe(eventsCount);
    }
  });

  test('an event has its schedule by day, its places and its picture', async () => {
    const marathon = await data('mx', '/event?slug=maraton-de-datos');
    expect(marathon.schedule.map(({ topics }) => topics.map(({ num }) => num))).toEqual([[0], [1], [2, 3]]);
    expect(new Set(marathon.schedule.map(({ date }) => date)).size).toBe(3);
    expect(marathon.speakers).toHaveLength(2);
    expect(marathon.promo.saleSlug).toBe('temporada-de-carrera');
    expect((await school.send('mx', marathon.image.url)).status).toBe(200);
    expect(await data('br', '/event?slug=oficina-de-sketchbook')).toMatchObject({
      online: false,
      places: { now: 2, total: 30 },
      venue: { city: 'São Paulo' },
    });
  });

  test('an event and its topics say where they stand at the moment of the call', async () => {
    using clock = vi.spyOn(Date, 'now');
    const stateAt = async (moment) => {
      clock.mockReturnValue(moment);
      const { status, activeTopic, schedule } = await data('mx', '/event?slug=maraton-de-datos');
      return [
        status,
        activeTopic.num,
        ...schedule.flatMap(({ topics }) => topics.map((topic) => topic.status)),
      ];
    };
    const { schedule } = await data('mx', '/event?slug=maraton-de-datos');
    const [first, second] = schedule.map(({ topics }) => Date.parse(topics[0].topicDateUtc));
    expect(await stateAt(first - 3_600_000)).toEqual(['upcoming', 0, ...Array(4).fill('upcoming')]);
    expect(await stateAt(second)).toEqual(['started', 1, 'passed', 'live', 'upcoming', 'upcoming']);
  });

  test('a country without webinars has none', async () => {
    expect(await data('pe', '/events/')).toEqual([]);
    expect((await call('pe', '/event?slug=maraton-de-datos')).status).toBe(404);
  });

  test('sample dates count from the first start, which a restart keeps', async () => {
    await using own = await createSchool();
    const { firstStart } = own.workspace().paths;
    await own.snapshot('mx');
    expect(Date.parse(readFileSync(firstStart, 'utf8').trim())).not.toBeNaN();

    writeFileSync(firstStart, '2027-03-01T15:00:00Z\n');
    const marathon = (await own.snapshot('mx')).events.find(({ slug }) => slug === 'maraton-de-datos');
    expect(marathon.topics[0].start).toBe('2027-03-07T01:00:00.000Z');
  });

  test("a draft or another country's event is never served, finished or not", async () => {
    await using own = await createSchool();
    own.write('content/events/idea/event.yaml', '\uFEFFpublished: não\r\ntype:\r\n');
    own.set('content/events/headlines/event.yaml', { countries: 'BR' });
    expect((await own.snapshot('mx')).events).toHaveLength(12);
    expect((await own.snapshot('br')).events).toHaveLength(13);
    expect(await data('mx', '/events/?published=false')).toEqual([]);
  });
});

describe('a faulty file is named with its field', () => {
  const [sale, event] = ['sales/bundles/sale.yaml', 'events/headlines/event.yaml'];
  const topic = { id: '1', start: '2027-04-03 19:00' };
  const branding = { id: '1', title: 'Carnaval', active: 'true' };

  test.each([
    [sale, { endDate: '03/04/2027' }, 'endDate: "03/04/2027" could be day/month'],
    [sale, { startDate: '2.1.2027', endDate: '1.1.2027' }, 'endDate: must come after'],
    [sale, { courses: 'pyton' }, 'courses: "pyton" is not in courses/'],
    [sale, { displayMode: 'partner' }, 'promoCode: goes with displayMode: partner'],
    [sale, { id: 'x' }, 'id: must be a whole number'],
    ['sale-banners.yaml', { x: { name: 'X', link: '/' } }, 'x.endDate: is required'],
    [event, { schedule: [{ start: '2027-04-03' }] }, 'schedule[1].start: "2027-04-03" needs a time'],
    [event, { schedule: [topic, { ...topic }] }, 'schedule[2].id: "1" is already taken'],
    [event, { speakers: 'nadie' }, 'speakers: "nadie" is not in teachers.yaml'],
    [event, { places: '20' }, 'venue: is required'],
    [
      'brandings.yaml',
      { a: { ...branding, id: '8' }, b: { ...branding, id: '9' } },
      'b.active: "a" is active too',
    ],
  ])('%s with %j', async (file, fields, message) => {
    await using own = await createSchool();
    own.set(`content/${file}`, fields);
    await expect(own.snapshot('mx')).rejects.toThrow(`${file}: ${message}`);
  });

  test("an event cannot take a direction's address", async () => {
    editForTest(school, 'content/events/headlines/es-mx.md', swap(/slug: .*/, 'slug: marketing'));
    await expect(school.snapshot('mx')).rejects.toThrow('es-mx.md: slug: "marketing" is already taken');
  });
});
