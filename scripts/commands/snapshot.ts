import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Stamp } from '#src/build/stamp.ts';
import { Problem } from '#src/content/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { recordFirstStart } from '#src/content/files/folder.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { snapshotFile } from '#src/content/store.ts';
import { takeSnapshot, usesOutsideSources } from '#src/content/take.ts';
import { countryOf } from '#src/settings/countries.ts';
import { step } from './progress.ts';

export function hasSnapshot({ paths }: Workspace, code: CountryCode): boolean {
  return existsSync(snapshotFile(paths.snapshot(code)));
}

async function snapshotCountry(workspace: Workspace, code: CountryCode, skipCurrent: boolean): Promise<void> {
  const { paths } = workspace;
  const settings = countryOf(workspace, code);
  recordFirstStart(paths.firstStart);
  const stamp = new Stamp({
    file: join(paths.buildCache(code), 'snapshot.stamp'),
    settings,
    inputs: [paths.content, paths.firstStart],
    outputs: [paths.snapshot(code)],
  });
  // Only asking can tell whether an outside source has changed.
  if (skipCurrent && !usesOutsideSources(settings) && stamp.isCurrent()) return;

  await step(`Snapshot ${code}`, async () => {
    const warn = (message: string): void => console.error(`Warning for ${code}: ${message}`);
    const { courses, posts } = await stamp.around(() => takeSnapshot(settings, paths, { warn }));
    return `${courses.length} courses, ${posts.length} posts`;
  });
}

/** One country's failure stops no other. All are reported together at the end. */
export async function snapshot(
  workspace: Workspace,
  codes: readonly CountryCode[],
  { skipCurrent = false } = {},
): Promise<void> {
  const causes: string[] = [];
  const outcomes: string[] = [];
  for (const code of codes) {
    try {
      await snapshotCountry(workspace, code, skipCurrent);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      causes.push(...error.message.split('\n'));
      outcomes.push(
        `Snapshot ${code} failed; ${hasSnapshot(workspace, code) ? 'the last good one stays' : 'there is no earlier one'}.`,
      );
    }
  }
  if (causes.length) throw new Problem([...causes, ...outcomes]);
}
