import type { Page } from '#src/routing/plan.ts';
import { routes, type RouteName } from '#src/routing/routes.ts';
import { blockPageView, coursePageView, pageThanksView } from './block-page.ts';
import { blogView, postView } from './blog.ts';
import { catalogueView } from './catalogue.ts';
import { eventView } from './event.ts';
import { eventListView } from './event-list.ts';
import { cardsOf } from './price.ts';
import { saleView } from './sale.ts';
import type { View, WholeSite } from './site.ts';

interface Template {
  routes: RouteName[];
  /** Otherwise the next template of the route draws it. */
  when?: (site: WholeSite, page: Page) => boolean;
  /** A template without one shows only what every page has. */
  view?: View;
}

const ORDER_ROUTES = (Object.keys(routes) as RouteName[]).filter((name) =>
  /^(offer|loan|payment)/.test(name),
);

/** By their files' names in src/templates. */
const TEMPLATES = {
  BlockPage: { routes: ['page', 'home'], view: blockPageView },
  PageThankYou: { routes: ['page-thankyou'], view: pageThanksView },
  CoursesComing: { routes: ['courses'], when: ({ catalogueSize }) => catalogueSize === 'empty' },
  Catalogue: {
    routes: ['courses', 'courses-topic', 'courses-direction', 'courses-direction-topic'],
    view: catalogueView,
  },
  Course: { routes: ['course', 'course-experimental'], view: coursePageView },
  Blog: { routes: ['blog', 'blog-direction'], view: blogView },
  Post: { routes: ['blog-slug'], view: postView },
  Sale: { routes: ['sale', 'sale-new-design', 'sale-sale', 'webinarSale', 'eventSale'], view: saleView },
  SaleThankYou: { routes: ['sale-thankyou', 'webinarSale-thankyou', 'eventSale-thankyou'] },
  EventList: {
    routes: ['webinars', 'webinars-direction', 'eventos', 'eventos-direction'],
    view: eventListView,
  },
  Event: { routes: ['webinars-slug', 'eventos-slug'], view: eventView },
  EventRetry: { routes: ['event-retry'] },

  UiKit: { routes: ['ui-kit'], view: (site) => cardsOf(site, site.snapshot.courses.slice(0, 3)) },
  UiKitInteractive: { routes: ['ui-kit1'], view: (site) => cardsOf(site, site.snapshot.courses.slice(0, 6)) },
  CookiePolicy: { routes: ['cookie-policy'], view: ({ copy }) => copy['cookie-policy'] },

  Order: { routes: ORDER_ROUTES },
  Account: { routes: ['account'] },
  Auth: { routes: ['login', 'reset-password'] },
  LoginLink: { routes: ['login-link'] },
  SampleClassroom: { routes: ['sample-classroom'] },
  Support: { routes: ['support'] },
  ThankYou: {
    routes: ['thank-you'],
    view: (site) =>
      cardsOf(site, site.snapshot.courses.filter(({ flags }) => flags.includes('free')).slice(0, 3)),
  },
  LeadRetry: { routes: ['lead-retry'] },
  ServerError: { routes: ['error'] },
  NotFound: { routes: ['not-found'] },
} satisfies Record<string, Template>;

type TemplateName = keyof typeof TEMPLATES;

/** What a template receives. With its name, `view` has the type of its view's data. */
export interface TemplateProps<Name extends TemplateName = TemplateName> {
  page: Page;
  view: (typeof TEMPLATES)[Name] extends { view: (...values: never[]) => infer Data } ? Data : unknown;
}

/** All that one page is rendered from, besides the chrome. It is plain JSON. */
export interface PageData extends TemplateProps {
  template: string;
}

export function pageData(site: WholeSite, page: Page): PageData {
  const entry = Object.entries<Template>(TEMPLATES).find(
    ([, each]) => each.routes.includes(page.route) && (each.when?.(site, page) ?? true),
  );
  if (!entry) throw new Error(`The route ${page.route} has no template in src/views/pages.ts`);
  const [template, { view }] = entry;
  return { template, page: { ...page, ...page.variant?.shownAs }, view: view?.(site, page) };
}
