import type { Snapshot } from '#src/content/snapshot.ts';
import { languageTag, type CountryCode } from '#src/domain/countries.ts';
import { letterAt } from '#src/domain/experiments.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { blockPageAt } from './block-pages.ts';
import type { Redirect } from './manifest.ts';
import { routes, type Route, type RouteName } from './routes.ts';
import { testName, variantPath, variantsOfPage } from './tested-pages.ts';
import { fillPath, pagedPath } from './urls.ts';
import { variantsOf, type Variant } from './variants.ts';

/** A country's settings and snapshot, which decide the pages that it has. */
export interface SiteContent {
  settings: CountrySettings;
  snapshot: Snapshot;
  /** Where the addresses of earlier releases lead now. */
  moved?: Redirect[] | undefined;
}

export interface Alternate {
  country: CountryCode;
  languageTag: string;
  url: string;
}

/** One page of one country's build. */
export interface Page {
  route: RouteName;
  /** The route's name with its locale suffix, as analytics sees it. */
  name: string;
  /** The same for a page in every country, whatever its slugs are there. */
  identity: string;
  path: string;
  params: Record<string, string>;
  pageNumber: number;
  language: string;
  isLandingPage: boolean;
  isIndexable: boolean;
  /** Set on a second address of a page, which search engines are sent on from. */
  aliasOf: string | undefined;
  experiment: string | undefined;
  /** Set on the file of a variant, which is drawn as if it were at its original's address. */
  variant?: { key: string; shownAs: Pick<Page, 'path' | 'isIndexable'> };
  /** This page in each country that has it, its own included. */
  alternates: Alternate[];
}

/** All that a build is made from, besides Vereda's own code. */
export interface SitePlan extends SiteContent {
  pages: Page[];
}

/** The sample's courses have no lessons, and lead to a page that says so. */
export function isInSampleClassroom({ studyUrl }: { studyUrl?: string | undefined }): boolean {
  return Boolean(studyUrl?.startsWith('/') && studyUrl.includes(routes['sample-classroom'].path));
}

/** What a route's `guards` can ask of a country. */
const GUARDS: Record<string, (content: SiteContent) => boolean> = {
  blog: ({ settings }) => settings.blog.withBlog,
  events: ({ settings, snapshot }) => settings.withWebinars && snapshot.events.length > 0,
  sales: ({ snapshot }) => snapshot.sales.length > 0,
  support: ({ settings }) => Boolean(settings.supportWidget),
  uiKit: ({ settings }) => settings.uiKit,
  sample: ({ snapshot }) => snapshot.courses.some(isInSampleClassroom),
};

function isOffered({ show = 'all', doNotShow = [], guards = [] }: Route, content: SiteContent): boolean {
  const { code } = content.settings;
  const verdicts = guards.map((name) => {
    const guard = GUARDS[name];
    if (!guard) throw new Error(`Unknown middleware ${name}`);
    return guard(content);
  });
  return verdicts.every(Boolean) && (show === 'all' || show.includes(code)) && !doNotShow.includes(code);
}

/** The page, followed by its variants. */
function withVariants(snapshot: Snapshot, page: Page): Page[] {
  const entry = page.route === 'page-thankyou' ? undefined : blockPageAt(snapshot, page);
  const variants = entry ? variantsOfPage(snapshot, entry) : [];
  if (!entry || !variants.length) return [page];

  const others = variants.map(({ key, hideMenu }, index): Page => {
    const letter = letterAt(index + 1);
    return {
      ...page,
      path: variantPath(page.path, letter),
      isLandingPage: hideMenu,
      isIndexable: false,
      experiment: `${testName(entry)}_${letter}`,
      variant: { key, shownAs: { path: page.path, isIndexable: page.isIndexable } },
    };
  });
  return [{ ...page, experiment: `${testName(entry)}_${letterAt(0)}` }, ...others];
}

type RouteTable = Partial<Record<RouteName, Route>>;

/** A page's identity and its address in one country. */
export type PageAddress = [identity: string, alternate: Alternate];

export function planPagesAmong(
  content: SiteContent,
  addresses: PageAddress[],
  table: RouteTable = routes,
): Page[] {
  const { settings, snapshot } = content;
  const byIdentity = Map.groupBy(addresses, ([identity]) => identity);

  function pagesOf(name: RouteName, route: Route, variant: Variant): Page[] {
    const { params = {}, ids = [], pageCount = 1, aliasOf, isEmpty } = variant;
    const path = fillPath(route.path, settings.locale, params);
    const canonical =
      aliasOf && !isEmpty ? fillPath(routes[aliasOf].path, settings.locale, params) : undefined;

    return Array.from({ length: pageCount }, (_, index) => {
      const pageNumber = index + 1;
      const identity = [aliasOf ?? name, ...ids, pageNumber].join('/');
      return {
        route: name,
        name: `${variant.name ?? name}___${settings.locale}`,
        identity,
        path: pagedPath(path, pageNumber),
        params,
        pageNumber,
        language: languageTag(settings),
        isLandingPage: route.isLandingPage ?? false,
        isIndexable: !route.noindex && !canonical && !isEmpty,
        aliasOf: canonical && pagedPath(canonical, pageNumber),
        experiment: route.experiment,
        alternates: byIdentity.get(identity)?.map(([, alternate]) => alternate) ?? [],
      };
    });
  }

  return (Object.entries(table) as [RouteName, Route][])
    .filter(([, route]) => isOffered(route, content))
    .flatMap(([name, route]) =>
      variantsOf(name, snapshot).flatMap((variant) => pagesOf(name, { ...route, ...variant.own }, variant)),
    )
    .flatMap((page) => withVariants(snapshot, page));
}

export function addressesOf(content: SiteContent, table: RouteTable = routes): PageAddress[] {
  const { code: country, origin } = content.settings;
  return planPagesAmong(content, [], table)
    .filter(({ isIndexable }) => isIndexable)
    .map(({ identity, language, path }) => [
      identity,
      { country, languageTag: language, url: origin + path },
    ]);
}

/** Every page that a country has. The other countries give the pages their alternates. */
export function planPages(content: SiteContent, everyCountry: SiteContent[], table?: RouteTable): Page[] {
  const addresses = everyCountry.flatMap((other) => addressesOf(other, table));
  return planPagesAmong(content, addresses, table);
}
