import { LRUCache } from 'lru-cache';
import { paintEventList } from '#src/browser/events/list-paint.ts';
import { fillListControls, listQuery, readListView, type ListView } from '#src/browser/events/list-view.ts';
import { EVENT_INDEX_PATH, type EventEntry } from '#src/contracts/events.ts';
import { RateLimit } from '../http/rate-limit.ts';
import type { Release, ReleaseFile } from './release.ts';
import { RenderedPage } from './rendered-page.ts';
import { repaint } from './repaint.ts';
import { ifCurrent, withTimedParts, type Stretch } from './timed-parts.ts';

const LIST_UNTIL = /<event-list [^>]*data-until="(\w+)"/;
const AS_BUILT = readListView(new URLSearchParams());
const MAX_RENDERS_A_SECOND = 20;

/** A page for a stretch of time. With no `page`, the file as it was built is right. */
interface Rendition extends Stretch {
  page: RenderedPage | undefined;
  isList: boolean;
}

function renditionOf(release: Release, path: string, view: ListView, now: number): Rendition {
  const built = release.text(path);
  const listUntil = (html: string): number => Number(LIST_UNTIL.exec(html)?.[1] ?? Infinity);
  const listed =
    view === AS_BUILT && now < listUntil(built)
      ? built
      : repaint(built, 'event-list', (root) => {
          fillListControls(root, view.filter);
          paintEventList(root, JSON.parse(release.text(EVENT_INDEX_PATH)) as EventEntry[], view, now);
        });

  const { html, until } = withTimedParts(listed, now);
  return {
    page: html === built ? undefined : new RenderedPage(html),
    isList: LIST_UNTIL.test(built),
    from: now,
    until: Math.min(until, listUntil(listed)),
  };
}

/**
 * Brings a page's `data-when` parts, and a list of events with its filters, up to the present. So
 * they are right without a rebuild and without scripts. Each is worked out once, until its next change.
 */
export class TimedPages {
  readonly #plain = new WeakMap<ReleaseFile, Rendition>();
  readonly #filtered = new LRUCache<string, Rendition>({ max: 200 });
  readonly #renders = new RateLimit(MAX_RENDERS_A_SECOND, 1);

  /** Undefined when the file will do. In a rush of new filters, the page's own script applies them. */
  render(
    release: Release,
    file: ReleaseFile,
    path: string,
    query: URLSearchParams,
    now: number,
  ): Rendition['page'] {
    const plain = ifCurrent(this.#plain.get(file), now) ?? renditionOf(release, path, AS_BUILT, now);
    this.#plain.set(file, plain);
    const view = plain.isList && readListView(query);
    if (!view || !listQuery(view)) return plain.page;

    const key = `${release.id} ${path} ${listQuery(view)}`;
    const known = ifCurrent(this.#filtered.get(key), now);
    if (!known && !this.#renders.allows('all')) return plain.page;
    const filtered = known ?? renditionOf(release, path, view, now);
    this.#filtered.set(key, filtered);
    return filtered.page;
  }
}
