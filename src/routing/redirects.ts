import type { Locale } from '#src/domain/countries.ts';
import { blockPageAt, pageUrl as urlOfPage } from './block-pages.ts';
import { articlesOf } from './blog.ts';
import { hostRedirects, type HostRedirects } from './host-files.ts';
import { fillPath, urlBuilder, type UrlBuilder } from './urls.ts';
import { memo } from '#src/domain/memo.ts';
import { isRunning, openSales, turningPoints, type Period } from '#src/domain/sales.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { Redirect } from './manifest.ts';
import { planPages, type Page, type SiteContent } from './plan.ts';
import { routes, type Route } from './routes.ts';

const GENERAL_PAGES = ['sale', 'sale-new-design'] as const;

/**
 * Where a sale's page leads while its sale is not running. A general page leads only to a running
 * sale, and any other only to a general page, so none can loop.
 */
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

/** Where an address leads may change only as one of the periods starts or ends. */
function rulesOf(periods: Period[], leadsTo: (moment: number) => string | undefined): Rule[] {
  const changes = turningPoints(periods)
    .map((moment) => ({ moment, to: leadsTo(moment) }))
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

export function redirectsOfSalePage(content: SiteContent, page: Page): Redirect[] {
  const key = `${content.settings.locale} ${page.route} ${page.params.sale}`;
  const { snapshot, settings } = content;
  const rules = knownRules(snapshot.sales, key, () => {
    const url = urlBuilder(settings.locale);
    return rulesOf(snapshot.sales, (moment) => destination(page, snapshot, url, moment));
  });
  return rules.map((rule) => ({ from: page.path, ...rule }));
}

export function saleRedirects(content: SiteContent): Redirect[] {
  const url = urlBuilder(content.settings.locale);
  const table = Object.fromEntries(Object.entries<Route>(routes).filter(([, route]) => route.showsSale));
  const unbuilt = openSales(content.snapshot).length ? [] : GENERAL_PAGES;
  return [
    ...unbuilt.map((route): Redirect => ({ from: url(route), to: url('courses'), status: 302 })),
    ...planPages(content, [], table).flatMap((page) => redirectsOfSalePage(content, page)),
  ];
}

/** Where a page of blocks leads before its start and after its end. Never to one that is closed too, so none can loop. */
export function redirectsOfBlockPage({ settings, snapshot }: SiteContent, page: Page): Redirect[] {
  const own = blockPageAt(snapshot, page);
  if (!own) return [];
  const url = urlBuilder(settings.locale);
  // Someone who was filling in the form at the end is still thanked.
  const period = page.route === 'page-thankyou' ? { startDate: own.startDate } : own;
  const next = snapshot.pages.filter(
    (each) => urlOfPage(url, each) === own.afterEnd?.replace(/\/?([?#].*)?$/, ''),
  );
  const leadsTo = (moment: number): string | undefined => {
    if (isRunning(period, moment)) return undefined;
    const hasBegun = isRunning({ startDate: own.startDate }, moment);
    return (hasBegun && next.every((each) => isRunning(each, moment)) && own.afterEnd) || url('home');
  };
  return rulesOf([period, ...next], leadsTo).map((rule) => ({ from: page.path, ...rule }));
}

/** The rules that may hold for an address that is a page. */
export function timedRedirects(content: SiteContent): Redirect[] {
  const table = { page: routes.page, 'page-thankyou': routes['page-thankyou'] };
  const ofPages = planPages(content, [], table).flatMap((page) => redirectsOfBlockPage(content, page));
  return [...saleRedirects(content), ...ofPages];
}

/** Addresses are matched as sent: browsers write percent escapes in upper case, WordPress in lower. */
function blogRedirects({ settings, snapshot }: SiteContent): Redirect[] {
  const url = urlBuilder(settings.locale);
  return articlesOf(snapshot).flatMap(({ slug, formerSlug }) => {
    if (!formerSlug || !settings.blog.withBlog) return [];
    const former = url('blog-slug', { slug: formerSlug });
    const spellings = new Set([former, former.replace(/%../g, (escape) => escape.toLowerCase())]);
    return [...spellings].map((from): Redirect => ({ from, to: url('blog-slug', { slug }), status: 301 }));
  });
}

/** Mail about an event leads to the list, which goes with the last event. */
function eventRedirects({ settings, snapshot }: SiteContent): Redirect[] {
  if (!settings.withWebinars || snapshot.events.length) return [];
  const url = urlBuilder(settings.locale);
  return [url('webinars'), url('eventos')].map((from) => ({ from, to: url('home'), status: 302 }));
}

/** The editors' own, and those of the legal documents that are pages. */
function writtenRedirects({ settings, snapshot }: SiteContent): Redirect[] {
  const { locale, documents } = settings;
  const ofDocuments = Object.values(documents).flatMap((document) =>
    document?.page ? { from: document.link, page: document.page, link: undefined, permanent: false } : [],
  );
  return [...snapshot.redirects, ...ofDocuments].flatMap(
    ({ from, page: key, link, permanent }): Redirect[] => {
      const page = snapshot.pages.find((each) => each.key === key);
      const to = page ? urlOfPage(urlBuilder(locale), page) : link;
      return to ? [{ from: fillPath(from, locale), to, status: permanent ? 301 : 302, isWritten: true }] : [];
    },
  );
}

function rewritesOf(locale: Locale): Redirect[] {
  return Object.values<Route>(routes).flatMap(({ path, alsoAt }): Redirect[] =>
    alsoAt ? [{ from: fillPath(alsoAt, locale), to: fillPath(path, locale), status: 200 }] : [],
  );
}

export function redirectsOf({ settings, snapshot, moved = [] }: SiteContent): Redirect[] {
  const { locale } = settings;
  const url = urlBuilder(locale);
  return [
    ...writtenRedirects({ settings, snapshot }),
    { from: fillPath('/index1', locale), to: url('home'), status: 301 },
    { from: fillPath('/course-page', locale), to: url('courses'), status: 301 },
    ...snapshot.courses.map(({ id, slug, pageUrl }): Redirect => ({
      from: url('course', { slug: String(id) }),
      to: pageUrl ?? url('course', { slug }),
      status: 302,
      addsReferrer: true,
    })),
    ...blogRedirects({ settings, snapshot }),
    ...timedRedirects({ settings, snapshot }),
    ...eventRedirects({ settings, snapshot }),
    ...rewritesOf(locale),
    ...moved,
  ];
}

export function hostRedirectsOf(content: SiteContent, pages: Page[]): HostRedirects {
  const paths = pages.filter(({ route }) => route !== 'not-found').map(({ path }) => path);
  // A page wins over a redirect, which on Cloudflare it would not.
  const built = new Set(paths);
  const rules = redirectsOf(content).filter(({ from, isWritten }) => !(isWritten && built.has(from)));
  return hostRedirects(rules, paths, content.settings.locale);
}
