import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Stamp } from '#src/build/stamp.ts';
import { loadParsed, saveParsed } from '#src/content/remembered.ts';
import { countryOf, faultsOf } from '#src/settings/countries.ts';
import { settingsIn } from '#src/settings/workspace.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import { takeSnapshot, type SnapshotOptions } from '#src/content/take.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Paths } from '#src/settings/paths.ts';
import type { TaskContext } from './findings.ts';

/** Loads what the country's last snapshot parsed, and gives the call that stores it anew. */
export function recallParsed(paths: Paths, country: CountryCode): () => Promise<void> {
  mkdirSync(paths.buildCache(country), { recursive: true });
  const cache = join(paths.buildCache(country), 'parsed.json');
  const stamp = new Stamp({ file: `${cache}.stamp`, settings: {}, outputs: [cache] });
  if (stamp.isCurrent()) loadParsed(cache);
  return () => stamp.around(() => saveParsed(cache));
}

/** Takes a snapshot, parsing only the files that have changed since the country's last one. */
export async function pull(
  { workspace, country, report }: TaskContext,
  options: Omit<SnapshotOptions, 'warn'>,
): Promise<Snapshot> {
  const { paths } = workspace;
  const warn = (message: string): void =>
    report({ findings: [{ code: 'warning', details: message.split('\n') }] });
  for (const fault of faultsOf(workspace))
    warn(`${fault}\nLinks to other countries follow their last good settings.`);

  const keepParsed = recallParsed(paths, country);
  const { unsaved } = options;
  const isDrafted = unsaved?.size && !workspace.faults?.[country];
  const settings = isDrafted ? settingsIn(workspace, { unsaved }, country) : countryOf(workspace, country);
  const snapshot = await takeSnapshot(settings, paths, { ...options, warn });
  if (!unsaved) await keepParsed();
  return snapshot;
}
