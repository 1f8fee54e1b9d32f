import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRunning } from '#src/domain/sales.ts';
import { Router } from '#src/routing/manifest.ts';
import { saleRedirects } from '#src/routing/redirects.ts';

const moment = fc.integer({ min: 1, max: 20 });
const instant = (ms) => ms && new Date(ms).toISOString();
const sales = fc
  .array(
    fc.tuple(
      fc.option(moment, { nil: undefined }),
      fc.option(moment, { nil: undefined }),
      fc.boolean(),
      fc.constantFrom('open', 'partner', 'event', 'event abroad'),
    ),
    { maxLength: 5 },
  )
  .map((all) =>
    all.map(([start, length, main, kind], id) => ({
      ...{ id, slug: `s${id}`, main, kind, offers: [] },
      displayMode: kind === 'partner' ? kind : undefined,
      forEvent: kind === 'event abroad',
      startDate: instant(start),
      endDate: instant(length && (start ?? 0) + length),
    })),
  );

test('at any moment, a sale’s address ends within two steps on an open sale or the catalogue, never on an event’s', async () => {
  await fc.assert(
    fc.property(sales, fc.nat(45), (all, now) => {
      const events = all.flatMap(({ id, slug, kind }) =>
        kind === 'event' ? { id, slug: `e${id}`, promo: { saleSlug: slug } } : [],
      );
      const edition = {
        settings: { code: 'mx', locale: 'es-mx' },
        snapshot: { sales: all, courses: [], events },
      };
      const redirects = saleRedirects(edition);
      const open = all.filter(({ main, kind }) => main || kind === 'open');
      const router = new Router(
        { localePrefix: '', redirects },
        (path) => path !== '/sale' || open.length > 0,
      );
      const follow = (path) => router.ruleFor(path, now)?.to ?? path;

      const closed = all.filter((sale) => !open.includes(sale)).map(({ slug }) => `/sale/${slug}`);
      expect(closed).not.toContain(follow('/sale'));

      for (const sale of all) {
        const path = `/sale/${sale.slug}`;
        const end = follow(follow(path));
        expect(follow(end)).toBe(end);
        if (isRunning(sale, now)) expect(end).toBe(path);
        else if (open.some((each) => isRunning(each, now))) expect(follow(path)).toBe('/sale');
        else expect(follow(path)).toBe('/cursos');
      }
    }),
  );
});
