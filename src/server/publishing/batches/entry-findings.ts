import { basename } from 'node:path';
import { labelOf } from '#src/content/editing/outline.ts';
import { isCountryCode, type Locale } from '#src/domain/countries.ts';
import { typedAt, type VersionPath, type Versions } from '#src/domain/versions.ts';
import { wordMistake, type Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { publishingMessages } from '#src/i18n/messages/publishing.ts';
import type { EntryName } from '../../editing/drafts.ts';
import type { Finding } from '../findings.ts';
import { namedEntry } from './entry-changes.ts';

/** Its path starts with the country. */
type Fault = { path: VersionPath } & ({ mistake: Mistake } | { cause: 'clash' | 'overtaken' });

function causeIn(locale: Locale, fault: Fault): string {
  const t = publishingMessages(locale);
  if ('cause' in fault) return t[fault.cause];
  // Their usual words quote a key or a path.
  const [kind, value] = [fault.mistake].flat();
  if (kind === 'noSuchEntry') return t.refersToNothing;
  return wordMistake(kind === 'noSuchFile' ? [kind, basename(String(value))] : fault.mistake, locale);
}

/** One for each field and cause, however many countries share it. */
export function entryFindings(name: EntryName, versions: Versions, faults: Fault[]): Finding[] {
  const alike = Map.groupBy(faults, (fault) => JSON.stringify({ ...fault, path: fault.path.slice(1) }));
  return [...alike.values()].flatMap((same): Finding[] => {
    const [fault] = same;
    if (!fault) return [];
    const codes = new Set(same.map(({ path }) => path[0]).filter(isCountryCode));
    const words = (locale: Locale): string => {
      const { kind, name: title } = namedEntry(name, versions, locale);
      const label = labelOf(
        name.collection,
        fault.path.slice(1),
        locale,
        typedAt(versions, fault.path.slice(0, 1)),
      );
      const countries = [...codes].map((code) => countryNames(locale)[code]).join(', ');
      const isEverywhere = !codes.size || codes.size === Object.keys(versions).length;
      const place = [title === kind ? kind : `${kind} “${title}”`, label].filter(Boolean).join(' › ');
      return `${place}${isEverywhere ? '' : ` (${countries})`}: ${causeIn(locale, fault)}`;
    };
    const entry = { collection: name.collection.name, key: name.key, field: fault.path };
    return [{ code: 'entry', entry, message: { 'pt-br': words('pt-br'), 'es-mx': words('es-mx') } }];
  });
}
