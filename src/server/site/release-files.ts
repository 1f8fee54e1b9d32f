/**
 * A country's releases on disk:
 *
 *   current.json      the ids of the kept releases, the live one first
 *   <id>.json         a release: its manifest, and the file behind each address
 *   files/<hash>      contents, shared by releases, each with its .br and .gz
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SiteManifest } from '#src/routing/manifest.ts';

export const ENCODINGS = { br: '.br', gzip: '.gz' } as const;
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

export function keptReleaseIds(folder: string): string[] {
  const pointer = pointerFile(folder);
  return existsSync(pointer) ? (JSON.parse(readFileSync(pointer, 'utf8')) as string[]) : [];
}

export function readRecord(folder: string, id: string): ReleaseRecord {
  return JSON.parse(readFileSync(recordFile(folder, id), 'utf8')) as ReleaseRecord;
}

/** Astro names these files by their content, so they never change. */
export function isHashedAsset(path: string): boolean {
  return path.startsWith('/_astro/');
}
