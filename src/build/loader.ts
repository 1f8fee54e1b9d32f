import type { LiveLoader } from 'astro/loaders';
import { readPlan, type SitePlan } from './files.ts';

/** Development follows the snapshot, and plans for each request: a faulty route is a 500, not a dead server. */
async function planNow(): Promise<SitePlan> {
  const { buildTarget } = await import('./target.ts');
  const { readSnapshot } = await import('#src/content/store.ts');
  const { planPages } = await import('#src/routing/plan.ts');
  const content = { settings: buildTarget().settings, snapshot: await readSnapshot(SNAPSHOT_FOLDER) };
  return { ...content, pages: planPages(content, [content]) };
}

let buildPlan: SitePlan | undefined;
let planning: Promise<SitePlan> | undefined;

/** Collections that are asked for together share one plan. */
function currentPlan(): SitePlan | Promise<SitePlan> {
  if (!import.meta.env.DEV) return (buildPlan ??= readPlan(BUILD_FILES));
  return (planning ??= planNow().finally(() => (planning = undefined)));
}

/** A collection of what `pick` takes from the country's plan, in the CMS's order. */
export function snapshotLoader<Item extends object>(
  pick: (plan: SitePlan) => Item[],
): LiveLoader<Item, { id: string }> {
  const entries = async (): Promise<{ id: string; data: Item }[]> => {
    return pick(await currentPlan()).map((data, index) => ({ id: String(index), data }));
  };
  return {
    name: 'vereda-snapshot',
    loadCollection: async () => ({ entries: await entries() }),
    loadEntry: async ({ filter }) => (await entries()).find(({ id }) => id === filter.id),
  };
}
