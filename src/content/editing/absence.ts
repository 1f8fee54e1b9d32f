import type { Absence } from '#src/domain/outline.ts';
import type { Collection } from '../collection.ts';
import { pages } from '../collections/page.ts';
import { posts } from '../collections/post.ts';
import { variants } from '../collections/variant.ts';
import type { Country } from '../country.ts';

/** Undefined where the country reads the collection from the files. A CMS supplies every list, and no page. */
export function absenceOf(collection: Collection, country: Country): Absence | undefined {
  const { api, blog } = country;
  if (collection.isOn?.(country) === false) return 'switchedOff';
  if (collection === posts && blog.wordPressPosts) return 'wordPress';
  if (collection === posts && blog.tildaBlog && blog.getBlogsUrl) return 'feed';
  return api.cms !== undefined && collection.plural && collection !== pages && collection !== variants
    ? 'cms'
    : undefined;
}
