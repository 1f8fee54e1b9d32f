import type { Searchable } from './search.ts';
import { MAX_SEARCH_LENGTH } from './typed-text.ts';

export const COURSE_TYPES = ['course', 'profession'] as const;
export type CourseType = (typeof COURSE_TYPES)[number];

export const COURSE_FLAGS = ['free', 'topSale', 'jobGuarantee', 'soldOut'] as const;
export type CourseFlag = (typeof COURSE_FLAGS)[number];

/** Months, both ends included. The keys are the values of `duration` in the query. */
export const DURATIONS = {
  '1-3': { from: 1, to: 3 },
  '4-6': { from: 4, to: 6 },
  '7-9': { from: 7, to: 9 },
  '10-plus': { from: 10, to: Infinity },
} as const;
export type Duration = keyof typeof DURATIONS;
export const DURATION_KEYS = Object.keys(DURATIONS) as Duration[];

export const CATALOGUE_PAGE_SIZE = 24;
const MAX_TOPICS = 50;

/** What the filters know of a course. Directions and topics are slugs. */
export interface Facets extends Searchable {
  direction: string;
  topics: string[];
  type: CourseType;
  months?: number | undefined;
  flags: CourseFlag[];
}

/** The part of the catalogue that a page's path selects. */
export interface Scope {
  direction?: string | undefined;
  topic?: string | undefined;
}

/** The part that its query selects. */
export interface Filter {
  search: string;
  /** A sale may open on one type, and then needs a word for all of them. */
  type: CourseType | 'all' | undefined;
  /** A sale's, which has no page for each direction. */
  direction: string | undefined;
  durations: Duration[];
  topics: string[];
  flags: CourseFlag[];
}

const FILTER_KEYS = ['q', 'types', 'direction', 'duration', 'topics', ...COURSE_FLAGS];

export function isFilterKey(name: string): boolean {
  return FILTER_KEYS.some((key) => key.toLowerCase() === name.toLowerCase());
}

/** Unknown values are dropped, so an old campaign link still shows courses. */
export function readFilter(query: URLSearchParams): Filter {
  const parameters = [...query];
  const given = (key: string): string[] =>
    parameters.filter(([name]) => name.toLowerCase() === key.toLowerCase()).map(([, value]) => value);
  const values = (key: string): string[] => {
    const listed = given(key).flatMap((value) => value.toLowerCase().split(','));
    return [...new Set(listed.map((value) => value.trim()).filter(Boolean))].sort();
  };
  const types = ([...COURSE_TYPES, 'all'] as const).filter((type) => values('types').includes(type));
  return {
    search: (given('q')[0] ?? '').trim().slice(0, MAX_SEARCH_LENGTH),
    type: types.length === 1 ? types[0] : undefined,
    direction: values('direction')[0],
    durations: DURATION_KEYS.filter((range) => values('duration').includes(range)),
    topics: values('topics').slice(0, MAX_TOPICS),
    flags: COURSE_FLAGS.filter((flag) => values(flag).includes('true')),
  };
}

/** One parameter for each choice, always in the same order. */
export function writeFilter(filter: Filter): URLSearchParams {
  const query = new URLSearchParams();
  if (filter.search) query.set('q', filter.search);
  if (filter.type) query.set('types', filter.type);
  if (filter.direction) query.set('direction', filter.direction);
  for (const duration of filter.durations) query.append('duration', duration);
  for (const topic of filter.topics) query.append('topics', topic);
  for (const flag of filter.flags) query.set(flag, 'true');
  return query;
}
