import type { Locale } from '#src/domain/countries.ts';
import type { Period } from '#src/domain/sales.ts';
import { blogRedirects } from './blog.ts';
import { hostRedirects, type HostRedirects } from './host-files.ts';
import type { Edition, Page } from './page.ts';
import { routes, type Route } from './routes.ts';
import { saleRedirects } from './sales.ts';
import { fillPath, urlBuilder } from './urls.ts';

export const MANIFEST_FILE = 'vereda-manifest.json';

/** With dates, it holds only between them, and even for a path that is a page. */
export interface Redirect extends Period {
  from: string;
  to: string;
  /** 200 is a rewrite: the page at `to` answers, and the address stays. */
  status: 200 | 301 | 302;
  /** Adds the page that the visitor came from as `referrer`. */
  addsReferrer?: boolean;
}

/** What a build tells its host beyond its files. */
export interface SiteManifest {
  contentSecurityPolicy: string;
  /** A path that exists only under this prefix redirects there. */
  localePrefix: string;
  redirects: Redirect[];
}

function rewritesOf(locale: Locale): Redirect[] {
  return Object.values<Route>(routes).flatMap(({ path, alsoAt }): Redirect[] =>
    alsoAt ? [{ from: fillPath(alsoAt, locale), to: fillPath(path, locale), status: 200 }] : [],
  );
}

export function redirectsOf({ settings, snapshot, moved = [] }: Edition): Redirect[] {
  const { locale } = settings;
  const url = urlBuilder(locale);
  return [
    { from: fillPath('/index1', locale), to: url('home'), status: 301 },
    { from: fillPath('/course-page', locale), to: url('courses'), status: 301 },
    ...snapshot.courses.map(({ id, slug, pageUrl }): Redirect => ({
      from: url('course', { slug: String(id) }),
      to: pageUrl ?? url('course', { slug }),
      status: 302,
      addsReferrer: true,
    })),
    ...blogRedirects({ settings, snapshot }),
    ...saleRedirects({ settings, snapshot }),
    ...rewritesOf(locale),
    ...moved,
  ];
}

export function hostRedirectsOf(edition: Edition, pages: Page[]): HostRedirects {
  const paths = pages.filter(({ route }) => route !== 'not-found').map(({ path }) => path);
  return hostRedirects(redirectsOf(edition), paths, edition.settings.locale);
}
