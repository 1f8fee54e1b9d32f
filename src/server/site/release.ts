import { readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { Router, type SiteManifest } from '#src/routing/manifest.ts';
import { undoneMoves } from '#src/routing/moved.ts';
import {
  contentFile,
  isHashedAsset,
  readableRecords,
  readRecord,
  type Encoding,
  type ReleaseFile,
} from './release-files.ts';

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
    return content;
  }

  text(path: string): string {
    const file = this.files.get(path);
    if (!file) throw new Error(`The release has no ${path}`);
    return this.content(file).toString();
  }
}
