import { blogRedirects } from './blog.ts';
import { hostRedirects, type HostRedirects } from './host-files.ts';
import type { Edition, Page } from './page.ts';
import { fillPath, urlBuilder } from './urls.ts';

export const MANIFEST_FILE = 'vereda-manifest.json';

export interface Redirect {
  from: string;
  to: string;
  status: 301 | 302;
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

export function redirectsOf({ settings, snapshot }: Edition): Redirect[] {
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
  ];
}

export function hostRedirectsOf(edition: Edition, pages: Page[]): HostRedirects {
  const paths = pages.filter(({ route }) => route !== 'not-found').map(({ path }) => path);
  return hostRedirects(redirectsOf(edition), paths, edition.settings.locale);
}
