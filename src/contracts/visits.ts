/** The small calls of any page. A first script takes only their types, and a path from paths.ts. */
import type { CountryCode } from '#src/domain/countries.ts';
import { call, data, FORM, json, NO_CONTENT, unchecked } from './call.ts';
import { MONITORING_PATH, TIME_PATH } from './paths.ts';

/** In milliseconds since 1970, on the server's clock. */
export const getTime = call('', `GET ${TIME_PATH}`, 'anyone', { reply: data<{ now: number }>() });

/** Null for a visitor from none of the school's countries, or from nowhere known. */
export const getViewerCountry = call('/api', 'GET /viewer-country', 'anyone', {
  reply: data<{ country: CountryCode | null }>(),
});

/** Takes a Sentry envelope, and passes it on without the visitor's address. */
export const relayError = call('', `POST ${MONITORING_PATH}`, 'anyone', { reply: NO_CONTENT });

/** LCP and INP are in milliseconds. */
export const VITALS = ['LCP', 'CLS', 'INP'] as const;
export type Vital = (typeof VITALS)[number];
/** Takes the page's `route`, and any of the vitals. */
export const reportVitals = call('/api', 'POST /vitals', 'anyone', { body: FORM, reply: NO_CONTENT });

/** The build's file that `getLatestPosts` answers from. */
export const POST_INDEX_PATH = '/data/posts.json';

/** A card for a page outside the site, so its addresses are whole. */
export interface PostEntry {
  /** Missing for a post of an external feed. */
  slug: string | undefined;
  link: string;
  created: string;
  /** DD.MM.YYYY in the country. */
  date: string;
  og_title: string;
  og_description: string;
  og_image: { url: string }[];
}

export const getLatestPosts = call('/api', 'GET /tilda-main-blog', 'anyone', {
  query: unchecked<{ offset?: number; per_page?: number }>(),
  reply: json<PostEntry[]>(),
});

export const verifyCaptcha = call('/api/cms', 'GET /public/v2/grecaptcha', 'anyone', {
  query: unchecked<{ token: string }>(),
  reply: data<{ success: boolean; score?: number | undefined }>(),
});
