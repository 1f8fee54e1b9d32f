/** Where a sale's pages lead while it is not running. The rules carry their own times, so no rebuild is needed. */
import { memo } from '#src/domain/memo.ts';
import { isRunning, openSales, turningPoints } from '#src/domain/sales.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { Redirect } from './manifest.ts';
import type { Edition, Page } from './page.ts';
import { planPages } from './plan.ts';
import { routes, type Route } from './routes.ts';
import { urlBuilder, type UrlBuilder } from './urls.ts';

const GENERAL_PAGES = ['sale', 'sale-new-design'] as const;

/** A general page leads only to a sale that is running, and any other only to a general one, so none can loop. */
function destination(page: Page, snapshot: Snapshot, url: UrlBuilder, moment: number): string | undefined {
  if (snapshot.sales.some((sale) => sale.slug === page.params.sale && isRunning(sale, moment)))
    return undefined;
  const running = openSales(snapshot).find((sale) => isRunning(sale, moment));
  if (!running) return url('courses');
  return GENERAL_PAGES.some((route) => route === page.route)
    ? url('sale-sale', { sale: running.slug })
    : url('sale');
}

type Rule = Omit<Redirect, 'from'>;

function rulesOf({ settings, snapshot }: Edition, page: Page): Rule[] {
  const url = urlBuilder(settings.locale);
  const changes = turningPoints(snapshot.sales)
    .map((moment) => ({ moment, to: destination(page, snapshot, url, moment) }))
    .filter(({ to }, index, all) => index === 0 || to !== all[index - 1]?.to);

  return changes.flatMap(({ moment, to }, index): Rule[] => {
    const next = changes[index + 1];
    const startDate = new Date(moment).toISOString();
    const endDate = next && new Date(next.moment - 1).toISOString();
    return to ? [{ to, status: 302, startDate, endDate }] : [];
  });
}

/** A long sale has dozens of pages under each route, and they all lead the same way. */
const knownRules = memo<Rule[]>();

export function redirectsOfSalePage(edition: Edition, page: Page): Redirect[] {
  const key = `${edition.settings.locale} ${page.route} ${page.params.sale}`;
  const rules = knownRules(edition.snapshot.sales, key, () => rulesOf(edition, page));
  return rules.map((rule) => ({ from: page.path, ...rule }));
}

export function saleRedirects(edition: Edition): Redirect[] {
  const url = urlBuilder(edition.settings.locale);
  const table = Object.fromEntries(Object.entries<Route>(routes).filter(([, route]) => route.showsSale));
  const unbuilt = openSales(edition.snapshot).length ? [] : GENERAL_PAGES;
  return [
    ...unbuilt.map((route): Redirect => ({ from: url(route), to: url('courses'), status: 302 })),
    ...planPages(edition, [], table).flatMap((page) => redirectsOfSalePage(edition, page)),
  ];
}
