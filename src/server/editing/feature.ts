import { pruneMedia } from '#src/content/media/prune.ts';
import type { Feature } from '../feature.ts';
import { draftRoutes } from './draft-routes.ts';
import { entryRoutes } from './entry-routes.ts';
import { libraryRoutes } from './library-routes.ts';
import { listRoutes } from './list-routes.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

export const editing: Feature = {
  calls: [draftRoutes, listRoutes, entryRoutes, libraryRoutes],
  schedule({ jobs, workspace: { paths, countries }, now }) {
    const snapshots = Object.values(countries).map(({ code }) => paths.snapshot(code));
    jobs.every('media cache', DAY_MS, () => pruneMedia(paths.mediaCache, snapshots, now()));
  },
};
