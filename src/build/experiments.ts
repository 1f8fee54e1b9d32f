import { letterAt } from '#src/domain/experiments.ts';
import { pageUrl } from '#src/routing/block-pages.ts';
import type { Experiment } from '#src/routing/manifest.ts';
import type { SiteContent } from '#src/routing/plan.ts';
import { testName, variantPath, variantsOfPage } from '#src/routing/tested-pages.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { shortHash } from './digest.ts';

/** A change to what the versions share, such as a price or the address, reaches them all alike and keeps the id. */
export function experimentsOf({ settings, snapshot }: SiteContent): Experiment[] {
  return snapshot.pages.flatMap((page): Experiment[] => {
    const variants = variantsOfPage(snapshot, page);
    const goal = variants[0]?.goal;
    if (!goal) return [];

    const path = pageUrl(urlBuilder(settings.locale), page);
    const shown = [page, ...variants].map(({ key, hideMenu, blocks }) => [
      key,
      hideMenu,
      blocks.filter(Boolean),
    ]);
    const others = variants.map(({ key, title }, index) => {
      const letter = letterAt(index + 1);
      return { letter, key, title, path: variantPath(path, letter) };
    });
    const id = shortHash(JSON.stringify([settings.code, goal, shown])).slice(0, 12);
    const original = { letter: letterAt(0), key: page.key, title: page.title, path };
    return [{ id, name: testName(page), goal, versions: [original, ...others] }];
  });
}
