import { languageTag } from '#src/domain/countries.ts';
import type { Alternate, Page, SiteContent } from './page.ts';
import { routes, type Route, type RouteName } from './routes.ts';
import { fillPath, pagedPath } from './urls.ts';
import { variantsOf, type Variant } from './variants.ts';

interface GuardContext extends SiteContent {
  route: Route;
  variant: Variant;
  alternatesOf: (page: Page) => Alternate[];
}

/** A guard completes a page, or returns nothing to leave it out of the build. */
type Guard = (page: Page, context: GuardContext) => Page | undefined;

/** The sample's courses have no lessons, and lead to a page that says so. */
export function isInSampleClassroom({ studyUrl }: { studyUrl?: string | undefined }): boolean {
  return Boolean(studyUrl?.startsWith('/') && studyUrl.includes(routes['sample-classroom'].path));
}

const guards: Record<string, Guard> = {
  'page-guard': (page, { route: { show = 'all', doNotShow = [] }, settings: { code }, variant }) => {
    const isAllowed = (show === 'all' || show.includes(code)) && !doNotShow.includes(code);
    return isAllowed && (variant.isValid?.() ?? true) ? page : undefined;
  },
  blog: (page, { settings }) => (settings.blog.withBlog ? page : undefined),
  events: (page, { settings }) => (settings.withWebinars ? page : undefined),
  support: (page, { settings }) => (settings.supportWidget ? page : undefined),
  'sample-classroom': (page, { snapshot }) => (snapshot.courses.some(isInSampleClassroom) ? page : undefined),
  landing: (page, { route }) => ({ ...page, isLandingPage: route.isLandingPage ?? false }),
  alternates: (page, { alternatesOf }) => ({ ...page, alternates: alternatesOf(page) }),
  language: (page, { settings, variant }) => ({
    ...page,
    name: `${variant.name ?? page.route}___${settings.locale}`,
    language: languageTag(settings),
  }),
};

const ON_EVERY_ROUTE = ['page-guard', 'landing', 'alternates', 'language'];

function runGuards(page: Page, context: GuardContext): Page | undefined {
  const chain = [...ON_EVERY_ROUTE, ...(context.route.guards ?? [])].map((name) => {
    const guard = guards[name];
    if (!guard) throw new Error(`Unknown middleware ${name}`);
    return guard;
  });
  return chain.reduce<Page | undefined>((passed, guard) => passed && guard(passed, context), page);
}

type RouteTable = Partial<Record<RouteName, Route>>;

function pagesOf(
  content: SiteContent,
  table: RouteTable,
  alternatesOf: GuardContext['alternatesOf'],
): Page[] {
  return (Object.entries(table) as [RouteName, Route][]).flatMap(([name, route]) =>
    variantsOf(name, content.snapshot).flatMap((variant) => {
      const { params = {}, ids = [], pageCount = 1, aliasOf, isEmpty } = variant;
      const path = fillPath(route.path, content.settings.locale, params);
      const canonical =
        aliasOf && !isEmpty ? fillPath(routes[aliasOf].path, content.settings.locale, params) : undefined;

      return Array.from({ length: pageCount }, (_, index) => index + 1).flatMap((pageNumber) => {
        const page: Page = {
          route: name,
          name,
          identity: [aliasOf ?? name, ...ids, pageNumber].join('/'),
          path: pagedPath(path, pageNumber),
          params,
          pageNumber,
          language: content.settings.locale,
          isLandingPage: false,
          isIndexable: !route.noindex && !canonical && !isEmpty,
          aliasOf: canonical && pagedPath(canonical, pageNumber),
          experiment: route.experiment,
          alternates: [],
        };
        return runGuards(page, { ...content, route, variant, alternatesOf }) ?? [];
      });
    }),
  );
}

/** A page's identity and its address in one country. */
export type PageAddress = [identity: string, alternate: Alternate];

export function addressesOf(content: SiteContent, table: RouteTable = routes): PageAddress[] {
  const { code, origin } = content.settings;
  return pagesOf(content, table, () => [])
    .filter(({ isIndexable }) => isIndexable)
    .map(({ identity, language, path }) => [
      identity,
      { country: code, languageTag: language, url: origin + path },
    ]);
}

export function planPagesAmong(
  content: SiteContent,
  addresses: PageAddress[],
  table: RouteTable = routes,
): Page[] {
  const byIdentity = Map.groupBy(addresses, ([identity]) => identity);
  return pagesOf(
    content,
    table,
    ({ identity }) => byIdentity.get(identity)?.map(([, alternate]) => alternate) ?? [],
  );
}

/** Every page that a country has. The other countries give the pages their alternates. */
export function planPages(
  content: SiteContent,
  everyCountry: SiteContent[],
  table: RouteTable = routes,
): Page[] {
  const addresses = everyCountry.flatMap((other) => addressesOf(other, table));
  return planPagesAmong(content, addresses, table);
}
