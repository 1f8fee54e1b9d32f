import { existsSync } from 'node:fs';
import { messageOf, Problem, shownPath } from '#src/content/problems.ts';
import { convertPageFiles } from '#src/content/version-1/files.ts';
import { connect } from '#src/server/db/open.ts';
import { catchUp } from '#src/server/editing/journal.ts';
import { createLog } from '#src/server/log.ts';
import { openLiveWorkspace, openPremises } from '#src/settings/workspace.ts';

/** A command that serves goes on without the conversion, since the releases that exist need none. */
export function convertPages(isServing: boolean): void {
  const { paths } = openPremises();
  try {
    const files = convertPageFiles(paths);
    if (files.length)
      console.error(
        `Converted to blocks: ${files.join(', ')}. The originals are in ${shownPath(paths.pagesBeforeBlocks)}.`,
      );
  } catch (error) {
    if (!isServing || !(error instanceof Problem)) throw error;
    console.error(`Warning: ${error.message}`);
  }
}

/** Brings countries/ up to what the back office has published. It neither makes a database nor migrates one. */
export async function catchUpFiles(): Promise<void> {
  const workspace = openLiveWorkspace();
  if (!workspace.environment.DATABASE_URL && !existsSync(workspace.paths.database)) return;
  const log = createLog('warn');
  try {
    await using db = connect(workspace, log);
    const tables = await db.introspection.getTables();
    if (tables.some(({ name }) => name === 'batches'))
      await catchUp({ workspace, db, log, now: () => new Date() });
  } catch (error) {
    // The command may need no database, and a publish tries again before it builds.
    const cause = error instanceof Problem ? `\n${error.message}` : ` ${messageOf(error)}`;
    console.error(`Warning: countries/ may lack what the back office has published:${cause}`);
  }
}
