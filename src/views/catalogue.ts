import type { Direction, Topic } from '#src/content/snapshot.ts';
import {
  CATALOGUE_PAGE_SIZE,
  COURSE_FLAGS,
  COURSE_TYPES,
  DURATION_KEYS,
  readFilter,
  type Scope,
} from '#src/domain/catalogue-filter.ts';
import { countOptions, isInScope } from '#src/domain/catalogue-match.ts';
import { memo } from '#src/domain/memo.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { catalogueMessages } from '#src/i18n/messages/catalogue.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { resultMessages } from '#src/i18n/messages/results.ts';
import { catalogueUrl } from '#src/routing/urls.ts';
import { cardOf } from './price.ts';
import type { Listing, View, WholeSite } from './site.ts';

function wording(
  site: WholeSite,
  total: number,
  direction?: Direction,
  topic?: Topic,
): { heading: string; headings?: Record<string, string>; title: string; description: string } {
  const t = catalogueMessages(site.locale);
  const subject = topic ?? direction;
  if (!subject) {
    const menu = chromeMessages(site.locale);
    // By the filter that is on, as `name=value`. The first that fits wins.
    const headings = {
      'types=profession': menu.professions,
      'free=true': menu.freeCourses,
      'jobGuarantee=true': menu.jobGuaranteeCourses,
      '': t.allCourses,
    };
    return { heading: t.allCourses, headings, ...site.copy.catalogue.meta };
  }

  const heading =
    topic && direction ? t.topicInDirection(topic.name, direction.name) : t.coursesOf(subject.name);
  const own = topic ? undefined : direction;
  const { strength } = site.copy.catalogue;
  const lead = strength
    ? t.topicLead(heading, resultMessages(site.locale).courses(total), strength)
    : t.plainLead(heading);
  return {
    heading,
    title: own?.metaTitle ?? t.online(heading),
    description: own?.metaDescription || lead,
  };
}

const knownLists = memo<{ listings: Listing[]; counts: Record<string, number> }>();

/** Counting reads every course in a list, so its pages share the result. */
function listOf(site: WholeSite, scope: Scope): ReturnType<typeof knownLists> {
  return knownLists(site, JSON.stringify(scope), () => {
    const listings = site.listings.filter(({ facets }) => isInScope(facets, scope));
    const counts = countOptions(
      listings.map(({ facets }) => facets),
      scope,
      readFilter(new URLSearchParams()),
    );
    return { listings, counts: Object.fromEntries(counts) };
  });
}

export const catalogueView = ((site, { params, pageNumber }) => {
  const { url, snapshot, locale } = site;
  const scope: Scope = { direction: params.direction, topic: params.topic };
  const direction = snapshot.directions.find(({ slug }) => slug === scope.direction);
  const topic = snapshot.topics.find(({ slug }) => slug === scope.topic);
  const path = catalogueUrl(url, scope);

  const { listings, counts: own } = listOf(site, scope);
  // Choosing a direction leaves the page's scope, so those options count the whole catalogue.
  const byDirection = Object.entries(listOf(site, {}).counts).filter(([name]) =>
    name.startsWith('direction='),
  );
  const counts = { ...own, ...Object.fromEntries(byDirection) };
  const everywhere = listOf(site, {}).counts;
  const types = COURSE_TYPES.filter((type) => everywhere[`types=${type}`]);

  return {
    scope,
    /** The first page's path. */
    path,
    ...wording(site, listings.length, direction, topic),
    trail: [
      { label: chromeMessages(locale).courses, href: url('courses') },
      ...(direction
        ? [{ label: direction.name, href: catalogueUrl(url, { direction: direction.slug }) }]
        : []),
      ...(topic ? [{ label: topic.name, href: path }] : []),
    ],
    direction,
    branding: snapshot.brandings.find(({ active }) => active),
    courses: itemsOnPage(listings, pageNumber, CATALOGUE_PAGE_SIZE).map(({ course }) => cardOf(site, course)),
    total: listings.length,
    pageCount: pageCountOf(listings.length, CATALOGUE_PAGE_SIZE),
    /** The options that some course of the school has. One type alone is no choice. */
    types: types.length > 1 ? types : [],
    flags: COURSE_FLAGS.filter((flag) => everywhere[`${flag}=true`]),
    durations: DURATION_KEYS.filter((range) => everywhere[`duration=${range}`]),
    /** The topics that this page's courses teach, other than its own. */
    topics: snapshot.topics.filter(({ slug }) => slug !== scope.topic && counts[`topics=${slug}`]),
    /** How many courses each option of the filters would show, by `name=value`. */
    counts,
  };
}) satisfies View;

export type CatalogueView = ReturnType<typeof catalogueView>;
