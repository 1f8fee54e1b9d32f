import { Problem } from '#src/content/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { openDatabase } from '#src/server/db/open.ts';
import { catchUp } from '#src/server/editing/journal.ts';
import { createLog } from '#src/server/log.ts';
import { waitingCountries } from '#src/server/publishing/batches/progress.ts';
import { formerSites, planSite, releaseStamp } from '#src/server/publishing/plan.ts';
import { requestPublish } from '#src/server/publishing/queue.ts';
import { isRolledBack, keptReleaseIds } from '#src/server/site/release.ts';
import { codesOf } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { throughQueue } from './queue.ts';
import { serve } from './serve.ts';
import { hasSnapshot, snapshot } from './snapshot.ts';

/** Reports a problem and carries on, as long as there is something earlier to fall back on. */
function tolerate(canFallBack: () => boolean): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof Problem) || !canFallBack()) throw error;
    console.error(`\n${error.message}\n`);
  };
}

async function isLive(workspace: Workspace, code: CountryCode, inStep: CountryCode[]): Promise<boolean> {
  const plan = await planSite(workspace, code, inStep, await formerSites(workspace, code));
  return releaseStamp(workspace, plan, keptReleaseIds(workspace.paths.releases(code))[0]).isCurrent();
}

/** Catches the files up. Gives the last batch that they hold, and the countries that lack some of them. */
async function standing(workspace: Workspace): Promise<{ reached: number; waiting: CountryCode[] }> {
  const log = createLog('warn');
  await using db = await openDatabase(workspace, log);
  const parts = { workspace, db, log, now: () => new Date() };
  return { reached: await catchUp(parts), waiting: await waitingCountries(parts) };
}

/** Publishes each country whose release is out of date, with the same checks as any publish. */
export async function prepare(
  workspace: Workspace,
  wanted: readonly CountryCode[] = codesOf(workspace),
): Promise<void> {
  const { reached, waiting } = await standing(workspace);
  const isHeld = (code: CountryCode): boolean => {
    const folder = workspace.paths.releases(code);
    const isWaiting = waiting.includes(code) && keptReleaseIds(folder).length > 0;
    if (isRolledBack(folder))
      console.error(`${code} was rolled back, and stays so until it is published again.`);
    else if (isWaiting)
      console.error(`${code} has edits that are not live there, and stays so until it is published.`);
    return isWaiting || isRolledBack(folder);
  };
  const codes = wanted.filter((code) => !workspace.faults?.[code] && !isHeld(code));

  const isPulled = await snapshot(workspace, codes, { skipCurrent: true }).then(
    () => true,
    tolerate(() => codes.every((code) => hasSnapshot(workspace, code))),
  );
  // This machine's last good snapshot may be older than what another has published.
  const keepSnapshotOf = isPulled || !reached ? reached : undefined;
  const outdated: CountryCode[] = [];
  for (const code of codes) {
    // Whatever stops a plan will stop the publish too, which reports it.
    if (!(await isLive(workspace, code, codes).catch(() => false))) outdated.push(code);
  }
  await throughQueue(workspace, outdated, (parts, country) =>
    requestPublish(parts, { country, requestedBy: 'start', keepSnapshotOf }),
  );
}

export async function start(workspace: Workspace): Promise<void> {
  await prepare(workspace).catch(
    tolerate(() => codesOf(workspace).every((code) => keptReleaseIds(workspace.paths.releases(code)).length)),
  );
  await serve(workspace);
}
