import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';
import pMap from 'p-map';
import writeFileAtomic from 'write-file-atomic';
import { filesUnder } from '#src/content-files/fingerprint.ts';
import { MANIFEST_FILE, type SiteManifest } from '#src/routing/manifest.ts';
import { brotli, gzipped, isCompressible } from './compress.ts';
import {
  contentFile,
  keptReleaseIds,
  pointerFile,
  readRecord,
  recordFile,
  type ReleaseFile,
  type ReleaseRecord,
} from './release-files.ts';

const KEPT_RELEASES = 10;
const HOST_FILES = new Set([MANIFEST_FILE, '_redirects', '_headers']);

function shortHash(content: Uint8Array | string): string {
  return hash('sha256', content).slice(0, 20);
}

/** Percent-encoded, as a browser asks for it. */
function addressOf(file: string): string {
  return encodeURI(`/${file.replaceAll(sep, '/')}`)
    .replace(/^\/index\.html$/, '/')
    .replace(/\.html$/, '');
}

async function store(folder: string, source: string): Promise<ReleaseFile> {
  const content = await readFile(source);
  const type = lookup(source) ?? 'application/octet-stream';
  const file = { hash: shortHash(content), type, size: content.length, isCompressed: isCompressible(type) };
  if (existsSync(contentFile(folder, file.hash))) return file;

  if (file.isCompressed) {
    await writeFileAtomic(contentFile(folder, file.hash, 'br'), await brotli(content, type));
    await writeFileAtomic(contentFile(folder, file.hash, 'gzip'), await gzipped(content));
  }
  // Written last, since its presence says that the other two are whole.
  await writeFileAtomic(contentFile(folder, file.hash), content);
  return file;
}

async function storeSnapshot(folder: string, source: string): Promise<string> {
  const content = await readFile(source);
  const name = shortHash(content);
  if (!existsSync(contentFile(folder, name))) await writeFileAtomic(contentFile(folder, name), content);
  return name;
}

async function forget(folder: string, dropped: string[], kept: string[]): Promise<void> {
  if (!dropped.length) return;
  const used = new Set(
    kept
      .map((id) => readRecord(folder, id))
      .flatMap(({ files, snapshot }) => [snapshot, ...Object.values(files).map((file) => file.hash)]),
  );
  for (const id of dropped) await rm(recordFile(folder, id), { force: true });
  for (const name of await readdir(join(folder, 'files'))) {
    if (!used.has(name.split('.')[0] ?? '')) await rm(join(folder, 'files', name), { force: true });
  }
}

/** Makes a build the live release with one rename. Files that an earlier release had are reused. */
export async function publishRelease(dist: string, folder: string, snapshotFile?: string): Promise<string> {
  await mkdir(join(folder, 'files'), { recursive: true });
  const served = filesUnder(dist).filter((file) => !HOST_FILES.has(file));
  const files = await pMap(
    served,
    async (file) => [addressOf(file), await store(folder, join(dist, file))] as const,
    {
      concurrency: 8,
    },
  );
  const manifest = JSON.parse(await readFile(join(dist, MANIFEST_FILE), 'utf8')) as SiteManifest;

  const snapshot = snapshotFile && (await storeSnapshot(folder, snapshotFile));

  const record = JSON.stringify({
    manifest,
    files: Object.fromEntries(files),
    snapshot,
  } satisfies ReleaseRecord);
  const id = shortHash(record);
  const ids = [...new Set([id, ...keptReleaseIds(folder)])];
  const kept = ids.slice(0, KEPT_RELEASES);

  await writeFileAtomic(recordFile(folder, id), record);
  await writeFileAtomic(pointerFile(folder), JSON.stringify(kept));
  await forget(folder, ids.slice(KEPT_RELEASES), kept);
  return id;
}
