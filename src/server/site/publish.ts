/** Turns a build into a release. Files that an earlier release had are neither compressed nor stored again. */
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';
import pMap from 'p-map';
import writeFileAtomic from 'write-file-atomic';
import { shortHash } from '#src/build/digest.ts';
import { readJsonFile } from '#src/build/files.ts';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { addressOf, MANIFEST_FILE } from '#src/routing/manifest.ts';
import { brotli, gzipped, isCompressible } from './compress.ts';
import { contentFile, recordFile, type ReleaseFile, type ReleaseRecord } from './release.ts';
import { forgetUnkept, makeLive } from './switch-release.ts';

const HOST_FILES = ['_redirects', '_headers'];

type Measured = Pick<ReleaseFile, 'hash' | 'size'>;
type Store = (source: string, type?: string, measured?: Measured) => Promise<ReleaseFile>;

function measure(source: string): Measured {
  const content = readFileSync(source);
  return { hash: shortHash(content), size: content.length };
}

function storeIn(folder: string): Store {
  const present = new Set(readdirSync(join(folder, 'files')));
  return async (source, type = 'application/octet-stream', { hash, size } = measure(source)) => {
    const file = { hash, type, size, isCompressed: isCompressible(type) };
    if (present.has(hash)) return file;

    const content = readFileSync(source);
    if (shortHash(content) !== hash) throw new Error(`${source} changed while it was being published`);
    if (file.isCompressed) {
      await Promise.all([
        brotli(content, type).then((bytes) => writeFileAtomic(contentFile(folder, hash, 'br'), bytes)),
        gzipped(content).then((bytes) => writeFileAtomic(contentFile(folder, hash, 'gzip'), bytes)),
      ]);
    }
    // Written last, since its presence says that the other two are whole.
    await writeFileAtomic(contentFile(folder, hash), content);
    return file;
  };
}

/** Percent-encoded, as a browser asks for it. */
function addressOfFile(name: string): string {
  return addressOf(encodeURI(`/${name.replaceAll(sep, '/')}`));
}

/**
 * Stores a build without making it live, and gives its id, which is the same for the same files.
 * A page that the build has measured is read only if it is new.
 */
export async function storeRelease(
  dist: string,
  folder: string,
  snapshotFile?: string,
  pages: Record<string, Measured> = {},
  settings?: ReleaseRecord['settings'],
): Promise<string> {
  await mkdir(join(folder, 'files'), { recursive: true });
  const store = storeIn(folder);
  const [snapshot, stored] = await Promise.all([
    snapshotFile ? store(snapshotFile) : undefined,
    pMap(
      filesUnder(dist).filter((name) => name !== MANIFEST_FILE),
      async (name) =>
        [name, await store(join(dist, name), lookup(name), pages[addressOfFile(name)])] as const,
      { concurrency: 16 },
    ),
  ]);

  const record: ReleaseRecord = {
    manifest: readJsonFile(join(dist, MANIFEST_FILE)),
    files: {},
    snapshot: snapshot?.hash,
    settings,
    hostFiles: {},
  };
  for (const [name, file] of stored) {
    if (HOST_FILES.includes(name)) record.hostFiles[name] = file.hash;
    else record.files[addressOfFile(name)] = file;
  }

  const json = JSON.stringify(record);
  const id = shortHash(json);
  await writeFileAtomic(recordFile(folder, id), json);
  return id;
}

/** Makes a build the live release at once, with no queue and no checks. */
export async function publishRelease(dist: string, folder: string, snapshotFile?: string): Promise<string> {
  const id = await storeRelease(dist, folder, snapshotFile);
  await makeLive(folder, id, new Date());
  await forgetUnkept(folder);
  return id;
}
