import {
  DURATION_KEYS,
  DURATIONS,
  type Duration,
  type Facets,
  type Filter,
  type Scope,
} from './catalogue-filter.ts';

export function isInScope(course: Facets, { direction, topic }: Scope): boolean {
  return (!direction || course.direction === direction) && (!topic || course.topics.includes(topic));
}

function lasts({ months = 0 }: Facets, duration: Duration): boolean {
  return months >= DURATIONS[duration].from && months <= DURATIONS[duration].to;
}

/** All of a filter but its search, which ranks too, and so takes the whole list. */
export function matchesFilter(course: Facets, filter: Filter): boolean {
  return (
    (!filter.type || filter.type === 'all' || course.type === filter.type) &&
    isInScope(course, filter) &&
    filter.flags.every((flag) => course.flags.includes(flag)) &&
    (!filter.durations.length || filter.durations.some((range) => lasts(course, range))) &&
    (!filter.topics.length || filter.topics.some((topic) => course.topics.includes(topic)))
  );
}

type Options = Record<'direction' | 'types' | 'duration' | 'topics' | 'flags', string[]>;

/** Kept, since spelling them out takes ten times as long as counting them. */
const knownOptions = new WeakMap<Facets, Options>();

function optionsOf(course: Facets): Options {
  let options = knownOptions.get(course);
  if (!options) {
    options = {
      direction: ['direction=', `direction=${course.direction}`],
      types: ['types=', `types=${course.type}`],
      duration: DURATION_KEYS.filter((range) => lasts(course, range)).map((range) => `duration=${range}`),
      topics: course.topics.map((topic) => `topics=${topic}`),
      flags: course.flags.map((flag) => `${flag}=true`),
    };
    knownOptions.set(course, options);
  }
  return options;
}

/**
 * How many courses each option would show, keyed `name=value`. An option is counted with the other
 * groups applied and its own left out, so ticking one topic does not zero the rest.
 */
export function countOptions(courses: Facets[], scope: Scope, filter: Filter): Map<string, number> {
  const groups: [keyof Options, Scope, Filter][] = [
    ['direction', {}, filter],
    ['types', scope, { ...filter, type: undefined }],
    ['duration', scope, { ...filter, durations: [] }],
    ['topics', scope, { ...filter, topics: [] }],
    ['flags', scope, filter],
  ];
  const counts = new Map<string, number>();
  for (const [group, groupScope, others] of groups) {
    for (const course of courses) {
      if (!isInScope(course, groupScope) || !matchesFilter(course, others)) continue;
      for (const option of optionsOf(course)[group]) counts.set(option, (counts.get(option) ?? 0) + 1);
    }
  }
  return counts;
}
