/** Writes the free places into an event's page and cards, which a build cannot know and a visitor without scripts cannot ask. */
import { setTimeout as pause } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { CountryCode } from '#src/domain/countries.ts';
import { endOf } from '#src/domain/event-status.ts';
import { countryOf } from '#src/settings/countries.ts';
import type { Services } from '../services.ts';
import { RenderedPage } from '../site/rendered-page.ts';
import { listingsIn } from './listing.ts';
import { headcountOf } from './places.ts';

const FRESH_MS = 1000;
/** A page does not wait for a database in trouble. As built, it claims nothing. */
const PATIENCE_MS = 200;

/** The marks of ByPlaces.astro and EventHero.astro. In the index of events, their quotes are escaped. */
const MARK = /( data-(if-full|unless-full|free-places)=\\?"(\d+)\\?")(?: hidden(?:="")?)?>(–)?/g;

type FreePlaces = Map<number, number>;

interface MarkedPage {
  text: string;
  marks: { kind: string; id: number }[];
  /** The last version that was drawn, and the figures that it shows. */
  drawn?: { figures: string; page: RenderedPage | undefined };
}

function withPlaces(text: string, free: FreePlaces): string {
  return text.replace(MARK, (whole, mark: string, kind: string, id: string) => {
    const count = free.get(Number(id));
    if (count === undefined) return whole;
    if (kind === 'free-places') return `${mark}>${count}`;
    return `${mark}${(kind === 'if-full') === (count === 0) ? '' : ' hidden'}>`;
  });
}

export class LivePlaces {
  readonly #pages = new WeakMap<object, MarkedPage | null>();
  readonly #free: LRUCache<CountryCode, FreePlaces>;

  constructor(services: Services) {
    const { db, now, workspace, log } = services;
    const count = async (code: CountryCode): Promise<FreePlaces> => {
      const free: FreePlaces = new Map();
      for (const listing of await listingsIn(countryOf(workspace, code), services)) {
        const { id, places, topics } = listing.event;
        if (!places || endOf(topics) <= now().getTime()) continue;
        free.set(id, (await headcountOf(db, listing, now())).places?.now ?? 0);
      }
      return free;
    };
    const none: FreePlaces = new Map();
    const unknown = (err: unknown): FreePlaces => {
      log.warn({ err }, 'free places not counted');
      return none;
    };
    this.#free = new LRUCache({
      max: 10,
      ttl: FRESH_MS,
      fetchMethod: (code) => Promise.race([count(code).catch(unknown), pause(PATIENCE_MS, none)]),
    });
  }

  /** `source` is a file or a rendered page, read once. Gives nothing when it has no marks, or is right as it is. */
  render(
    country: CountryCode,
    source: object,
    read: () => string,
  ): Promise<RenderedPage | undefined> | undefined {
    if (!this.#pages.has(source)) {
      const text = read();
      const marks = [...text.matchAll(MARK)].map(([, , kind = '', id]) => ({ kind, id: Number(id) }));
      this.#pages.set(source, marks.length ? { text, marks } : null);
    }
    const marked = this.#pages.get(source);
    return marked ? this.#draw(country, marked) : undefined;
  }

  async #draw(country: CountryCode, marked: MarkedPage): Promise<RenderedPage | undefined> {
    const free = await this.#free.forceFetch(country);
    const figures = marked.marks
      .map(({ kind, id }) => (kind === 'free-places' ? free.get(id) : free.get(id) === 0))
      .join();
    if (marked.drawn?.figures !== figures) {
      const text = withPlaces(marked.text, free);
      marked.drawn = { figures, page: text === marked.text ? undefined : new RenderedPage(text) };
    }
    return marked.drawn.page;
  }
}
