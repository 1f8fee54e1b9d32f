import { LRUCache } from 'lru-cache';
import { CONTROL_SLOTS, controlsOf, type Controls } from '#src/browser/catalogue/controls.ts';
import { RESULT_SLOTS, resultsOf, type Results } from '#src/browser/catalogue/results.ts';
import { readView, viewKey } from '#src/browser/catalogue/view.ts';
import { CATALOGUE_INDEX_PATH, type CatalogueEntry } from '#src/contracts/catalogue.ts';
import type { Release } from './release.ts';
import { Frame, RenderedPage } from './rendered-page.ts';
import { splitAt } from './repaint.ts';
import { Stencil } from './stencil.ts';
import { ifCurrent, withTimedParts, type Stretch } from './timed-parts.ts';

const ELEMENT = 'course-catalogue';

/** A catalogue page made ready for any filter, until one of the timed parts around its list changes. */
interface Prepared extends Stretch {
  frame: Frame;
  stencil: Stencil<Controls & Results>;
}

function prepare(built: string, now: number): Prepared | undefined {
  if (!built.includes(`<${ELEMENT}`)) return undefined;
  const { html, until } = withTimedParts(built, now);
  const [before, list, after] = splitAt(html, ELEMENT);
  const stencil = new Stencil<Controls & Results>(list, [...CONTROL_SLOTS, ...RESULT_SLOTS]);
  return { frame: new Frame(before, after), stencil, from: now, until };
}

/**
 * Applies a query's filters to a catalogue page with the code that the browser uses, so that a
 * filtered link works without scripts and shows no unfiltered flash with them.
 */
export class FilteredCatalogue {
  readonly #prepared = new LRUCache<string, Prepared>({ max: 200 });
  readonly #pages = new LRUCache<string, Stretch & { page: RenderedPage }>({ max: 200 });
  readonly #indexes = new LRUCache<string, CatalogueEntry[]>({ max: 30 });

  /** Undefined when the query has no filter, or the page no catalogue. */
  render(release: Release, path: string, query: URLSearchParams, now: number): RenderedPage | undefined {
    const view = readView(query);
    const filters = viewKey(view);
    if (!filters) return undefined;

    const key = `${release.id} ${path}`;
    const known = ifCurrent(this.#pages.get(`${key} ${filters}`), now);
    if (known) return known.page;

    const prepared = ifCurrent(this.#prepared.get(key), now) ?? prepare(release.text(path), now);
    if (!prepared) return undefined;
    this.#prepared.set(key, prepared);
    const { frame, stencil } = prepared;
    const entries = this.#indexOf(release, stencil.built.index || CATALOGUE_INDEX_PATH);
    const { html, until } = withTimedParts(
      stencil.fill({ ...controlsOf(stencil.built, view.filter), ...resultsOf(stencil.built, entries, view) }),
      now,
    );
    const page = new RenderedPage(html, frame);
    this.#pages.set(`${key} ${filters}`, { page, from: now, until: Math.min(until, prepared.until) });
    return page;
  }

  #indexOf(release: Release, path: string): CatalogueEntry[] {
    const key = `${release.id} ${path}`;
    const index = this.#indexes.get(key) ?? (JSON.parse(release.text(path)) as CatalogueEntry[]);
    this.#indexes.set(key, index);
    return index;
  }
}
