import type { Collection } from '../collection.ts';
import { banners, brandings } from './banner.ts';
import { courses } from './course.ts';
import { directions, topics } from './direction.ts';
import { events } from './event.ts';
import { menus } from './menu.ts';
import { pages } from './page.ts';
import { sitePages } from './pages.ts';
import { teachers, testimonials } from './people.ts';
import { pictures } from './picture.ts';
import { posts } from './post.ts';
import { redirects } from './redirect.ts';
import { sales } from './sale.ts';
import { school } from './school.ts';
import { variants } from './variant.ts';

/** Each is a list in the snapshot. */
export const LISTS = {
  directions,
  topics,
  courses,
  testimonials,
  brandings,
  sales,
  banners,
  events,
  posts,
  pages,
  variants,
  menus,
  redirects,
};
/** Each is one entry of the snapshot's `copy`. */
export const PAGES = { school, ...sitePages };

/** The snapshot has teachers only inside their courses and events, and what is said of a picture wherever it is used. */
export const COLLECTIONS: Collection[] = Object.values({
  ...LISTS,
  teachers,
  pictures,
  ...PAGES,
});
