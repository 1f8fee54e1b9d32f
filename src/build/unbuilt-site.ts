/** Answers for a site that was never built, such as a draft, with what its build would hold at that moment. */
import { lookup } from 'mrmime';
import { localePrefix } from '#src/domain/countries.ts';
import { memo } from '#src/domain/memo.ts';
import { Router } from '#src/routing/manifest.ts';
import type { SitePlan } from '#src/routing/plan.ts';
import { redirectsOf, timedRedirects } from '#src/routing/redirects.ts';
import { cardIndexes, indexJson, textFiles } from '#src/views/files.ts';
import { CARD_END, wholeSite } from '#src/views/site.ts';
import { renderPage, textOf, type Renderer } from './renderer.ts';

export type Unbuilt = { to: string } | { status: 200 | 404; type: string; text: string; policy?: string };

const routers = memo<Router>();

/** A page redirects only by the clock, and most requests are for a page, so the other rules wait until needed. */
function routerOf(plan: SitePlan, isPage: boolean): Router {
  return routers(plan, String(isPage), () => {
    const paths = new Set(plan.pages.map(({ path }) => path));
    const redirects = isPage ? timedRedirects(plan) : redirectsOf(plan);
    return new Router({ localePrefix: localePrefix(plan.settings.locale), redirects }, (path) =>
      paths.has(path),
    );
  });
}

async function fileAt(
  renderer: Renderer,
  plan: SitePlan,
  path: string,
  now: number,
): Promise<string | undefined> {
  const site = wholeSite(plan, plan.pages, now);
  if (path === '/brand-marks.svg')
    return (await renderer.render(site.chrome, [{ route: path }])).map(textOf).join();
  const index = cardIndexes(site)[path];
  if (!index) return (await textFiles(site))[path];
  const cards = { card: index.card, props: index.items.map(({ props }) => props) };
  const rendered = await renderer.render(site.chrome, [{ route: '/cards', cards }]);
  return indexJson(
    index,
    rendered.flatMap((each) => textOf(each).split(CARD_END)),
  );
}

export async function answerUnbuilt(
  renderer: Renderer,
  plan: SitePlan,
  path: string,
  now: number,
): Promise<Unbuilt | undefined> {
  const type = lookup(path);
  if (type) {
    const text = await fileAt(renderer, plan, path, now);
    return text === undefined ? undefined : { status: 200, type, text };
  }

  const isPage = plan.pages.some((page) => page.path === path);
  const rule = routerOf(plan, isPage).ruleFor(path, now);
  if (rule && rule.status !== 200) return { to: rule.to };
  const found = isPage ? path : rule?.to;
  const shown = found ?? plan.pages.find(({ route }) => route === 'not-found')?.path;
  const page = await renderPage(renderer, plan, shown ?? '', now);
  return page && { status: found ? 200 : 404, type: 'text/html', text: page.html, policy: page.policy };
}
