/** A task of the child process: lays drafts on a working copy, and reads it as each country's publish would. */
import { mistakesIn, respelt } from '#src/content/editing/check-versions.ts';
import { readVersions } from '#src/content/editing/read-versions.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { removeEntry, writeVersions } from '#src/content/editing/write-versions.ts';
import type { Unsaved } from '#src/content/files/folder.ts';
import { Problem } from '#src/content/problems.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Change } from '#src/domain/replay.ts';
import { isSame, merge, typedAt, type Versions } from '#src/domain/versions.ts';
import { codesOf } from '#src/settings/countries.ts';
import { workingCopyOf } from '../../editing/drafts.ts';
import { storedName } from '../../editing/journal.ts';
import { releasedVersion, shrinkage } from '../changes.ts';
import type { Finding, TaskContext } from '../findings.ts';
import { pull } from '../pull.ts';
import { affectedBy } from './entry-changes.ts';
import { entryFindings } from './entry-findings.ts';

const MAX_REPORTED = 20;

export interface Proposal {
  /** `earlier` is what batches that were asked for before this one have made of the entry since. */
  entries: (EntryRef & Change & { earlier: Versions[] })[];
  countries: CountryCode[];
  allowShrink: boolean;
}

/** As the files have the entry now, and as they would have it. */
export type CheckedEntry = EntryRef & Change & { countries: CountryCode[] };

/** Gives what keeps the entry from being laid, if anything does. */
function lay(copy: WorkingCopy, proposed: Proposal['entries'][number]): CheckedEntry | Finding[] {
  const name = storedName(proposed);
  if (!name) throw new Problem(`This version of Vereda has no collection ${proposed.collection}`);
  const { collection, key } = name;
  const before = readVersions(copy, collection, key) ?? null;

  if (proposed.after) {
    const own = respelt(copy, collection, key, proposed.after);
    const { versions, clashes } = merge(proposed.before ?? {}, own, before ?? proposed.before ?? {});
    // Two times set for one field are meant to follow each other.
    const open = clashes.filter(
      ({ path, other }) => !proposed.earlier.some((each) => isSame(typedAt(each, path), other)),
    );
    const overtaken = proposed.before && !before ? [{ path: [] }] : open;
    const findings = entryFindings(name, versions, [
      ...overtaken.map(({ path }) => ({ path, cause: 'overtaken' as const })),
      ...mistakesIn(copy, collection, key, versions),
    ]);
    if (findings.length) return findings;
    writeVersions(copy, collection, key, versions);
  } else removeEntry(copy, collection, key);

  const change = { before, after: readVersions(copy, collection, key) ?? null };
  return { collection: collection.name, key, ...change, countries: affectedBy(copy, name, change) };
}

/** A fault in the blog leaves a snapshot, but a draft must not cause one either. */
async function dryRun(
  context: TaskContext,
  unsaved: Unsaved,
): Promise<{ snapshot: Snapshot | undefined; faults: Problem[] }> {
  const faults: Problem[] = [];
  const note = (error: unknown): undefined => {
    if (!(error instanceof Problem)) throw error;
    faults.push(error);
  };
  const quiet = { ...context, report: () => undefined };
  return { snapshot: await pull(quiet, { isDryRun: true, unsaved, onBlogFault: note }).catch(note), faults };
}

function findingsOf(copy: WorkingCopy, country: CountryCode, { mistakes, message }: Problem): Finding[] {
  // Each entry that refers to a faulty one repeats its mistakes.
  const distinct = new Map(mistakes.map((each) => [JSON.stringify(each), each]));
  const findings = [...distinct.values()].slice(0, MAX_REPORTED).flatMap(({ entry, path, mistake }) => {
    const name = entry && storedName(entry);
    const versions = name && readVersions(copy, name.collection, name.key);
    return versions ? entryFindings(name, versions, [{ path: [country, ...path], mistake }]) : [];
  });
  return findings.length ? findings : [{ code: 'content', details: message.split('\n') }];
}

async function faultsIn(context: TaskContext, copy: WorkingCopy, proposal: Proposal): Promise<Finding[]> {
  const { workspace, country } = context;
  const isChosen = proposal.countries.includes(country);
  const { snapshot, faults } = await dryRun(context, copy.unsaved);
  const stopsRelease = isChosen && !snapshot;

  // What was wrong already is not these drafts' doing.
  const before = faults.length && !stopsRelease ? (await dryRun(context, new Map())).faults : [];
  const known = new Set(before.flatMap(({ message }) => message.split('\n')));
  const caused = faults.filter(({ message }) => message.split('\n').some((line) => !known.has(line)));
  if (caused.length) return caused.flatMap((fault) => findingsOf(copy, country, fault));

  if (!snapshot || !isChosen || proposal.allowShrink) return [];
  const live = await releasedVersion(workspace.paths.releases(country)).catch(() => undefined);
  return shrinkage(live?.snapshot, snapshot);
}

/** Gives nothing when it refuses them. */
export async function checkBatch(context: TaskContext): Promise<CheckedEntry[] | undefined> {
  const { workspace, report } = context;
  const [proposal] = (await context.turn) as [Proposal];
  const copy = workingCopyOf(workspace);
  // This process is given no keys. The server has looked for them, and does again before the switch.
  copy.hostMistakes = () => [];
  const laid = proposal.entries.map((entry) => lay(copy, entry));
  const entries = laid.filter((each): each is CheckedEntry => !Array.isArray(each));
  const findings = laid.filter((each) => Array.isArray(each)).flat();
  copy.refuseUnwritable();

  // Also where the entry is not shown, since one that is may refer to it.
  const isTouched = (code: CountryCode): boolean =>
    proposal.countries.includes(code) ||
    entries.some(({ before, after }) => !isSame(before?.[code], after?.[code]) || !before !== !after);
  for (const country of codesOf(workspace).filter(isTouched)) {
    if (!findings.length) findings.push(...(await faultsIn({ ...context, country }, copy, proposal)));
  }
  report({ findings: findings.slice(0, MAX_REPORTED) });
  return findings.length ? undefined : entries;
}
