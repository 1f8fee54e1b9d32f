import { defineLiveCollection } from 'astro:content';
import { snapshotLoader } from './build/loader.ts';

/**
 * Live collections are read as pages render, so the bundle holds no content and serves many builds.
 * The snapshot was validated as it was read, so they need no schemas of their own.
 */
export const collections = {
  courses: defineLiveCollection({ loader: snapshotLoader(({ snapshot }) => snapshot.courses) }),
  pages: defineLiveCollection({ loader: snapshotLoader(({ pages }) => pages) }),
  edition: defineLiveCollection({
    loader: snapshotLoader(({ settings, snapshot, moved }) => [
      { settings, snapshot: { ...snapshot, courses: [] }, moved },
    ]),
  }),
};
