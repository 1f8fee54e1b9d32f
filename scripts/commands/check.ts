import { productionGaps } from '#src/server/readiness/gaps.ts';
import type { Workspace } from '#src/settings/workspace.ts';

export async function check(workspace: Workspace): Promise<void> {
  const gaps = await productionGaps(workspace);
  for (const gap of gaps) console.log(gap);
  console.error(
    gaps.length ? `\nNot ready for production: ${gaps.length} to mend.` : 'Ready for production.',
  );
  if (gaps.length) process.exitCode = 1;
}
