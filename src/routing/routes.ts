import type { CountryCode } from '#src/domain/countries.ts';

export interface Route {
  /** Without the locale prefix. `{name}` is a parameter, and `{path}` one that may have several steps. */
  path: string;
  show?: 'all' | readonly CountryCode[];
  doNotShow?: readonly CountryCode[];
  /** What a country needs in order to have it; see plan.ts. */
  guards?: readonly string[];
  /** A campaign page: no navigation leads away from its form. */
  isLandingPage?: boolean;
  noindex?: boolean;
  /** The A/B variant, as `test_variant`, that this page always shows. */
  experiment?: string;
  /** Shows the sale that `params.sale` names, and redirects while that is not running. */
  showsSale?: boolean;
  /** Its address is the key to an order, so no request from it names it. */
  isPrivate?: boolean;
  /** Another path that this shell answers. `:id` is any one segment. */
  alsoAt?: string;
}

/** Later pages of a list add `/pagina/2` to its path. The word is the same in both languages. */
export const PAGE_SEGMENT = 'pagina';

/** A form may lead only to a page whose address ends in this. */
export const THANK_YOU_SEGMENT = 'thankyou';

const EVENT_SALE = { guards: ['events'], showsSale: true, noindex: true } as const;
const ORDER_SHELL = { noindex: true, isPrivate: true } as const;

export const routes = {
  home: { path: '/' },
  courses: { path: '/cursos' },
  'courses-topic': { path: '/cursos/{topic}' },
  'courses-direction': { path: '/{direction}' },
  'courses-direction-topic': { path: '/{direction}/{topic}' },
  course: { path: '/course-page/{slug}' },
  'course-experimental': {
    path: '/{product}-experimental',
    noindex: true,
    experiment: 'course_experimental',
  },
  page: { path: '/{path}' },
  'page-thankyou': { path: `/{path}/${THANK_YOU_SEGMENT}`, noindex: true },
  'cookie-policy': { path: '/cookie-policy' },
  'ui-kit': { path: '/ui-kit', guards: ['uiKit'], noindex: true },
  'ui-kit1': { path: '/ui-kit1', guards: ['uiKit'], noindex: true },
  blog: { path: '/blog', guards: ['blog'] },
  'blog-direction': { path: '/blog/{direction}', guards: ['blog'] },
  'blog-slug': { path: '/blog/{slug}', guards: ['blog'] },
  sale: { path: '/sale', showsSale: true },
  'sale-new-design': { path: '/sale/new-design', showsSale: true, noindex: true },
  'sale-sale': { path: '/sale/{sale}', showsSale: true, noindex: true },
  'sale-thankyou': { path: '/sale/thankyou', guards: ['sales'], noindex: true },
  offer: { ...ORDER_SHELL, path: '/offers', alsoAt: '/offers/:id' },
  'offer-updated': { ...ORDER_SHELL, path: '/offers-updated', alsoAt: '/offers-updated/:id' },
  'offer-success': { ...ORDER_SHELL, path: '/offers/success', alsoAt: '/offers/:id/success' },
  'loan-request': { ...ORDER_SHELL, path: '/loan-request', alsoAt: '/loan-request/:id' },
  'loan-result': { ...ORDER_SHELL, path: '/loan-request/result' },
  'loan-fail': { ...ORDER_SHELL, path: '/loan-request/fail' },
  'payment-generate': { ...ORDER_SHELL, path: '/payment/generate' },
  'payment-success': { ...ORDER_SHELL, path: '/payment/success' },
  'payment-something-went-wrong': { ...ORDER_SHELL, path: '/payment/fail' },
  webinars: { path: '/webinars', guards: ['events'] },
  'webinars-direction': { path: '/webinars/{direction}', guards: ['events'] },
  'webinars-slug': { path: '/webinars/{slug}', guards: ['events'] },
  webinarSale: { ...EVENT_SALE, path: '/webinars/{slug}/{sale}' },
  'webinarSale-thankyou': { path: '/webinars/{slug}/{sale}/thankyou', guards: ['events'], noindex: true },
  eventos: { path: '/eventos', guards: ['events'] },
  'eventos-direction': { path: '/eventos/{direction}', guards: ['events'] },
  'eventos-slug': { path: '/eventos/{slug}', guards: ['events'] },
  eventSale: { ...EVENT_SALE, path: '/eventos/{slug}/{sale}' },
  'eventSale-thankyou': { path: '/eventos/{slug}/{sale}/thankyou', guards: ['events'], noindex: true },
  'event-retry': { path: '/lead/event', guards: ['events'], noindex: true },
  support: { path: '/support', guards: ['support'], noindex: true },
  account: { path: '/account', noindex: true },
  login: { path: '/login', noindex: true },
  'login-link': { path: '/login/link', noindex: true },
  'sample-classroom': { path: '/sample-classroom', guards: ['sample'], noindex: true },
  'reset-password': { path: '/reset-password', noindex: true },
  'thank-you': { path: '/thank-you', noindex: true },
  'lead-retry': { path: '/lead', noindex: true },
  error: { path: '/error', noindex: true },
  'not-found': { path: '/404', noindex: true },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof routes;
