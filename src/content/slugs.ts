import { MAX_SLUG_LENGTH } from '#src/domain/slugs.ts';
import { PAGE_SEGMENT, routes, THANK_YOU_SEGMENT } from '#src/routing/routes.ts';

/** The first steps of what the server answers, and of a build's own files. */
export const SERVER_STEPS = '_astro admin api data documents healthz legal-page metrics preview'.split(' ');

/** The first steps of the routes and of what the server answers, and the word for a list's later pages. */
const RESERVED = new Set([
  ...Object.values(routes).map(({ path }) => path.split('/')[1]),
  ...SERVER_STEPS,
  ...'index index1 pt-br'.split(' '),
  PAGE_SEGMENT,
]);

const STEP = /^[a-z\d]+([-_][a-z\d]+)*$/;

/** What a page has for a slug when it is the home page. */
export const HOME_SLUG = '/';

type SlugProblem = ['slugTooLong', number] | ['slugLetters' | 'slugNumber' | 'slugReserved', string];

/** Why a slug cannot be part of an address, if it cannot: a message's key and its value. */
export function slugProblem(slug: string): SlugProblem | undefined {
  if (slug.length > MAX_SLUG_LENGTH) return ['slugTooLong', MAX_SLUG_LENGTH];
  if (!STEP.test(slug)) return ['slugLetters', slug];
  if (/^\d+$/.test(slug)) return ['slugNumber', slug];
  return RESERVED.has(slug) || slug.endsWith('-experimental') ? ['slugReserved', slug] : undefined;
}

/** The same for a page's slug, which may have several steps. */
export function pageSlugProblem(slug: string): SlugProblem | undefined {
  if (slug === HOME_SLUG) return undefined;
  if (slug.length > MAX_SLUG_LENGTH) return ['slugTooLong', MAX_SLUG_LENGTH];
  const steps = slug.split('/');
  if (!steps.every((step) => STEP.test(step))) return ['slugLetters', slug];
  // A host would take `a/index` for `a`.
  if (steps.includes(THANK_YOU_SEGMENT) || steps.includes('index')) return ['slugReserved', slug];
  return slugProblem(firstStepOf(slug));
}

/** No page may lie under a direction's address, where its topics and later pages are. */
export function firstStepOf(slug: string): string {
  return slug.split('/').find(Boolean) ?? '';
}
