/**
 * A country's releases on disk:
 *
 *   current.json      which releases are kept, and which of them is live
 *   <id>.json         a release: its manifest, and the file behind each address
 *   files/<hash>      contents, shared by releases, each with its .br and .gz
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { readJsonFile } from '#src/build/files.ts';
import { Router, type Experiment, type SiteManifest } from '#src/routing/manifest.ts';
import { undoneMoves } from '#src/routing/moved.ts';
import { tighten } from './compress.ts';

const ENCODINGS = { br: '.br', gzip: '.gz' } as const;
export type Encoding = keyof typeof ENCODINGS;

export interface ReleaseFile {
  hash: string;
  type: string;
  size: number;
  isCompressed: boolean;
}

export interface ReleaseRecord {
  manifest: SiteManifest;
  files: Record<string, ReleaseFile>;
  /** The hash of the snapshot that it was built from, which is kept with its files but never served. */
  snapshot?: string | undefined;
  /** The settings that it was built with, for staff to compare. The first release of Vereda left them out. */
  settings?: Partial<Record<string, unknown>> | undefined;
  /** The hashes of `_headers` and `_redirects`, which only a deploy needs. */
  hostFiles: Record<string, string>;
}

export interface Pointer {
  live: string | undefined;
  /** The last published first. After a rollback that is not the live one. */
  kept: { id: string; publishedAt: string }[];
}

export function pointerFile(folder: string): string {
  return join(folder, 'current.json');
}

export function recordFile(folder: string, id: string): string {
  return join(folder, `${id}.json`);
}

export function contentFile(folder: string, hash: string, encoding?: Encoding): string {
  return join(folder, 'files', hash + (encoding ? ENCODINGS[encoding] : ''));
}

export function readPointer(folder: string): Pointer {
  const file = pointerFile(folder);
  return existsSync(file) ? readJsonFile(file) : { live: undefined, kept: [] };
}

/** The live one first. */
export function keptReleaseIds(folder: string): string[] {
  const { live, kept } = readPointer(folder);
  return live ? [...new Set([live, ...kept.map(({ id }) => id)])] : [];
}

export function isRolledBack(folder: string): boolean {
  const { live, kept } = readPointer(folder);
  return live !== kept[0]?.id;
}

export function readRecord(folder: string, id: string): ReleaseRecord {
  return readJsonFile(recordFile(folder, id));
}

/** For earlier releases: one that is damaged must not hold up those after it. */
export function readableRecords(folder: string, ids: string[]): ReleaseRecord[] {
  return ids.flatMap((id) => {
    try {
      return readRecord(folder, id);
    } catch (error) {
      if (error instanceof SyntaxError || !existsSync(recordFile(folder, id))) return [];
      throw error;
    }
  });
}

/** Astro names these files by their content, so they never change. */
export function isHashedAsset(path: string): boolean {
  return path.startsWith('/_astro/');
}

const contents = new LRUCache<string, Buffer<ArrayBuffer>>({
  maxSize: 96 * 1024 * 1024,
  sizeCalculation: (content) => content.length || 1,
});

/** A country's live site. Addresses are looked up in a table, so no request can name a path on disk. */
export class Release {
  readonly id: string;
  readonly manifest: SiteManifest;
  readonly files: ReadonlyMap<string, ReleaseFile>;
  readonly router: Router;
  /** By the path of each of their versions. */
  readonly experiments: ReadonlyMap<string, Experiment>;
  readonly snapshotFile: string | undefined;
  readonly #folder: string;

  constructor(folder: string, id: string, earlierIds: string[]) {
    const { manifest, files, snapshot } = readRecord(folder, id);
    const others = readableRecords(folder, earlierIds);
    const undone = others.flatMap((other) => undoneMoves(other.manifest.redirects, (path) => path in files));
    // A page that was open before a publish still asks for its own scripts and images.
    const earlierAssets = others
      .flatMap((other) => Object.entries(other.files))
      .filter(([path]) => isHashedAsset(path));

    this.id = id;
    this.manifest = manifest;
    this.files = new Map([...earlierAssets, ...Object.entries(files)]);
    this.router = new Router({ ...manifest, redirects: [...manifest.redirects, ...undone] }, (path) =>
      this.files.has(path),
    );
    this.experiments = new Map(
      manifest.experiments?.flatMap((each) => each.versions.map(({ path }) => [path, each] as const)),
    );
    this.snapshotFile = snapshot && contentFile(folder, snapshot);
    this.#folder = folder;
  }

  pathOnDisk(file: ReleaseFile, encoding?: Encoding): string {
    return contentFile(this.#folder, file.hash, encoding);
  }

  content(file: ReleaseFile, encoding?: Encoding): Buffer<ArrayBuffer> {
    const key = file.hash + (encoding ?? '');
    let content = contents.get(key);
    if (!content) contents.set(key, (content = readFileSync(this.pathOnDisk(file, encoding))));
    // Not at the first request, since a crawler asks for every page once.
    else if (encoding === 'br' && file.type === 'text/html')
      tighten(content, (best) => contents.set(key, best));
    return content;
  }

  text(path: string): string {
    const file = this.files.get(path);
    if (!file) throw new Error(`The release has no ${path}`);
    return this.content(file).toString();
  }
}
