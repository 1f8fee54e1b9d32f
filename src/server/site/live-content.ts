import { existsSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { lookup } from 'mrmime';
import { isMediaFile } from '#src/content/media/names.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import { readSnapshotFile, snapshotFile } from '#src/content/store.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Paths } from '#src/settings/paths.ts';
import type { Log } from '../log.ts';
import { keptReleaseIds, Release } from './release.ts';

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

  /** A release names its files by their source's hash too, and has a photo in several sizes. */
  mediaFile(country: CountryCode, name: string): { path: string; type: string } | undefined {
    if (!isMediaFile(name)) return undefined;
    const release = this.#releases?.of(country);
    if (!release) {
      const path = join(this.#paths.snapshot(country), 'media', name);
      return existsSync(path) ? { path, type: lookup(name) ?? '' } : undefined;
    }
    const [largest] = [...release.files]
      .filter(([path]) => basename(path).startsWith(parse(name).name) && !path.endsWith('.avif'))
      .map(([, file]) => file)
      .sort((a, b) => b.size - a.size);
    return largest && { path: release.pathOnDisk(largest), type: largest.type };
  }
}
