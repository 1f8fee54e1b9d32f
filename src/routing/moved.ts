/** Keeps the addresses of an earlier release leading somewhere, once their slugs change or go. */
import { isTimed, type Redirect } from './manifest.ts';
import type { Page, SitePlan } from './plan.ts';
import { redirectsOf } from './redirects.ts';
import { urlBuilder } from './urls.ts';

export interface FormerSite extends SitePlan {
  redirects: Redirect[];
}

/** Where the visitors of a page that is gone may go, the best first, in the former site's addresses. */
function fallbacksOf({ path, route, params }: Page, { settings, snapshot }: FormerSite): string[] {
  const url = urlBuilder(settings.locale);
  const slug = params.slug ?? params.product;
  const directionWith = (id?: number): typeof snapshot.directions =>
    snapshot.directions.filter((direction) => direction.id === id);

  if (route === 'course' || route === 'course-experimental') {
    const own = directionWith(snapshot.courses.find((course) => course.slug === slug)?.directionId);
    return [...own.map(({ slug: direction }) => url('courses-direction', { direction })), url('courses')];
  }
  if (route === 'blog-slug') {
    const own = directionWith(
      snapshot.posts.find((post) => 'slug' in post && post.slug === slug)?.directionIds[0],
    );
    return [...own.map(({ blogSlug: direction }) => url('blog-direction', { direction })), url('blog')];
  }
  if (route === 'page') return [url('home')];
  const steps = path.split('/');
  const parents = steps.map((_, index) => steps.slice(0, -index - 1).join('/'));
  return [
    ...parents.filter((parent) => parent !== url('home')),
    ...(/^(courses|sale)/.test(route) ? [url('courses')] : []),
  ];
}

function movedFrom(former: FormerSite, pages: Page[]): Redirect[] {
  const pathOf = new Map(
    pages.map(({ identity, path, aliasOf, variant }) => [identity, aliasOf ?? variant?.shownAs.path ?? path]),
  );
  const successors = new Map(former.pages.map(({ identity, path }) => [path, pathOf.get(identity)]));

  const moves = former.pages.flatMap((page): Redirect[] => {
    if (page.variant) return [];
    const successor = successors.get(page.path);
    if (successor) return [{ from: page.path, to: successor, status: 301 }];
    // Not permanent: what was taken off the site may come back.
    const to = fallbacksOf(page, former)
      .map((path) => successors.get(path))
      .find(Boolean);
    return to ? [{ from: page.path, to, status: 302 }] : [];
  });

  // The former site's own redirects follow their targets, so that none becomes a chain.
  const moveOf = new Map(moves.map((move) => [move.from, move]));
  const lasting = former.redirects.filter((rule) => rule.status !== 200 && !isTimed(rule) && !rule.isWritten);
  const carried = lasting.flatMap(({ from, to, status }): Redirect[] => {
    const move = moveOf.get(to);
    return move ? [{ from, to: move.to, status: move.status === 301 ? status : 302 }] : [];
  });
  return [...moves, ...carried];
}

/** Where two former sites disagree on an address, the first wins. */
export function movedPages(site: SitePlan, formerSites: FormerSite[]): Redirect[] {
  const taken = new Set([
    ...site.pages.map(({ path }) => path),
    ...redirectsOf(site).map(({ from }) => from),
  ]);
  return formerSites
    .flatMap((former) => movedFrom(former, site.pages))
    .filter(({ from }) => !taken.has(from) && taken.add(from))
    .sort((a, b) => (a.from < b.from ? -1 : 1));
}

/** After a rollback, an address that only the undone release had leads back to the one it replaced. */
export function undoneMoves(redirects: Redirect[], isPage: (path: string) => boolean): Redirect[] {
  return redirects
    .filter(({ from, to, status }) => status === 301 && isPage(from) && !isPage(to))
    .map(({ from, to }) => ({ from: to, to: from, status: 302 }));
}
