import type { Period } from '#src/domain/sales.ts';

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

/** A page's file in a build, which is how static hosts find it. */
export function pageFile(path: string): string {
  return `${path === '/' ? '/index' : decodeURI(path)}.html`;
}

/** The address of any file of a build, given with its leading slash and percent escapes. */
export function addressOf(file: string): string {
  return file.replace(/^\/index\.html$/, '/').replace(/\.html$/, '');
}
