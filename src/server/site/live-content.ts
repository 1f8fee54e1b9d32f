import { statSync } from 'node:fs';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Paths } from '#src/settings/paths.ts';
import type { Snapshot } from '#src/snapshot/schema.ts';
import { readSnapshotFile, snapshotFile } from '#src/snapshot/store.ts';
import type { LiveReleases } from './live-releases.ts';

/** The content that each country's pages were built from, so that a page and its checkout never disagree. */
export class LiveContent {
  readonly #paths: Paths;
  readonly #releases: LiveReleases | undefined;
  readonly #known = new Map<CountryCode, { version: string; snapshot: Promise<Snapshot> }>();

  /** Development passes no releases: its pages follow content-cache. */
  constructor(paths: Paths, releases?: LiveReleases) {
    this.#paths = paths;
    this.#releases = releases;
  }

  async of(country: CountryCode): Promise<Snapshot> {
    const released = this.#releases?.of(country)?.snapshotFile;
    const file = released ?? snapshotFile(this.#paths.snapshot(country));
    const version = released ?? String(statSync(file, { throwIfNoEntry: false })?.mtimeMs);

    let known = this.#known.get(country);
    if (known?.version !== version) {
      this.#known.set(country, (known = { version, snapshot: readSnapshotFile(file) }));
      known.snapshot.catch(() => this.#known.delete(country));
    }
    return known.snapshot;
  }
}
