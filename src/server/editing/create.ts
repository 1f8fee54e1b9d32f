/** A new entry is a draft with a key, an id and an address that no other has. */
import { hash, randomUUID } from 'node:crypto';
import { reservedKeys, type Collection } from '#src/content/collection.ts';
import { freeSlug } from '#src/content/editing/first-versions.ts';
import { newKey } from '#src/content/editing/new-entry.ts';
import { titleFieldOf } from '#src/content/editing/outline.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { newId } from '#src/domain/ids.ts';
import { firstText } from '#src/domain/outline.ts';
import { asText, withValue, type Versions } from '#src/domain/versions.ts';
import type { Services } from '../services.ts';
import { addDraft } from './drafts.ts';
import { lastSort } from './order.ts';
import { idOf, summariesOf, type Summary } from './summaries.ts';

export function freeId(others: Summary[], now: Date): string {
  const highest = others.reduce((most, each) => Math.max(most, Number(idOf(each)) || 0), 0);
  return String(newId(highest, now));
}

function madeUnique(
  copy: WorkingCopy,
  collection: Collection,
  given: Versions,
  others: Summary[],
  now: Date,
): Versions {
  const id = freeId(others, now);
  const codes = copy.foldersOf(collection).map(({ country }) => country.code);
  const taken = new Set(others.flatMap(({ brief }) => codes.map((code) => asText(brief[code]?.slug))));
  return codes.reduce((versions, code) => {
    const name = asText(given[code]?.[titleFieldOf(collection) ?? '']);
    const own = { id, slug: freeSlug(name, taken), sort: lastSort(collection, others, codes[0] ?? code) };
    const declared = Object.entries(own).filter(([field]) => field in collection.fields);
    return withValue(versions, [code], { ...given[code], ...Object.fromEntries(declared) });
  }, given);
}

interface Creation {
  versions: Versions;
  actor: string;
  /** The request's Idempotency-Key. */
  attempt: string | undefined;
}

let creating: Promise<unknown> = Promise.resolve();

/** Gives its key. They are made one at a time, so that two made in one second get different ids. */
export function createEntry(
  services: Services,
  copy: WorkingCopy,
  collection: Collection,
  { versions, actor, attempt }: Creation,
): Promise<string> {
  const { db, now } = services;
  // Until it is first edited, the draft's revision says which request made it.
  const revision = attempt ? hash('sha256', JSON.stringify([actor, attempt]), 'base64url') : randomUUID();
  const madeBefore = db
    .selectFrom('drafts')
    .select('key')
    .where((row) => row.and({ collection: collection.name, revision }));

  const created = creating.then(async () => {
    for (;;) {
      const others = await summariesOf(db, copy, collection);
      const earlier = await madeBefore.executeTakeFirst();
      if (earlier ?? (!collection.plural && others.length)) return earlier?.key ?? collection.name;

      const name = firstText(versions, titleFieldOf(collection) ?? '');
      const key = collection.plural
        ? newKey(
            name,
            new Set([...reservedKeys(collection), ...others.map((each) => each.key.toLowerCase())]),
          )
        : collection.name;
      const unique = madeUnique(copy, collection, versions, others, now());
      if (await addDraft(services, { collection, key }, actor, unique, revision)) return key;
    }
  });
  creating = created.catch(() => undefined);
  return created;
}
