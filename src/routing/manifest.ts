import type { Goal } from '#src/domain/experiments.ts';
import { isRunning, type Period } from '#src/domain/sales.ts';
import { respell } from './mangled.ts';

export const MANIFEST_FILE = 'vereda-manifest.json';

/** With dates, it holds only between them, and even for a path that is a page. */
export interface Redirect extends Period {
  from: string;
  to: string;
  /** 200 is a rewrite: the page at `to` answers, and the address stays. */
  status: 200 | 301 | 302;
  /** Adds the page that the visitor came from as `referrer`. */
  addsReferrer?: boolean;
  /** An editor wrote it, so it goes when they delete it. */
  isWritten?: boolean;
}

export interface PageVersion {
  letter: string;
  key: string;
  title: string;
  /** Of its built file. The original's is the address that visitors see. */
  path: string;
}

/** One page's test in one country. */
export interface Experiment {
  /** The digest of its versions, so that results from different content never mix. */
  id: string;
  /** As `?ab=` names it. */
  name: string;
  goal: Goal;
  versions: [original: PageVersion, ...variants: PageVersion[]];
}

/** What a build tells its host beyond its files. */
export interface SiteManifest {
  contentSecurityPolicy: string;
  /** A path that exists only under this prefix redirects there. */
  localePrefix: string;
  redirects: Redirect[];
  /** Earlier versions of Vereda wrote none. */
  experiments?: Experiment[];
}

/** A page's file in a build, which is how static hosts find it. */
export function pageFile(path: string): string {
  return `${path === '/' ? '/index' : decodeURI(path)}.html`;
}

/** The address of any file of a build, given with its leading slash and percent escapes. */
export function addressOf(file: string): string {
  return file.replace(/^\/index\.html$/, '/').replace(/\.html$/, '');
}

export function isTimed({ startDate, endDate }: Redirect): boolean {
  return Boolean(startDate ?? endDate);
}

export function patternOf({ from }: Redirect): RegExp {
  return new RegExp(`^${from.replace(':id', '[^/]+')}$`);
}

/** Follows a manifest's rules, for the server and for development alike. */
export class Router {
  readonly #prefix: string;
  readonly #hasFile: (path: string) => boolean;
  readonly #rules: Map<string, Redirect[]>;
  readonly #rewrites: [RegExp, Redirect][];

  constructor(
    { localePrefix, redirects }: Pick<SiteManifest, 'localePrefix' | 'redirects'>,
    hasFile: (path: string) => boolean,
  ) {
    this.#prefix = localePrefix;
    this.#hasFile = hasFile;
    this.#rules = Map.groupBy(
      redirects.filter(({ status }) => status !== 200),
      ({ from }) => from,
    );
    this.#rewrites = redirects.filter(({ status }) => status === 200).map((rule) => [patternOf(rule), rule]);
  }

  /** The rule that answers a path at this moment. Undefined when the path is a file, or leads nowhere. */
  ruleFor(path: string, now: number): Redirect | undefined {
    if (this.#hasFile(path))
      return this.#rules.get(path)?.find((rule) => isTimed(rule) && isRunning(rule, now));

    // Repeated slashes go too: "//host" in a Location header would leave the site.
    const tidy = path.replace(/\/{2,}/g, '/').replace(/(.)\/$/, '$1');
    const moveTo = (to: string): Redirect => ({ from: path, to, status: 301 });
    const { spellings, tail } = respell(tidy);

    // In one step, even when spelling, slash and prefix are all wrong.
    for (const spelling of new Set([tidy, ...spellings])) {
      const rest = spelling === tidy ? '' : tail;
      for (const candidate of [spelling, this.#prefix + spelling.replace(/^\/$/, '')]) {
        if (this.#hasFile(candidate)) return moveTo(candidate + rest);
        const listed = this.#rules.get(candidate)?.find((rule) => isRunning(rule, now));
        if (listed) return rest ? moveTo(candidate + rest) : listed;
        // An id can be anything, so it would take in the full stop after it.
        if (!spellings.includes(spelling)) continue;
        const [, rewrite] = this.#rewrites.find(([pattern]) => pattern.test(candidate)) ?? [];
        if (rewrite) return candidate === path ? rewrite : moveTo(candidate + rest);
      }
    }
    return tidy === path ? undefined : moveTo(tidy);
  }
}
