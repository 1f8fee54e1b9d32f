import { runGuards, type GuardContext } from './guards.ts';
import type { Alternate, Edition, Page } from './page.ts';
import { routes, type Route, type RouteName } from './routes.ts';
import { fillPath, pagedPath } from './urls.ts';
import { variantsOf } from './variants.ts';

type RouteTable = Partial<Record<RouteName, Route>>;

function pagesOf(edition: Edition, table: RouteTable, alternatesOf: GuardContext['alternatesOf']): Page[] {
  return (Object.entries(table) as [RouteName, Route][]).flatMap(([name, route]) =>
    variantsOf(name, edition.snapshot).flatMap((variant) => {
      const { params = {}, ids = [], pageCount = 1, aliasOf, isEmpty } = variant;
      const path = fillPath(route.path, edition.settings.locale, params);
      const canonical =
        aliasOf && !isEmpty ? fillPath(routes[aliasOf].path, edition.settings.locale, params) : undefined;

      return Array.from({ length: pageCount }, (_, index) => index + 1).flatMap((pageNumber) => {
        const page: Page = {
          route: name,
          name,
          identity: [aliasOf ?? name, ...ids, pageNumber].join('/'),
          path: pagedPath(path, pageNumber),
          params,
          pageNumber,
          language: edition.settings.locale,
          isLandingPage: false,
          isIndexable: !route.noindex && !canonical && !isEmpty,
          aliasOf: canonical && pagedPath(canonical, pageNumber),
          experiment: route.experiment,
          alternates: [],
        };
        return runGuards(page, { ...edition, route, variant, alternatesOf }) ?? [];
      });
    }),
  );
}

/** A page's identity and its address in one country. */
export type Twin = [identity: string, alternate: Alternate];

export function twinsOf(edition: Edition, table: RouteTable = routes): Twin[] {
  const { code, origin } = edition.settings;
  return pagesOf(edition, table, () => [])
    .filter(({ isIndexable }) => isIndexable)
    .map(({ identity, language, path }) => [
      identity,
      { country: code, languageTag: language, url: origin + path },
    ]);
}

export function planPagesAmong(edition: Edition, twins: Twin[], table: RouteTable = routes): Page[] {
  const byIdentity = Map.groupBy(twins, ([identity]) => identity);
  return pagesOf(edition, table, ({ identity }) => byIdentity.get(identity)?.map(([, twin]) => twin) ?? []);
}

/** Every page that a country has. The other countries' editions give the pages their alternates. */
export function planPages(edition: Edition, everyEdition: Edition[], table: RouteTable = routes): Page[] {
  const twins = everyEdition.flatMap((other) => twinsOf(other, table));
  return planPagesAmong(edition, twins, table);
}
