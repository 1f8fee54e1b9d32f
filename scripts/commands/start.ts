import { Problem } from '#src/content/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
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

/** Publishes each country whose release is out of date, with the same checks as any publish. */
export async function prepare(
  workspace: Workspace,
  wanted: readonly CountryCode[] = codesOf(workspace),
): Promise<void> {
  const sound = wanted.filter((code) => !workspace.faults?.[code]);
  const { held = [], codes = [] } = Object.groupBy(sound, (code) =>
    isRolledBack(workspace.paths.releases(code)) ? 'held' : 'codes',
  );
  for (const code of held)
    console.error(`${code} was rolled back, and stays so until it is published again.`);

  await snapshot(workspace, codes, { skipCurrent: true }).catch(
    tolerate(() => codes.every((code) => hasSnapshot(workspace, code))),
  );
  const outdated: CountryCode[] = [];
  for (const code of codes) {
    // Whatever stops a plan will stop the publish too, which reports it.
    if (!(await isLive(workspace, code, codes).catch(() => false))) outdated.push(code);
  }
  await throughQueue(workspace, outdated, (parts, country) =>
    requestPublish(parts, { country, requestedBy: 'start', keepSnapshot: true }),
  );
}

export async function start(workspace: Workspace): Promise<void> {
  await prepare(workspace).catch(
    tolerate(() => codesOf(workspace).every((code) => keptReleaseIds(workspace.paths.releases(code)).length)),
  );
  await serve(workspace);
}
