/** `POST` a form with the page's `route`, and any of the vitals. */
export const VITALS_PATH = '/api/vitals';

/** LCP and INP are in milliseconds. */
export const VITALS = ['LCP', 'CLS', 'INP'] as const;
export type Vital = (typeof VITALS)[number];
