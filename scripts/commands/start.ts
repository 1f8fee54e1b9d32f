import { Problem } from '#src/content-files/problems.ts';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { publishRelease } from '#src/server/site/publish.ts';
import { keptReleaseIds } from '#src/server/site/release-files.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { snapshotFile } from '#src/snapshot/store.ts';
import { buildCountry, forEachCountry } from './build.ts';
import { serve } from './serve.ts';
import { hasSnapshot, snapshot } from './snapshot.ts';

/** Reports a problem and carries on, as long as there is something earlier to fall back on. */
function tolerate(canFallBack: () => boolean): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof Problem) || !canFallBack()) throw error;
    console.error(`\n${error.message}\n`);
  };
}

/** Brings every country's release up to date. */
export async function prepare(
  workspace: Workspace,
  codes: readonly CountryCode[] = COUNTRY_CODES,
): Promise<void> {
  const { paths } = workspace;
  await snapshot(workspace, codes, { skipCurrent: true }).catch(
    tolerate(() => codes.every((code) => hasSnapshot(workspace, code))),
  );
  await forEachCountry(codes, async (code) => {
    await buildCountry(workspace, code, { skipCurrent: true });
    await publishRelease(paths.dist(code), paths.releases(code), snapshotFile(paths.snapshot(code)));
  });
}

export async function start(workspace: Workspace): Promise<void> {
  await prepare(workspace).catch(
    tolerate(() => COUNTRY_CODES.every((code) => keptReleaseIds(workspace.paths.releases(code)).length)),
  );
  await serve(workspace);
}
