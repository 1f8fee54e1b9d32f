import { isHTTPError, type KyInstance } from 'ky';
import { z } from 'zod';
import { isRecord } from '../../localise.ts';
import type { Notes } from '../../media/media.ts';
import { eachOrProblems, Problem, validate } from '../../problems.ts';
import { LATAM_COUNTRIES, type CountryCode } from '#src/domain/countries.ts';
import { refuseErrorField, requestFailed, shownAddress } from '../../http.ts';
import { byId, optional, outsideEntry } from '../entries.ts';
import type { Entries, Entry } from '../../fields/field.ts';

type Query = [name: string, value: string | number | boolean][];

export const POSTS_CALL = '/public/getBlogPosts';

/** How many items are asked for at once. */
export const CONCURRENCY = 8;
const PAGE_SIZE = 100;
const MAX_PAGES = 200;

const envelope = z.object({
  data: z.unknown(),
  meta: z.object({ total: optional(z.int()) }).nullish(),
});

const share = z.int().min(0).max(100);
const describedImage = z.object({
  url: z.string(),
  alt: optional(z.string()),
  focus: optional(z.object({ x: share, y: share })),
});

function labelOf(item: unknown, position: number): string {
  const id = isRecord(item) ? item.id : undefined;
  return typeof id === 'number' ? `id ${id}` : `item ${position + 1}`;
}

/** Undefined when the CMS answers 404: it has no such call, or nothing to give. */
export async function unlessMissing<Reply>(call: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof Problem && isHTTPError(error.cause) && error.cause.response.status === 404)
      return undefined;
    throw error;
  }
}

/** Reads one country's content from an outside CMS. */
export class CmsClient {
  /** What the replies say of their pictures, by address. */
  readonly pictureNotes = new Map<string, Notes>();
  readonly #http: KyInstance;
  readonly #base: string;
  readonly #countryQuery: Query;

  constructor(http: KyInstance, base: string, country: CountryCode) {
    this.#http = http;
    this.#base = base.replace(/\/$/, '');
    this.#countryQuery = [['country', country]];
    if (LATAM_COUNTRIES.includes(country)) this.#countryQuery.push(['latam', true]);
  }

  entry<Values>(label: string, values: Values): Entry<Values> {
    return outsideEntry(label, `${this.#base}/`, values);
  }

  entries<Values extends { id: number }>(kind: string, all: Values[]): Entries<Values> {
    const entries = all.map((values) => this.entry(`${kind} ${values.id}`, values));
    return byId(`the CMS's ${kind}s`, entries);
  }

  async one<Item>(path: string, schema: z.ZodType<Item>, query: Query = []): Promise<Item> {
    const { data } = await this.#get(path, query);
    return validate(`${this.#shown(path)} (${labelOf(data, 0)})`, schema, data);
  }

  /** Every page of a list. A list that ends early, repeats itself or never ends is a failure. */
  async all<Item extends { id: number }>(
    path: string,
    schema: z.ZodType<Item>,
    query: Query = [],
  ): Promise<Item[]> {
    const source = this.#shown(path);
    const items = new Map<number, Item>();

    for (let page = 0; page < MAX_PAGES; page++) {
      const offset = items.size;
      const { data, meta } = await this.#get(path, [...query, ['limit', PAGE_SIZE], ['offset', offset]]);
      const rows = validate(`${source}: data`, z.array(z.unknown()), data);
      const batch = eachOrProblems(rows, (row, index) =>
        validate(`${source} (${labelOf(row, offset + index)})`, schema, row),
      );

      // With no total, only an empty page proves the end, or the same page again from a CMS that
      // sends its whole list whatever the offset. A full page again may be only the list's start.
      const total = meta?.total;
      const isWholeListAgain =
        batch.length === offset && offset !== PAGE_SIZE && batch.every(({ id }) => items.has(id));
      if (total === undefined && (!batch.length || isWholeListAgain)) return [...items.values()];

      for (const item of batch) {
        if (items.has(item.id)) throw new Problem(`${source}: sent id ${item.id} twice`);
        items.set(item.id, item);
      }
      if (total !== undefined && items.size >= total) return [...items.values()];
      if (!batch.length) throw new Problem(`${source}: ended after ${offset} of ${total} items`);
    }
    throw new Problem(`${source}: has more than ${MAX_PAGES} pages`);
  }

  #shown(path: string): string {
    return shownAddress(this.#base + path);
  }

  #notePictures(data: unknown): void {
    if (typeof data !== 'object' || !data) return;
    const image = ('alt' in data || 'focus' in data) && describedImage.safeParse(data).data;
    if (!image) return Object.values(data).forEach((each) => this.#notePictures(each));
    const { url, ...notes } = image;
    this.pictureNotes.set(String(URL.parse(url, `${this.#base}/`)), notes);
  }

  async #get(path: string, query: Query): Promise<z.infer<typeof envelope>> {
    const address = this.#base + path;
    const body = await this.#http
      .get(address, { searchParams: [...query, ...this.#countryQuery] })
      .json()
      .catch(requestFailed(address));

    refuseErrorField(address, body, path === POSTS_CALL ? 'GetBlogs' : undefined);
    this.#notePictures(body);
    return validate(this.#shown(path), envelope, body ?? { data: null });
  }
}
