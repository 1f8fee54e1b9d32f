import { HOME_SLUG } from '#src/content/slugs.ts';
import type { BlockPage, Snapshot } from '#src/content/snapshot.ts';
import { LEAD_FORMS } from '#src/contracts/lead-forms.ts';
import type { UrlBuilder } from './urls.ts';

const MAX_FORM_NAME = 60;

export function pageUrl(url: UrlBuilder, { slug }: BlockPage): string {
  return slug === HOME_SLUG ? url('home') : url('page', { path: slug });
}

/** The entry behind one of a site's pages, or behind its thank-you page. */
export function blockPageAt(
  { pages, variants }: Snapshot,
  { route, params, variant }: { route: string; params: Record<string, string>; variant?: { key: string } },
): BlockPage | undefined {
  const slug = route === 'home' ? HOME_SLUG : params.path;
  const page = slug ? pages.find((each) => each.slug === slug) : undefined;
  const tested = variant && variants.find(({ key }) => key === variant.key);
  return page && tested ? { ...page, hideMenu: tested.hideMenu, blocks: tested.blocks } : page;
}

/** What a page's leads are stored under: its key, unless it is a home page or a form with rules of its own has that name. */
export function formOf({ key, slug }: BlockPage): string {
  if (slug === HOME_SLUG) return 'home';
  return (LEAD_FORMS.has(key) ? `page-${key}` : key).slice(0, MAX_FORM_NAME);
}

/** By the names that their leads are stored under. */
export function pageTitles(snapshot: Snapshot | undefined): Record<string, string> {
  return Object.fromEntries(snapshot?.pages.map((page) => [formOf(page), page.title]) ?? []);
}

/** The keys of the pages that the automatic menus lead to, where a school has them. */
export const COMPANY_PAGES = {
  aboutUs: 'about-us',
  ambassadors: 'ambassadors',
  careerCenter: 'career-center-students',
  vacancies: 'vacancies',
  corporateEducation: 'corporate-education',
  hiring: 'career-center-company',
  challenges: 'challenges',
};
