import { CATALOGUE_PAGE_SIZE, readFilter, type Scope } from '#src/domain/catalogue-filter.ts';
import { countOptions, isInScope } from '#src/domain/catalogue-match.ts';
import { memo } from '#src/domain/memo.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { catalogueMessages } from '#src/i18n/messages/catalogue.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { resultMessages } from '#src/i18n/messages/results.ts';
import { catalogueUrl } from '#src/routing/urls.ts';
import type { Direction, Topic } from '#src/content/snapshot.ts';
import { pageView } from './dependencies.ts';
import type { Link } from './navigation.ts';
import type { Listing, Site } from './site.ts';

export interface CatalogueView {
  scope: Scope;
  /** The first page's path. */
  path: string;
  heading: string;
  /** The whole catalogue's heading by the filter that is on, as `name=value`. The first that fits wins. */
  headings?: Record<string, string>;
  title: string;
  description: string;
  trail: Link[];
  direction: Direction | undefined;
  listings: Listing[];
  total: number;
  pageCount: number;
  /** The topics that this page's courses teach, other than its own. */
  topics: Topic[];
  /** How many courses each option of the filters would show, by `name=value`. */
  counts: Record<string, number>;
}

function wording(
  site: Site,
  total: number,
  direction?: Direction,
  topic?: Topic,
): Pick<CatalogueView, 'heading' | 'headings' | 'title' | 'description'> {
  const t = catalogueMessages(site.locale);
  const subject = topic ?? direction;
  if (!subject) {
    const menu = chromeMessages(site.locale);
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
  return {
    heading,
    title: own?.metaTitle ?? t.online(heading),
    description: own?.metaDescription || t.topicLead(heading, resultMessages(site.locale).courses(total)),
  };
}

const knownCounts = memo<CatalogueView['counts']>();

/** Counting reads every course in a list, so its pages share the result. */
function countsOf({ listings }: Site, scope: Scope): CatalogueView['counts'] {
  return knownCounts(listings, JSON.stringify(scope), () => {
    const courses = listings.map(({ facets }) => facets).filter((facets) => isInScope(facets, scope));
    return Object.fromEntries(countOptions(courses, scope, readFilter(new URLSearchParams())));
  });
}

/** Choosing a direction leaves the page's scope, so those options count the whole catalogue. */
function directionCounts(site: Site): CatalogueView['counts'] {
  const all = Object.entries(countsOf(site, {}));
  return Object.fromEntries(all.filter(([option]) => option.startsWith('direction=')));
}

export const catalogueView = pageView('catalogue', (site, { params, pageNumber }): CatalogueView => {
  const { url, snapshot, locale } = site;
  const scope: Scope = { direction: params.direction, topic: params.topic };
  const direction = snapshot.directions.find(({ slug }) => slug === scope.direction);
  const topic = snapshot.topics.find(({ slug }) => slug === scope.topic);
  const path = catalogueUrl(url, scope);

  const listings = site.listings.filter(({ facets }) => isInScope(facets, scope));
  const counts = { ...countsOf(site, scope), ...directionCounts(site) };

  return {
    scope,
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
    listings: itemsOnPage(listings, pageNumber, CATALOGUE_PAGE_SIZE),
    total: listings.length,
    pageCount: pageCountOf(listings.length, CATALOGUE_PAGE_SIZE),
    topics: snapshot.topics.filter(({ slug }) => slug !== scope.topic && counts[`topics=${slug}`]),
    counts,
  };
});
