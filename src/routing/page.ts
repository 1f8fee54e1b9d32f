import type { Snapshot } from '#src/content/snapshot.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Redirect } from './manifest.ts';
import type { RouteName } from './routes.ts';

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
  /** This page in each country that has it, its own included. */
  alternates: Alternate[];
}

/** All that a build is made from, besides Vereda's own code. */
export interface SitePlan extends SiteContent {
  pages: Page[];
}
