import type { Loader } from 'astro/loaders';
import { readSnapshot, snapshotFile } from '#src/snapshot/store.ts';
import { buildFiles, readPlan, type SitePlan } from './files.ts';
import { buildTarget } from './target.ts';

/** A build was planned before Astro started. Development follows the snapshot, and plans for each request. */
async function load(isDevelopment: boolean): Promise<SitePlan> {
  const { settings, paths } = buildTarget();
  if (!isDevelopment) return readPlan(buildFiles(paths, settings.code));
  return { settings, snapshot: await readSnapshot(paths.snapshot(settings.code)), pages: [] };
}

let loading: Promise<SitePlan> | undefined;

/** A collection of what `pick` takes from the country's snapshot, which is read once for all. */
export function snapshotLoader(pick: (loaded: SitePlan) => object[]): Loader {
  return {
    name: 'vereda-snapshot',
    load: async ({ store, watcher }) => {
      const { settings, paths, needsContent } = buildTarget();
      if (!needsContent) return;

      const fill = async (): Promise<void> => {
        const items = pick(await (loading ??= load(watcher !== undefined)));
        store.clear();
        // Collections sort by id, and the CMS's order is the one that counts.
        items.forEach((item, index) => store.set({ id: String(index).padStart(6, '0'), data: { ...item } }));
      };
      await fill();

      const file = snapshotFile(paths.snapshot(settings.code));
      watcher?.add(file).on('change', (changed) => {
        if (changed !== file) return;
        loading = undefined;
        queueMicrotask(() => void fill());
      });
    },
  };
}
