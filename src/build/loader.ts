import type { Loader } from 'astro/loaders';
import type { Edition, Page } from '#src/routing/page.ts';
import { planPages } from '#src/routing/plan.ts';
import { readSnapshot, snapshotFile } from '#src/snapshot/store.ts';
import { buildTarget } from './target.ts';

interface Loaded extends Edition {
  pages: Page[];
}

async function load(isDevelopment: boolean): Promise<Loaded> {
  const { settings, countries, paths } = buildTarget();
  const edition = { settings, snapshot: await readSnapshot(paths.snapshot(settings.code)) };
  if (isDevelopment) return { ...edition, pages: [] };

  // Another country's trouble must not stop this one's build; it only goes without those links.
  const everyEdition: Edition[] = [];
  for (const other of Object.values(countries)) {
    const snapshot =
      other === settings
        ? edition.snapshot
        : await readSnapshot(paths.snapshot(other.code)).catch(() => undefined);
    if (snapshot) everyEdition.push({ settings: other, snapshot });
  }
  return { ...edition, pages: planPages(edition, everyEdition) };
}

let loading: Promise<Loaded> | undefined;

/** A collection of what `pick` takes from the country's snapshot, which is read once for all. */
export function snapshotLoader(pick: (loaded: Loaded) => object[]): Loader {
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
