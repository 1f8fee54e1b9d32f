/** Pictures, videos and documents reach a site from its snapshot, without passing through the bundle. */
import { hash } from 'node:crypto';
import { constants, existsSync, readdirSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import pMap from 'p-map';
import { iconIn, isWide } from '#src/brand/logo.ts';
import { isPhoto, MEDIA_PATH, variantName, variantNamed } from '#src/content/media/names.ts';
import { fileToServe, type MediaFolders } from '#src/content/media/variants.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Paths } from '#src/settings/paths.ts';
import { linkFiles } from './files.ts';

/** For a photo that no page shows, which /api/cms still offers. */
const UNSHOWN_WIDTH = 1280;
/** Each holds a decoded photo in memory, and Node has four threads for such work. */
const DRAWN_AT_ONCE = Math.min(availableParallelism(), 4);

interface SiteMedia {
  paths: Paths;
  code: CountryCode;
  snapshot: Snapshot;
}

interface MediaBuild extends SiteMedia {
  /** Every hashed address that a page or a data file names. */
  addresses: Iterable<string>;
  to: string;
  /** The last build, if it can be trusted. */
  earlier: string | undefined;
}

function foldersOf({ paths, code }: SiteMedia): MediaFolders {
  return { sources: join(paths.snapshot(code), 'media'), cache: paths.mediaCache };
}

/** The files whose address stays when they change, because people and search engines keep it. */
export function fixedAddresses({ copy, documents }: Snapshot): Map<string, string> {
  const { logo } = copy.school;
  return new Map([
    // Search results, home screens and mail take no SVG.
    ['/favicon.png', variantName({ source: iconIn(copy.school).file, size: 'icon' })],
    ...(logo && isWide(logo)
      ? [['/logo.png', variantName({ source: logo.file, size: 'logo' })] as const]
      : []),
    ...documents.map(({ name, file }) => [`/documents/${name}`, file] as const),
  ]);
}

/** The variants that pages use, and something for each other file of the snapshot. */
function hashedAddresses(sources: string[], addresses: Iterable<string>): string[] {
  const used = [...new Set(addresses)].flatMap((address) => variantNamed(nameIn(address)) ?? []);
  const shown = new Set(used.map(({ source }) => source));
  const others = sources
    .filter((source) => !(isPhoto(source) && shown.has(source)))
    .map((source) => (isPhoto(source) ? variantName({ source, size: UNSHOWN_WIDTH }) : source));
  return [...used.map(variantName), ...others].map((name) => MEDIA_PATH + name);
}

function nameIn(address: string): string {
  return address.startsWith(MEDIA_PATH) ? address.slice(MEDIA_PATH.length) : '';
}

/** The file behind one address, for a site that is not built. */
export function mediaAt(site: SiteMedia, address: string): Promise<string | undefined> {
  return fileToServe(foldersOf(site), fixedAddresses(site.snapshot).get(address) ?? nameIn(address));
}

export async function addMedia({ addresses, to, earlier, ...site }: MediaBuild): Promise<void> {
  const folders = foldersOf(site);
  const { kept = [], added = [] } = Object.groupBy(
    hashedAddresses(readdirSync(folders.sources), addresses),
    (address) => (earlier && existsSync(join(earlier, address)) ? 'kept' : 'added'),
  );
  if (earlier) linkFiles(earlier, to, kept);

  // Copies, since the cache may be on another disk.
  const copy = async ([address, name]: readonly [string, string]): Promise<void> => {
    const file = await fileToServe(folders, name);
    if (!file) return;
    await mkdir(dirname(join(to, address)), { recursive: true });
    await copyFile(file, join(to, address), constants.COPYFILE_FICLONE);
  };
  // Countries that build at once share the cache. In orders of their own, they seldom draw the same file together.
  const named = added
    .map((address) => ({ address, turn: hash('sha256', site.code + address) }))
    .sort((a, b) => (a.turn < b.turn ? -1 : 1))
    .map(({ address }) => [address, nameIn(address)] as const);
  await pMap([...fixedAddresses(site.snapshot), ...named], copy, { concurrency: DRAWN_AT_ONCE });
}
