import { messageOf, Problem } from '#src/content/problems.ts';
import { restoreBackup } from '#src/server/backup/restore.ts';
import { takeBackup } from '#src/server/backup/take.ts';
import type { Premises, Workspace } from '#src/settings/workspace.ts';
import { step } from './progress.ts';

/** A database's or a disk's failure is the operator's to mend, and its details may hold a row. */
async function explained(label: string, work: () => Promise<string>): Promise<void> {
  try {
    await step(label, work);
  } catch (cause) {
    throw cause instanceof Problem ? cause : new Problem(`${label} failed: ${messageOf(cause)}`, { cause });
  }
}

export function backup(workspace: Workspace, file?: string): Promise<void> {
  const target = file ?? `vereda-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.backup`;
  return explained('Backup', async () => {
    const { rows, files } = await takeBackup(workspace, target);
    return `${rows} rows and ${files} files in ${target}`;
  });
}

export function restore(
  premises: Premises,
  file: string,
  options: { keepCountries: boolean },
): Promise<void> {
  return explained('Restore', async () => {
    const { rows, files, takenAt } = await restoreBackup(premises, file, options);
    return `${rows} rows and ${files} files, as of ${takenAt}`;
  });
}
