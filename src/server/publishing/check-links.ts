import type { BuiltPages } from '#src/build/page-contents.ts';
import { COLLECTIONS } from '#src/content/collections/index.ts';
import { settings } from '#src/content/collections/settings.ts';
import { isRecord, textsIn } from '#src/content/localise.ts';
import { fieldName } from '#src/content/problems.ts';
import type { SiteContent } from '#src/routing/plan.ts';
import type { Release } from '../site/release.ts';
import { located } from './differences.ts';
import type { Finding, Place } from './findings.ts';

/** The snapshot's fields that an editor knows by another name. */
const EDITORS_NAMES: Record<string, string> = { descriptionHtml: 'body', html: 'body', seoHtml: 'seoText' };

function namedItems(part: string, content: unknown): [name: string, item: unknown][] {
  if (part === 'copy') return Object.entries(content as object);
  return [content].flat().map((item) => {
    const name = isRecord(item) ? (item.name ?? item.title) : undefined;
    return [typeof name === 'string' ? name : part, item];
  });
}

/** What staff call the field, and the page if it is in one. */
function staffWords(part: string, name: string, path: PropertyKey[]): Pick<Place, 'label' | 'title'> {
  const collection = [...COLLECTIONS, settings].find((each) => each.name === (part === 'copy' ? name : part));
  const way = path.map((step) => (typeof step === 'number' ? { item: String(step + 1) } : String(step)));
  const { label } = located(way, collection?.fields ?? {});
  if (part !== 'copy' || !collection) return { label };
  return { label, title: { 'pt-br': collection.label.pt, 'es-mx': collection.label.es } };
}

/** The item and field in which a link was written, unless a template made it. */
function placeOf(link: string, { settings: own, snapshot }: SiteContent): Place | undefined {
  const items = [
    ...Object.entries(snapshot).flatMap(([part, content]) =>
      namedItems(part, content).map(([name, item]) => ({ part, name, item })),
    ),
    { part: 'settings', name: `${own.code}.yaml`, item: own },
  ];
  const href = `href="${link.replaceAll('&', '&amp;')}"`;
  for (const { part, name, item } of items) {
    const { path } = textsIn(item).find(({ value }) => value === link || value.includes(href)) ?? {};
    if (!path) continue;
    const field = fieldName(path.map((key) => EDITORS_NAMES[String(key)] ?? key));
    return { part, name, field, ...staffWords(part, name, path) };
  }
  return undefined;
}

const MAX_REPORTED = 20;
const MAX_HOPS = 5;
const ANSWERED_BY_THE_SERVER = /^\/(api\/|healthz$)/;

function leadsSomewhere(release: Release, origin: string, address: URL | null, hops = 0): boolean {
  if (!address || hops > MAX_HOPS) return false;
  const { pathname } = address;
  if (address.origin !== origin || release.files.has(pathname) || ANSWERED_BY_THE_SERVER.test(pathname))
    return true;

  const redirect = release.router.ruleFor(pathname, Date.now());
  return redirect !== undefined && leadsSomewhere(release, origin, URL.parse(redirect.to, origin), hops + 1);
}

/** The links within the site that the release would answer with a 404. Links to other sites are not tried. */
export function brokenLinks(release: Release, pages: BuiltPages, content: SiteContent): Finding[] {
  const { origin } = content.settings;
  const tried = new Set<string>();
  const broken: { link: string; page: string }[] = [];

  const redirects = content.snapshot.redirects.map(
    ({ from, link }) => [from, { links: link ? [link] : [] }] as const,
  );

  for (const [page, { links }] of [...Object.entries(pages), ...redirects]) {
    for (const link of links) {
      // Only a relative link means something else on each page.
      const key = /^(\/|https?:|mailto:|tel:)/.test(link) ? link : `${page} ${link}`;
      if (tried.has(key)) continue;
      tried.add(key);
      if (!leadsSomewhere(release, origin, URL.parse(link, origin + page))) broken.push({ link, page });
    }
  }
  return [...Map.groupBy(broken, ({ link }) => link).values()]
    .flatMap((same) => same.slice(0, 1))
    .slice(0, MAX_REPORTED)
    .map(({ link, page }) => ({ code: 'brokenLink', link, page, place: placeOf(link, content) }));
}
