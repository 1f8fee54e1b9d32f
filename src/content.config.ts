import { defineCollection } from 'astro:content';
import { snapshotLoader } from './build/loader.ts';

/** The snapshot was validated as it was read, so the collections need no schemas of their own. */
export const collections = {
  courses: defineCollection({ loader: snapshotLoader(({ snapshot }) => snapshot.courses) }),
  pages: defineCollection({ loader: snapshotLoader(({ pages }) => pages) }),
  edition: defineCollection({
    loader: snapshotLoader(({ settings, snapshot, moved }) => [
      { settings, snapshot: { ...snapshot, courses: [] }, moved },
    ]),
  }),
};
