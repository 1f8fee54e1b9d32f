import { Problem } from '#src/content/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { Refusal } from '#src/server/http/refusal.ts';
import { requestPublish, rollBack } from '#src/server/publishing/queue.ts';
import { readPointer } from '#src/server/site/release.ts';
import { countryOf } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { throughQueue } from './queue.ts';

export async function publish(
  workspace: Workspace,
  codes: readonly CountryCode[],
  allowShrink: boolean,
): Promise<void> {
  if (codes.length > 1) {
    // So that the first country built links to the last one's new slugs. Each publish reports its own faults.
    const { snapshot } = await import('./snapshot.ts');
    await snapshot(workspace, codes, { skipCurrent: true }).catch(() => undefined);
  }
  await throughQueue(workspace, codes, (parts, country) =>
    requestPublish(parts, { country, requestedBy: 'command', allowShrink }),
  );
}

export async function rollback(workspace: Workspace, code: CountryCode, release?: string): Promise<void> {
  try {
    await throughQueue(workspace, [countryOf(workspace, code).code], (parts, country) =>
      rollBack(parts, { country, requestedBy: 'command', release }),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { live, kept } = readPointer(workspace.paths.releases(code));
    throw new Problem([
      release ? `${code} keeps no release ${release}.` : `${code} has no release before the live one.`,
      ...kept.map(({ id, publishedAt }) => `  ${id}  ${publishedAt}${id === live ? '  live' : ''}`),
    ]);
  }
}
