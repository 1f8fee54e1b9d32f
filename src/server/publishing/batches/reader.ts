import { entryKeys, readVersions } from '#src/content/editing/read-versions.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import type { Locale } from '#src/domain/countries.ts';
import { firstText } from '#src/domain/outline.ts';
import type { Versions } from '#src/domain/versions.ts';
import { publishingMessages } from '#src/i18n/messages/publishing.ts';
import { storedName } from '../../editing/journal.ts';
import type { DraftRow } from '../../editing/tables.ts';
import { namedEntry, type Reader } from './entry-changes.ts';

export function idOf({ collection, key }: EntryRef): string {
  return `${collection}/${key.toLowerCase()}`;
}

/** Names an entry as its files do, or else as its draft does. */
export function readerOf(copy: WorkingCopy, locale: Locale, drafts = new Map<string, DraftRow>()): Reader {
  const { deletedEntry } = publishingMessages(locale);
  const found = new Map<string, Versions | undefined>();
  function versionsOf(entry: EntryRef): Versions | undefined {
    const [id, name] = [idOf(entry), storedName(entry)];
    if (name && !found.has(id)) {
      const drafted = drafts.get(id)?.versions;
      found.set(
        id,
        readVersions(copy, name.collection, name.key) ??
          (drafted ? (JSON.parse(drafted) as Versions) : undefined),
      );
    }
    return found.get(id);
  }
  function nameOf(entry: EntryRef): string {
    const [name, versions] = [storedName(entry), versionsOf(entry)];
    return name && versions ? namedEntry(name, versions, locale).name : deletedEntry;
  }
  function nameOfId(collection: string, id: string): string {
    const declared = storedName({ collection, key: '' })?.collection;
    const filed = declared ? entryKeys(copy, declared).map((key) => ({ collection, key })) : [];
    const entries = [...filed, ...drafts.values()].filter((entry) => entry.collection === collection);
    const entry = entries.find((each) => firstText(versionsOf(each) ?? {}, 'id') === id);
    return entry ? nameOf(entry) : deletedEntry;
  }
  return { locale, nameOf, nameOfId };
}
