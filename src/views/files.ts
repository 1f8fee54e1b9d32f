/** The files of a site that are not pages. */
import { getRssString } from '@astrojs/rss';
import { CATALOGUE_INDEX_PATH, saleIndexPath } from '#src/contracts/catalogue.ts';
import { EVENT_INDEX_PATH } from '#src/contracts/events.ts';
import type { NamedPhoneCountry } from '#src/contracts/phone-countries.ts';
import type { PostEntry } from '#src/contracts/visits.ts';
import { languageTag } from '#src/domain/countries.ts';
import { formatDate } from '#src/domain/dates.ts';
import { isRunning } from '#src/domain/sales.ts';
import { blogMessages } from '#src/i18n/messages/blog.ts';
import { PHONE_COUNTRIES } from '#src/phones/countries.ts';
import { blockPageAt } from '#src/routing/block-pages.ts';
import { feedUrl, postUrl } from '#src/routing/blog.ts';
import { OVERFLOW_REDIRECTS_PATH } from '#src/routing/host-files.ts';
import { hostRedirectsOf } from '#src/routing/redirects.ts';
import { listedEvents } from './event-list.ts';
import { imageSource } from './media.ts';
import { cardOf } from './price.ts';
import { saleListings } from './sale.ts';
import type { WholeSite } from './site.ts';

const SITEMAP_URLS = 50_000;
const FEED_POSTS = 50;
const LATEST_POSTS = 24;
const POST_CARD_WIDTH = 600;

/** A list as its filters read it: each item's facets, and its card, which is rendered from `props`. */
export interface CardIndex {
  card: 'CourseCard' | 'SaleCard' | 'EventCard';
  items: { facets: object; props: object }[];
}

export interface Cards {
  card: CardIndex['card'];
  props: object[];
}

export function indexJson({ items }: CardIndex, cards: (string | undefined)[]): string {
  return JSON.stringify(items.map(({ facets }, position) => ({ ...facets, html: cards[position] })));
}

/** By their addresses. */
export function cardIndexes(site: WholeSite): Record<string, CardIndex> {
  const courses = site.listings.map(({ course, facets }) => ({
    facets,
    props: { course: cardOf(site, course) },
  }));
  const events = listedEvents(site).map(({ event, ...facets }) => ({ facets, props: { event } }));
  const indexes: Record<string, CardIndex> = {
    [CATALOGUE_INDEX_PATH]: { card: 'CourseCard', items: courses },
    [EVENT_INDEX_PATH]: { card: 'EventCard', items: events },
  };
  for (const sale of site.snapshot.sales)
    indexes[saleIndexPath(sale.slug)] = { card: 'SaleCard', items: saleListings(site, sale) };
  return indexes;
}

/** The addresses are percent-encoded already, and have no query. */
function sitemapXml(root: 'urlset' | 'sitemapindex', urls: string[]): string {
  const tag = root === 'urlset' ? 'url' : 'sitemap';
  const entries = urls.map((url) => `<${tag}><loc>${url}</loc></${tag}>\n`).join('');
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</${root}>\n`;
}

function sitemaps({ pages, snapshot, now, settings: { origin } }: WholeSite): Record<string, string> {
  const urls = pages
    .filter((page) => page.isIndexable && isRunning(blockPageAt(snapshot, page) ?? {}, now))
    .map(({ path }) => origin + path);
  const files: Record<string, string> = {};
  for (let part = 0; urls.length; part++)
    files[`/sitemap-${part}.xml`] = sitemapXml('urlset', urls.splice(0, SITEMAP_URLS));
  const parts = Object.keys(files).map((path) => origin + path);
  return { ...files, '/sitemap-index.xml': sitemapXml('sitemapindex', parts) };
}

function feed({ settings, snapshot, copy, locale, url }: WholeSite): Promise<string> {
  return getRssString({
    title: blogMessages(locale).feedTitle(copy.school.name),
    description: copy.blog.meta.description,
    site: settings.origin + url('blog'),
    trailingSlash: false,
    customData: `<language>${languageTag(settings)}</language>`,
    items: snapshot.posts.slice(0, FEED_POSTS).map((post) => ({
      title: post.title,
      description: post.description,
      link: new URL(postUrl(url, post), settings.origin).href,
      pubDate: new Date(post.created),
    })),
  });
}

function latestPosts({ settings, snapshot, url }: WholeSite): PostEntry[] {
  const whole = (address: string): string => new URL(address, settings.origin).href;
  return snapshot.posts.slice(0, LATEST_POSTS).map((post) => {
    const article = 'slug' in post ? post : undefined;
    const picture = article?.shareCard ?? post.cover;
    return {
      slug: article?.slug,
      link: whole(postUrl(url, post)),
      created: post.created,
      date: formatDate(post.created, settings.timeZone),
      og_title: post.title,
      og_description: post.description,
      og_image: picture ? [{ url: whole(imageSource(picture, POST_CARD_WIDTH).src) }] : [],
    };
  });
}

function phoneCountries({ locale }: WholeSite): NamedPhoneCountry[] {
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  return [...PHONE_COUNTRIES.values()]
    .filter(({ dialCode }) => dialCode)
    .map((country) => ({ ...country, name: names.of(country.id.toUpperCase()) ?? country.id }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
}

/** The text of each file that needs no template, by its address. */
export async function textFiles(site: WholeSite): Promise<Record<string, string>> {
  return {
    ...sitemaps(site),
    // `noindex` pages are not disallowed: a crawler must be able to fetch one to see the mark.
    '/robots.txt': `User-agent: *\nDisallow: /api/\n\nSitemap: ${site.settings.origin}/sitemap-index.xml\n`,
    '/data/posts.json': JSON.stringify(latestPosts(site)),
    '/data/phone-countries.json': JSON.stringify(phoneCountries(site)),
    [OVERFLOW_REDIRECTS_PATH]: JSON.stringify(hostRedirectsOf(site, site.pages).overflow),
    ...(site.routes.includes('blog') && { [feedUrl(site.url)]: await feed(site) }),
  };
}
