import {
  COURSE_FLAGS,
  DURATION_KEYS,
  DURATIONS,
  type Duration,
  type Facets,
  type Filter,
  type Scope,
} from './catalogue-filter.ts';
import { containsEveryWord } from './text.ts';

export function isInScope(course: Facets, { direction, topic }: Scope): boolean {
  return (!direction || course.direction === direction) && (!topic || course.topics.includes(topic));
}

function lasts({ months }: Facets, duration: Duration): boolean {
  return months >= DURATIONS[duration].from && months <= DURATIONS[duration].to;
}

export function matchesFilter(course: Facets, filter: Filter): boolean {
  return (
    (!filter.type || filter.type === 'all' || course.type === filter.type) &&
    isInScope(course, filter) &&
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
