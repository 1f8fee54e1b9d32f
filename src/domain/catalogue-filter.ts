import { containsEveryWord } from './text.ts';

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
type Duration = keyof typeof DURATIONS;
export const DURATION_KEYS = Object.keys(DURATIONS) as Duration[];

export const CATALOGUE_PAGE_SIZE = 24;
export const MAX_SEARCH_LENGTH = 80;
const MAX_TOPICS = 50;

/** What the filters know of a course. Directions and topics are slugs; `text` is folded. */
export interface Facets {
  direction: string;
  topics: string[];
  type: CourseType;
  months: number;
  flags: CourseFlag[];
  text: string;
}

/** The part of the catalogue that a page's path selects. */
export interface Scope {
  direction?: string | undefined;
  topic?: string | undefined;
}

/** The part that its query selects. */
export interface Filter {
  search: string;
  type: CourseType | undefined;
  durations: Duration[];
  topics: string[];
  flags: CourseFlag[];
}

export const FILTER_KEYS: readonly string[] = ['q', 'types', 'duration', 'topics', ...COURSE_FLAGS];

/** Unknown values are dropped, so an old campaign link still shows courses. */
export function readFilter(query: URLSearchParams): Filter {
  const values = (key: string): string[] => {
    const listed = query.getAll(key).flatMap((value) => value.toLowerCase().split(','));
    return [...new Set(listed.filter(Boolean))].sort();
  };
  const types = COURSE_TYPES.filter((type) => values('types').includes(type));
  return {
    search: (query.get('q') ?? '').trim().slice(0, MAX_SEARCH_LENGTH),
    type: types.length === 1 ? types[0] : undefined,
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
  for (const duration of filter.durations) query.append('duration', duration);
  for (const topic of filter.topics) query.append('topics', topic);
  for (const flag of filter.flags) query.set(flag, 'true');
  return query;
}

export function isInScope(course: Facets, { direction, topic }: Scope): boolean {
  return (!direction || course.direction === direction) && (!topic || course.topics.includes(topic));
}

function lasts({ months }: Facets, duration: Duration): boolean {
  return months >= DURATIONS[duration].from && months <= DURATIONS[duration].to;
}

export function matchesFilter(course: Facets, filter: Filter): boolean {
  return (
    (!filter.type || course.type === filter.type) &&
    filter.flags.every((flag) => course.flags.includes(flag)) &&
    (!filter.durations.length || filter.durations.some((range) => lasts(course, range))) &&
    (!filter.topics.length || filter.topics.some((topic) => course.topics.includes(topic))) &&
    (!filter.search || containsEveryWord(course.text, filter.search))
  );
}

function optionsOf(course: Facets, key: string): string[] {
  if (key === 'direction') return ['', course.direction];
  if (key === 'types') return ['', course.type];
  if (key === 'topics') return course.topics;
  if (key === 'duration') return DURATION_KEYS.filter((range) => lasts(course, range));
  return course.flags.some((flag) => flag === key) ? ['true'] : [];
}

/**
 * How many courses each option would show, keyed `name=value`. An option is counted with the other
 * groups applied and its own left out, so ticking one topic does not zero the rest.
 */
export function countOptions(courses: Facets[], scope: Scope, filter: Filter): Map<string, number> {
  const groups: [keys: readonly string[], Scope, Filter][] = [
    [['direction'], {}, filter],
    [['types'], scope, { ...filter, type: undefined }],
    [['duration'], scope, { ...filter, durations: [] }],
    [['topics'], scope, { ...filter, topics: [] }],
    [COURSE_FLAGS, scope, filter],
  ];
  const counts = new Map<string, number>();
  for (const [keys, groupScope, others] of groups) {
    for (const course of courses) {
      if (!isInScope(course, groupScope) || !matchesFilter(course, others)) continue;
      for (const option of keys.flatMap((key) => optionsOf(course, key).map((v) => `${key}=${v}`))) {
        counts.set(option, (counts.get(option) ?? 0) + 1);
      }
    }
  }
  return counts;
}
