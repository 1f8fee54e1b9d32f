/** Each variant of a page is built beside it, and the server picks between their files. */
import type { BlockPage, PageVariant, Snapshot } from '#src/content/snapshot.ts';

export function variantsOfPage({ variants }: Snapshot, { key }: BlockPage): PageVariant[] {
  return variants.filter(({ page }) => page === key);
}

/** As `?ab=` and the page's script accept it. */
export function testName({ key }: BlockPage): string {
  return key.replace(/[^\w-]/g, '-').slice(0, 40);
}

/** No slug has a step that begins like this. */
export function variantPath(path: string, letter: string): string {
  return `${path.replace(/\/$/, '')}/_${letter}`;
}
