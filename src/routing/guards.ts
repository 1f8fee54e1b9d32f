import { languageTag } from '#src/domain/countries.ts';
import type { Alternate, Edition, Page } from './page.ts';
import type { Route } from './routes.ts';
import type { Variant } from './variants.ts';

export interface GuardContext extends Edition {
  route: Route;
  variant: Variant;
  alternatesOf: (page: Page) => Alternate[];
}

/** A guard completes a page, or returns nothing to leave it out of the build. */
type Guard = (page: Page, context: GuardContext) => Page | undefined;

const guards: Record<string, Guard> = {
  'page-guard': (page, { route: { show = 'all', doNotShow = [] }, settings: { code }, variant }) => {
    const isAllowed = (show === 'all' || show.includes(code)) && !doNotShow.includes(code);
    return isAllowed && (variant.isValid?.() ?? true) ? page : undefined;
  },
  blog: (page, { settings }) => (settings.blog.withBlog ? page : undefined),
  events: (page, { settings }) => (settings.withWebinars ? page : undefined),
  support: (page, { settings }) => (settings.supportWidget ? page : undefined),
  landing: (page, { route }) => ({ ...page, isLandingPage: route.isLandingPage ?? false }),
  alternates: (page, { alternatesOf }) => ({ ...page, alternates: alternatesOf(page) }),
  language: (page, { settings, variant }) => ({
    ...page,
    name: `${variant.name ?? page.route}___${settings.locale}`,
    language: languageTag(settings),
  }),
};

const ON_EVERY_ROUTE = ['page-guard', 'landing', 'alternates', 'language'];

export function runGuards(page: Page, context: GuardContext): Page | undefined {
  const chain = [...ON_EVERY_ROUTE, ...(context.route.guards ?? [])].map((name) => {
    const guard = guards[name];
    if (!guard) throw new Error(`Unknown middleware ${name}`);
    return guard;
  });
  return chain.reduce<Page | undefined>((passed, guard) => passed && guard(passed, context), page);
}
