/** What a draft may not share with the other entries of its collection: its key, its id and its address. */
import { directions } from '#src/content/collections/direction.ts';
import { pages } from '#src/content/collections/page.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { isAudienceKey } from '#src/content/localise.ts';
import type { FieldMistake } from '#src/content/problems.ts';
import { firstStepOf } from '#src/content/slugs.ts';
import { firstText } from '#src/domain/outline.ts';
import { asText, isSame, type Versions } from '#src/domain/versions.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Services } from '../services.ts';
import { freeId } from './create.ts';
import type { EntryName, Opened } from './drafts.ts';
import { addressesOf, countriesOf, idOf, summariesOf, type Summary } from './summaries.ts';

/** The others are read at most once, and only if an answer depends on them. */
export class Rivals {
  readonly #services: Services;
  readonly #copy: WorkingCopy;
  readonly #name: EntryName;
  #others: Promise<Summary[]> | undefined;

  constructor(services: Services, copy: WorkingCopy, name: EntryName) {
    this.#services = services;
    this.#copy = copy;
    this.#name = name;
  }

  #read(): Promise<Summary[]> {
    const { collection, key } = this.#name;
    this.#others ??= summariesOf(this.#services.db, this.#copy, collection).then((all) =>
      all.filter((each) => each.key !== key),
    );
    return this.#others;
  }

  /** A file reads keys in any case, and a country's code as no key at all. */
  async allowKey(): Promise<boolean> {
    const key = this.#name.key.toLowerCase();
    if (!this.#name.collection.plural) return true;
    return !isAudienceKey(key) && !(await this.#read()).some((each) => each.key.toLowerCase() === key);
  }

  /** Gives the function that puts the entry's own id in whatever versions were sent. */
  async idKeeper(
    published: Versions | undefined,
  ): Promise<(sent: Versions, current: Versions | undefined) => Versions> {
    if (!('id' in this.#name.collection.fields)) return (sent) => sent;
    const filed = firstText(published ?? {}, 'id');
    const others = filed ? [] : await this.#read();
    return (sent, current) => {
      const given = firstText(current ?? {}, 'id');
      const id =
        filed ||
        (given && !others.some((each) => idOf(each) === given)
          ? given
          : freeId(others, this.#services.now()));
      return Object.fromEntries(
        Object.entries(sent).map(([code, version]) => [
          code,
          { ...version, id: asText(published?.[code as CountryCode]?.id) || id },
        ]),
      );
    };
  }

  async takenAddresses({ versions, published }: Opened): Promise<FieldMistake[]> {
    const [own, filed] = [versions, published ?? {}].map((brief) =>
      addressesOf({ brief, state: 'changed', ...countriesOf(this.#copy, this.#name.collection, brief) }),
    );
    const fresh = [...(own ?? [])].filter(([code, slug]) => !isSame(filed?.get(code), slug));
    if (!fresh.length) return [];
    const others = (await this.#read()).map(addressesOf);
    const neighbours = await this.#neighbours();
    return fresh.flatMap(([code, slug]): FieldMistake[] => {
      const path = [code, 'slug'];
      if (others.some((each) => each.get(code) === slug)) return [{ path, mistake: ['taken', slug, ''] }];
      const step = firstStepOf(slug);
      const rival = neighbours.find(
        (each) => step && firstStepOf(addressesOf(each).get(code) ?? '') === step,
      );
      const direction = asText(rival?.brief[code]?.name);
      return rival
        ? [{ path, mistake: direction ? ['takenByDirection', step, direction] : ['slugReserved', step] }]
        : [];
    });
  }

  /** Pages and directions both have their addresses at the site's root. */
  async #neighbours(): Promise<Summary[]> {
    const { collection } = this.#name;
    if (collection !== pages && collection !== directions) return [];
    return summariesOf(this.#services.db, this.#copy, collection === pages ? directions : pages);
  }
}
