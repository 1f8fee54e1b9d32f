import { runGuards, type GuardContext } from './guards.ts';
import type { Alternate, Edition, Page } from './page.ts';
import { routes, type Route, type RouteName } from './routes.ts';
import { fillPath, pagedPath } from './urls.ts';
import { variantsOf } from './variants.ts';

type RouteTable = Partial<Record<RouteName, Route>>;

function pagesOf(edition: Edition, table: RouteTable, alternatesOf: GuardContext['alternatesOf']): Page[] {
  return (Object.entries(table) as [RouteName, Route][]).flatMap(([name, route]) =>
    variantsOf(name, edition.snapshot).flatMap((variant) => {
      const { params = {}, ids = [], pageCount = 1, aliasOf } = variant;
      const path = fillPath(route.path, edition.settings.locale, params);
      const canonical = aliasOf && fillPath(routes[aliasOf].path, edition.settings.locale, params);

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
          isIndexable: !route.noindex && !canonical,
          aliasOf: canonical && pagedPath(canonical, pageNumber),
          experiment: route.experiment,
          alternates: [],
        };
        return runGuards(page, { ...edition, route, variant, alternatesOf }) ?? [];
      });
    }),
  );
}

/** Every page that a country has. The other countries' editions give the pages their alternates. */
export function planPages(edition: Edition, everyEdition: Edition[], table: RouteTable = routes): Page[] {
  const alternates = new Map<string, Alternate[]>();
  for (const other of everyEdition) {
    const { code, origin } = other.settings;
    for (const { identity, language, path, aliasOf } of pagesOf(other, table, () => [])) {
      if (aliasOf) continue;
      const alternate = { country: code, languageTag: language, url: origin + path };
      alternates.set(identity, [...(alternates.get(identity) ?? []), alternate]);
    }
  }
  return pagesOf(edition, table, ({ identity }) => alternates.get(identity) ?? []);
}
