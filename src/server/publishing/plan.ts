/** Gathers what a country's build is made from: its snapshot, its former addresses and the other countries' pages. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readJsonFile } from '#src/build/files.ts';
import { Stamp } from '#src/build/stamp.ts';
import { readSnapshot, readSnapshotFile, snapshotFile } from '#src/content/store.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { movedPages, type FormerSite } from '#src/routing/moved.ts';
import {
  addressesOf,
  planPages,
  planPagesAmong,
  type PageAddress,
  type SitePlan,
} from '#src/routing/plan.ts';
import { codesOf, countryOf } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { contentFile, readPointer, readRecord } from '../site/release.ts';

function liveSnapshotFile({ paths }: Workspace, code: CountryCode): string | undefined {
  const folder = paths.releases(code);
  const { live } = readPointer(folder);
  const snapshot = live && readRecord(folder, live).snapshot;
  return snapshot && contentFile(folder, snapshot);
}

/** Kept from one build to the next, since reading a large snapshot costs more than all the rest. */
async function addressesIn(settings: CountrySettings, source: string, cache: string): Promise<PageAddress[]> {
  const stamp = new Stamp({ file: `${cache}.stamp`, settings, inputs: [source], outputs: [cache] });
  if (stamp.isCurrent()) return readJsonFile(cache);

  const addresses = addressesOf({ settings, snapshot: await readSnapshotFile(source) });
  mkdirSync(dirname(cache), { recursive: true });
  writeFileSync(cache, JSON.stringify(addresses));
  stamp.save();
  return addresses;
}

async function formerSite(folder: string, id: string, settings: CountrySettings): Promise<FormerSite[]> {
  const { snapshot, files, manifest } = readRecord(folder, id);
  if (!snapshot) return [];
  const content = { settings, snapshot: await readSnapshotFile(contentFile(folder, snapshot)) };
  const pages = planPages(content, []).filter(({ path }) => path in files);
  return [{ ...content, pages, redirects: manifest.redirects }];
}

/** The live release first, then any that it was rolled back from, whose addresses were public too. */
export async function formerSites(workspace: Workspace, code: CountryCode): Promise<FormerSite[]> {
  const folder = workspace.paths.releases(code);
  const { live, kept } = readPointer(folder);
  const sinceLive = kept.slice(0, kept.findIndex(({ id }) => id === live) + 1).reverse();
  // A damaged release must not stop the publish that would replace it.
  const sites = sinceLive.map(({ id }) => formerSite(folder, id, countryOf(workspace, code)).catch(() => []));
  return (await Promise.all(sites)).flat();
}

/**
 * Pages link to the other countries' pages as those have them live, since a snapshot may have been
 * refused or rolled back. Only for the countries `inStep`, which are being built too, does it count.
 */
export async function planSite(
  workspace: Workspace,
  code: CountryCode,
  inStep: readonly CountryCode[],
  former: FormerSite[],
): Promise<SitePlan> {
  const { paths } = workspace;
  const content = {
    settings: countryOf(workspace, code),
    snapshot: await readSnapshot(paths.snapshot(code)),
  };

  const addressesBy = async (other: CountryCode): Promise<PageAddress[]> => {
    if (other === code) return addressesOf(content);
    const live = inStep.includes(other) ? undefined : liveSnapshotFile(workspace, other);
    const cache = join(paths.buildCache(code), 'addresses', `${other}.json`);
    const source = live ?? snapshotFile(paths.snapshot(other));
    return existsSync(source) ? addressesIn(countryOf(workspace, other), source, cache) : [];
  };
  // Another country's trouble must not stop this one's build; it only goes without those links.
  const addresses = await Promise.all(codesOf(workspace).map((other) => addressesBy(other).catch(() => [])));

  const pages = planPagesAmong(content, addresses.flat());
  return { ...content, pages, moved: movedPages({ ...content, pages }, former) };
}

/** Says that a plan, built with this code, gave a release that passed the checks. */
export function releaseStamp({ paths }: Workspace, plan: SitePlan, release: string | undefined): Stamp {
  const { code } = plan.settings;
  return new Stamp({
    file: join(paths.buildCache(code), 'release.stamp'),
    settings: [plan, release],
    outputs: [paths.dist(code)],
  });
}
