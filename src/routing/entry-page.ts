import type { Course, Snapshot } from '#src/content/snapshot.ts';
import { blockPageAt } from './block-pages.ts';
import { prefixOf } from './events.ts';
import type { Page, SitePlan } from './plan.ts';
import { routes, type RouteName } from './routes.ts';

/** A route, and the slug that one of its parameters must have. */
type Wanted = [route: RouteName, slug?: string];

function withId<Entry extends { id: number | string }>(entries: Entry[], id: string): Entry[] {
  return entries.filter((entry) => String(entry.id) === id);
}

const ofCourse = ({ slug }: Course): Wanted => ['course', slug];

/** A page file that is not here has the route of its name. All else shows on the home page. */
const PAGES_OF: Record<string, (snapshot: Snapshot, id: string) => Wanted[]> = {
  courses: ({ courses }, id) => withId(courses, id).map(ofCourse),
  directions: ({ directions }, id) => withId(directions, id).map(({ slug }) => ['courses-direction', slug]),
  topics: ({ topics }, id) => withId(topics, id).map(({ slug }) => ['courses-topic', slug]),
  sales: ({ sales }, id) => withId(sales, id).map(({ slug }) => ['sale-sale', slug]),
  events: ({ events }, id) => withId(events, id).map((event) => [`${prefixOf(event)}-slug`, event.slug]),
  posts: ({ posts }, id) =>
    withId(posts, id).map((post) => ('slug' in post ? ['blog-slug', post.slug] : ['blog'])),
  teachers: ({ courses, events }, id) => [
    ...courses.filter(({ teachers }) => withId(teachers, id).length).map(ofCourse),
    ...events
      .filter(({ speakers }) => withId(speakers, id).length)
      .map((event): Wanted => [`${prefixOf(event)}-slug`, event.slug]),
  ],
  brandings: () => [['courses']],
  catalogue: () => [['courses']],
};

/** The page on which to see an entry, by its id or else its key. Undefined if this country has none that shows it. */
export function pageOfEntry({ snapshot, pages }: SitePlan, collection: string, id: string): Page | undefined {
  if (collection === 'variants') return pages.find(({ variant }) => variant?.key === id.toLowerCase());
  if (collection === 'pages')
    return pages.find((page) => blockPageAt(snapshot, page)?.key === id.toLowerCase());
  const own = Object.hasOwn(routes, collection) ? (collection as RouteName) : 'home';
  const [[route, slug] = []] = PAGES_OF[collection]?.(snapshot, id) ?? [[own]];
  return pages.find((page) => page.route === route && (!slug || Object.values(page.params).includes(slug)));
}
