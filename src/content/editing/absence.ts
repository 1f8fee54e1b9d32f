import type { Absence } from '#src/domain/outline.ts';
import type { Collection } from '../collection.ts';
import { menus } from '../collections/menu.ts';
import { pages } from '../collections/page.ts';
import { posts } from '../collections/post.ts';
import { redirects } from '../collections/redirect.ts';
import { variants } from '../collections/variant.ts';
import type { Country } from '../country.ts';

/** The lists that no CMS supplies. */
const ALWAYS_OWN: Collection[] = [pages, variants, menus, redirects];

/** Undefined where the country reads the collection from the files. */
export function absenceOf(collection: Collection, country: Country): Absence | undefined {
  const { api, blog } = country;
  if (collection.isOn?.(country) === false) return 'switchedOff';
  if (collection === posts && blog.wordPressPosts) return 'wordPress';
  if (collection === posts && blog.tildaBlog && blog.getBlogsUrl) return 'feed';
  return api.cms !== undefined && collection.plural && !ALWAYS_OWN.includes(collection) ? 'cms' : undefined;
}
