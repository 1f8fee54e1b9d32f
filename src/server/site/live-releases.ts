import type { CountryCode } from '#src/domain/countries.ts';
import type { Paths } from '#src/settings/paths.ts';
import type { Log } from '../log.ts';
import { keptReleaseIds } from './release-files.ts';
import { Release } from './release.ts';

export const RECHECK_MS = 100;

/** Each country's live release, following what any process publishes. */
export class LiveReleases {
  readonly #paths: Paths;
  readonly #log: Log;
  readonly #known = new Map<CountryCode, { release: Release | undefined; checkedAt: number }>();

  constructor(paths: Paths, log: Log) {
    this.#paths = paths;
    this.#log = log;
  }

  of(country: CountryCode): Release | undefined {
    const known = this.#known.get(country);
    if (known && performance.now() - known.checkedAt < RECHECK_MS) return known.release;

    let release = known?.release;
    try {
      const folder = this.#paths.releases(country);
      const [id, ...earlier] = keptReleaseIds(folder);
      if (id && id !== release?.id) release = new Release(folder, id, earlier);
    } catch (err) {
      this.#log.error({ err, country }, 'release unreadable; keeping the one in memory');
    }
    this.#known.set(country, { release, checkedAt: performance.now() });
    return release;
  }
}
