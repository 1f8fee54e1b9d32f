import type { Edition } from './page.ts';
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

export function redirectsOf({ settings: { locale }, snapshot }: Edition): Redirect[] {
  const url = urlBuilder(locale);
  return [
    { from: fillPath('/course-page', locale), to: url('courses'), status: 301 },
    ...snapshot.courses.map(({ id, slug, pageUrl }): Redirect => ({
      from: url('course', { slug: String(id) }),
      to: pageUrl ?? url('course', { slug }),
      status: 302,
      addsReferrer: true,
    })),
  ];
}
