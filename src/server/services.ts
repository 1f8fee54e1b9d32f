import type { Workspace } from '#src/settings/workspace.ts';
import type { Database } from './db/tables.ts';
import type { Log } from './log.ts';
import type { LiveReleases } from './site/live-releases.ts';

/** What the features share. */
export interface Services {
  workspace: Workspace;
  db: Database;
  releases: LiveReleases;
  log: Log;
  now: () => Date;
}
