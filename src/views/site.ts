import { paletteOf, type Palette } from '#src/brand/palette.ts';
import type { Copy, Course, Direction, Snapshot, Topic } from '#src/content/snapshot.ts';
import {
  COURSE_FLAGS,
  COURSE_TYPES,
  type CourseFlag,
  type CourseType,
  type Facets,
} from '#src/domain/catalogue-filter.ts';
import type { Locale } from '#src/domain/countries.ts';
import { isRunning, turningPoints } from '#src/domain/sales.ts';
import { foldText } from '#src/domain/text.ts';
import { isShownAt, timetableOf } from '#src/domain/timetable.ts';
import { COMPANY_PAGES, pageUrl } from '#src/routing/block-pages.ts';
import type { Alternate, Page, SiteContent } from '#src/routing/plan.ts';
import type { RouteName } from '#src/routing/routes.ts';
import { urlBuilder, type UrlBuilder } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { withShownTints } from './brand.ts';
import { writtenMenus, type WrittenMenu } from './menus.ts';

const FEW_COURSES = 2;

/** The plain data that any page may show: menus, footer, forms and banners. A change here renders every page. */
export interface Chrome {
  settings: CountrySettings;
  locale: Locale;
  copy: Pick<Copy, 'school' | 'lead' | 'not-found'>;
  palette: Palette;
  /** The directions that have a page: those with at least one course. */
  menuDirections: Pick<Direction, 'name' | 'slug'>[];
  /** One or two courses need no search and no filters. */
  catalogueSize: 'empty' | 'few' | 'many';
  /** The types and flags that some course has. */
  courseKinds: (CourseType | CourseFlag)[];
  banners: Snapshot['banners'];
  /** The routes that this country has a page of. */
  routes: RouteName[];
  menus: WrittenMenu<TimedAttributes>[];
  /** By key, of the pages that the automatic menus and the legal documents name. */
  pagePaths: Partial<Record<string, string>>;
  /** The home page of each country. */
  homes: Alternate[];
}

/** All that a template can reach besides its own view, as `Astro.locals.site`. */
export interface Site extends Chrome {
  url: UrlBuilder;
}

/** A course with the things it refers to. */
export interface Listing {
  course: Course;
  direction: Direction;
  topics: Topic[];
  facets: Facets;
}

/** All that a view can read: one country's site at one moment. */
export interface WholeSite extends Site, SiteContent {
  chrome: Chrome;
  copy: Copy;
  pages: Page[];
  now: number;
  listings: Listing[];
  openDirections: Direction[];
}

/** Makes one page's plain data. Its template's types are inferred from what it returns. */
export type View = (site: WholeSite, page: Page) => unknown;

/** Follows each card of an index. No card can hold it: a text has its `<` escaped, and an attribute its quotes. */
export const CARD_END = '<hr data-end="card">';

/** For a lookup that the route table has already vouched for. */
export function found<Item>(item: Item | undefined, what: string): Item {
  if (item === undefined) throw new Error(`The snapshot has no ${what}`);
  return item;
}

/** An entry less the fields that a page does not show, so that editing those leaves the page alone. */
export function without<Entry extends object, Field extends string>(
  entry: Entry,
  fields: readonly Field[],
): Omit<Entry, Field> {
  const kept = Object.entries(entry).filter(([name]) => !fields.includes(name as Field));
  return Object.fromEntries(kept) as Omit<Entry, Field>;
}

function listingOf(course: Course, { directions, topics: allTopics }: Snapshot): Listing {
  const direction = found(
    directions.find(({ id }) => id === course.directionId),
    `direction for ${course.slug}`,
  );
  const topics = allTopics.filter(({ id }) => course.topicIds.includes(id));
  const name = course.name.includes(course.shortName) ? course.name : `${course.name} ${course.shortName}`;
  const words = [name, direction.name, ...topics.map((topic) => topic.name)];
  // The same two words in Portuguese and Spanish.
  if (course.flags.includes('free')) words.push('gratis gratuito');
  const facets = {
    direction: direction.slug,
    topics: topics.map(({ slug }) => slug),
    type: course.type,
    months: course.months,
    flags: course.flags,
    name,
    text: foldText(words.join(' ')),
  };
  return { course, direction, topics, facets };
}

export function siteOf(chrome: Chrome): Site {
  return { ...chrome, url: urlBuilder(chrome.locale) };
}

export function wholeSite(content: SiteContent, pages: Page[], now: number): WholeSite {
  const { settings } = content;
  // Only a course's owners may know where it is studied, so no view gets to see that.
  const courses = content.snapshot.courses.map((course) => without(course, ['studyUrl']));
  const palette = paletteOf(content.snapshot.copy.school);
  const snapshot = withShownTints({ ...content.snapshot, courses }, palette);
  const { copy, directions, banners } = snapshot;
  const openDirections = directions.filter(({ id }) => courses.some((course) => course.directionId === id));
  const url = urlBuilder(settings.locale);
  const named = [
    ...Object.values(COMPANY_PAGES),
    ...Object.values(settings.documents).map((each) => each?.page),
  ];
  const chrome: Chrome = {
    settings,
    locale: settings.locale,
    copy: { school: copy.school, lead: copy.lead, 'not-found': copy['not-found'] },
    palette,
    menuDirections: openDirections.map(({ name, slug }) => ({ name, slug })),
    catalogueSize: courses.length > FEW_COURSES ? 'many' : courses.length ? 'few' : 'empty',
    courseKinds: [...COURSE_TYPES, ...COURSE_FLAGS].filter((kind) =>
      courses.some(({ type, flags }) => type === kind || flags.some((flag) => flag === kind)),
    ),
    banners: settings.saleBanner ? banners : [],
    routes: [...new Set(pages.map(({ route }) => route))],
    menus: writtenMenus(snapshot, url, (period) =>
      shownWhen(turningPoints([period]), (moment) => isRunning(period, moment), now),
    ),
    pagePaths: Object.fromEntries(
      snapshot.pages.filter(({ key }) => named.includes(key)).map((page) => [page.key, pageUrl(url, page)]),
    ),
    homes: pages.find(({ route }) => route === 'home')?.alternates ?? [],
  };
  const listings = snapshot.courses.map((course) => listingOf(course, snapshot));
  return { ...content, ...siteOf(chrome), snapshot, chrome, copy, pages, now, listings, openDirections };
}

export interface TimedAttributes {
  'data-when': string;
  hidden: boolean;
}

/** For a part that gives way to another at a moment that is still to come. */
export function beforeAndAfter(moment: number): [TimedAttributes, TimedAttributes] {
  return [
    { 'data-when': `0,${moment}`, hidden: false },
    { 'data-when': String(moment), hidden: true },
  ];
}

/**
 * The attributes of an element that shows only at certain times. It is built as of `now`; from then on
 * server/site/timed-pages.ts and browser/timed.ts keep it right.
 */
export function shownWhen(
  changes: number[],
  isShown: (moment: number) => boolean,
  now: number,
): TimedAttributes {
  const timetable = timetableOf(changes, isShown);
  return { 'data-when': timetable.join(), hidden: !isShownAt(timetable, now) };
}
