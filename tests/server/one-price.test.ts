import { describe, expect, test } from 'vitest';
import { saleOfferOf } from '#src/content/offers.ts';
import { openSales } from '#src/domain/sales.ts';
import { isShownAt, readTimetable } from '#src/domain/timetable.ts';
import { pricedCourse, timedOffers } from '#src/views/price.ts';
import { ANALYST, DAY, FRONT_END, HOUR, LETTERING, openShop, SPEAKING, SQL } from '../support/shop.ts';
import * as fc from 'fast-check';

const PYTHON = 102;
const [PAIRS, CREATIVE, BUNDLES, PARTNER] = [3, 2, 5, 7];

const { services, clock, cart, newCode, placed, detail, staff } = await openShop({
  countries: ['br', 'cl'],
  mainSale: true,
  // A second main sale, which begins before the first one ends.
  prepare: ({ set }) =>
    set('content/sales/game-week/sale.yaml', {
      main: true,
      startDate: '+10d',
      endDate: '+20d',
      discount: 70,
    }),
});
const snapshot = await services.content.of('br');
const slugOf = (id) => snapshot.sales.find((sale) => sale.id === id).slug;
const totals = ({ lines }) => lines.map(({ total }) => total);

test('at any moment, the price on a page built earlier is the price of the basket and of the order', async () => {
  const places = [
    undefined,
    ...snapshot.sales.filter(({ displayMode = 'partner' }) => displayMode === 'partner'),
  ];
  const courses = snapshot.courses.filter(
    ({ comingSoon, flags }) => !comingSoon && !flags.includes('soldOut'),
  );
  const games = courses.filter(({ id }) =>
    saleOfferOf(
      places.find((sale) => sale?.id === 11),
      id,
    ),
  );
  const day = fc.nat(24).map((days) => days * DAY + HOUR);

  const property = fc.asyncProperty(
    fc.oneof(fc.constantFrom(...courses), fc.constantFrom(...games)),
    fc.constantFrom(...places),
    fc.tuple(day, day).map((days) => days.sort((a, b) => a - b)),
    async (course, sale, [built, visited]) => {
      const now = Date.now();
      fc.pre(
        !sale ||
          (Date.parse(sale.startDate ?? '2000') < now + visited &&
            now + visited < Date.parse(sale.endDate ?? '2999')),
      );
      const site = { snapshot, now: now + built };

      const offers = timedOffers(pricedCourse(site, course), sale && saleOfferOf(sale, course.id));
      const shownAt = (ahead) =>
        offers.filter(({ when }) => !when || isShownAt(readTimetable(when['data-when']), now + ahead));
      expect(offers.filter(({ when }) => !when?.hidden)).toEqual(shownAt(built));

      clock.ahead = visited;
      const request = { items: [course.id], sale: sale?.slug };
      const shown = shownAt(visited).map(({ price }) => price.amount);
      expect([(await cart(request)).total]).toEqual(shown);
      expect([(await placed(request)).total]).toEqual(shown);
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 80 });
});

test('a main sale prices the catalogue and any dearer sale, until it ends', async () => {
  const analyst = async (sale) => (await cart({ items: [ANALYST], sale })).total;
  expect([await analyst(), await analyst(slugOf(PAIRS))]).toEqual([239_520, 239_520]);
  clock.ahead = 16 * DAY;
  expect([await analyst(), await analyst(slugOf(PAIRS))]).toEqual([359_280, 359_280]);
});

describe('a basket from several sales', () => {
  const itemSales = {
    [ANALYST]: slugOf(PAIRS),
    [FRONT_END]: slugOf(PAIRS),
    [SQL]: slugOf(PAIRS),
    [LETTERING]: slugOf(CREATIVE),
    [PYTHON]: slugOf(BUNDLES),
    [SPEAKING]: slugOf(PARTNER),
  };

  test('keeps each line’s sale, its pair and its gift, through to the order', async () => {
    const request = { items: [ANALYST, FRONT_END, SQL, LETTERING, PYTHON, SPEAKING], itemSales };
    const priced = await cart(request);
    expect(priced.lines).toMatchObject([
      { total: 0, reason: 'pair' },
      { total: 263_520 },
      { total: 0, reason: 'included' },
      { total: 48_060 },
      { includes: [expect.stringContaining('SQL')] },
      { total: 33_120 },
    ]);
    const { id, total } = await placed(request);
    expect([total, totals(await detail(id))]).toEqual([priced.total, totals(priced)]);
  });

  test('a partner’s course does not take a typed code from the others', async () => {
    const promoCode = await newCode({ percent: 80, courseIds: [LETTERING] });
    expect(totals(await cart({ items: [LETTERING, SPEAKING], itemSales, promoCode }))).toEqual([
      21_360, 33_120,
    ]);
  });

  test('a stored code of the partner’s name keeps its limit', async () => {
    clock.ahead = 30 * DAY;
    await staff('/promo-codes', { code: 'FAROL60', percent: 60, usageLimit: 1 });
    const request = { items: [SPEAKING], itemSales };
    expect((await placed(request)).total).toBe(33_120);
    expect(await cart(request)).toMatchObject({ total: 82_800, promo: { status: 'exhausted' } });
    expect((await placed(request)).total).toBe(82_800);
  });
});

test('an event’s sale is not an open one, even in a country that shows no events', async () => {
  for (const country of ['br', 'cl']) {
    const open = openSales(await services.content.of(country)).map(({ id }) => id);
    expect(open).toContain(PAIRS);
    expect(open.filter((id) => id === CREATIVE || id === BUNDLES)).toEqual([]);
  }
});
