import { LRUCache } from 'lru-cache';
import { fillControls } from '#src/browser/catalogue/controls.ts';
import { paintResults } from '#src/browser/catalogue/paint.ts';
import { readView, viewKey } from '#src/browser/catalogue/view.ts';
import { CATALOGUE_INDEX_PATH, type CatalogueEntry } from '#src/contracts/catalogue.ts';
import { RateLimit } from '../http/rate-limit.ts';
import type { Release } from './release.ts';
import { repaint } from './repaint.ts';

const ELEMENT = 'course-catalogue';
const MAX_RENDERS_A_SECOND = 20;

/**
 * Applies a query's filters to a catalogue page with the code that the browser uses, so that a
 * filtered link works without scripts and shows no unfiltered flash with them.
 */
export class FilteredCatalogue {
  readonly #pages = new LRUCache<string, Buffer<ArrayBuffer>>({ max: 200 });
  readonly #indexes = new LRUCache<string, CatalogueEntry[]>({ max: 30 });
  readonly #renders = new RateLimit(MAX_RENDERS_A_SECOND, 1);

  /** Undefined when the plain page will do, or in a rush, when the page's own script takes over. */
  render(release: Release, path: string, query: URLSearchParams): Buffer<ArrayBuffer> | undefined {
    const view = readView(query);
    if (!viewKey(view)) return undefined;

    const key = `${release.id} ${path} ${viewKey(view)}`;
    if (this.#pages.has(key)) return this.#pages.get(key);

    const html = release.text(path);
    if (!html.includes(`<${ELEMENT}`) || !this.#renders.allows('all')) return undefined;

    const page = Buffer.from(
      repaint(html, ELEMENT, (root) => {
        fillControls(root, view.filter);
        paintResults(root, this.#indexOf(release, root.dataset.index || CATALOGUE_INDEX_PATH), view);
      }),
    );
    this.#pages.set(key, page);
    return page;
  }

  #indexOf(release: Release, path: string): CatalogueEntry[] {
    const key = `${release.id} ${path}`;
    const index = this.#indexes.get(key) ?? (JSON.parse(release.text(path)) as CatalogueEntry[]);
    this.#indexes.set(key, index);
    return index;
  }
}
