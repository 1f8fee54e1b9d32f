import { readVersions } from '#src/content/editing/read-versions.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import type { Locale } from '#src/domain/countries.ts';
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
  const names = new Map<string, string>();
  function lookUp(entry: EntryRef): string {
    const name = storedName(entry);
    const draft = drafts.get(idOf(entry));
    const versions =
      (name && readVersions(copy, name.collection, name.key)) ??
      (draft && (JSON.parse(draft.versions) as Versions));
    return name && versions
      ? namedEntry(name, versions, locale).name
      : publishingMessages(locale).deletedEntry;
  }
  return {
    locale,
    nameOf(entry) {
      const name = names.get(idOf(entry)) ?? lookUp(entry);
      names.set(idOf(entry), name);
      return name;
    },
  };
}
