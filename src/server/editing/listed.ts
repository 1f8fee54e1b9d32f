/** A list's rows, from the files and drafts or from what an outside source last sent. */
import { formatInTimeZone } from '#date-fns-tz';
import type { Collection } from '#src/content/collection.ts';
import { teachers } from '#src/content/collections/people.ts';
import type { Country } from '#src/content/country.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import { fieldOutlines, titleOf } from '#src/content/editing/outline.ts';
import { readVersions } from '#src/content/editing/read-versions.ts';
import { idsAmong } from '#src/content/editing/references.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import type { IsUnknownId } from '#src/content/fields/field.ts';
import { isRecord } from '#src/content/localise.ts';
import { plainText } from '#src/content/rich-text/plain-text.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { EntryLink, ListedEntry } from '#src/contracts/content.ts';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { formatMoney } from '#src/domain/money.ts';
import type { FieldOutline } from '#src/domain/outline.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { isFixed } from './order.ts';
import { addressesOf, idOf, type Summary } from './summaries.ts';

export function linkTo(collection: Collection, { key, brief, isBroken }: Summary, locale: Locale): EntryLink {
  // Nothing else says which entry a broken file is.
  const title = isBroken && collection.plural ? key.replaceAll('-', ' ') : titleOf(collection, brief, locale);
  return {
    collection: collection.name,
    key,
    title,
    label: collection.label[locale === 'pt-br' ? 'pt' : 'es'],
  };
}

/** Gives the function that says whether one of `all` cannot be published as it is. */
export function mistakeFinder(
  copy: WorkingCopy,
  collection: Collection,
  all: Summary[],
  isUnknownId: IsUnknownId,
): (summary: Summary) => boolean {
  const owners = Map.groupBy(
    all.flatMap((each) => [...addressesOf(each)]),
    String,
  );
  return (summary) => {
    const { key, state, references } = summary;
    const hasAny = (asked?: IsUnknownId): boolean =>
      mistakesIn(copy, collection, key, readVersions(copy, collection, key) ?? {}, asked).length > 0;
    summary.hasMistakes ??= hasAny();
    return (
      summary.hasMistakes ||
      // Never kept, since it changes with other entries.
      (state === 'published' &&
        idsAmong(references).some((named) => isUnknownId(...named)) &&
        hasAny(isUnknownId)) ||
      [...addressesOf(summary)].some((address) => Number(owners.get(String(address))?.length) > 1)
    );
  };
}

export function listed(
  collection: Collection,
  summary: Summary,
  code: CountryCode,
  locale: Locale,
): ListedEntry {
  const { state, countries, isSwitchedOff, isBroken, saved, picture, hasMistakes = false } = summary;
  return {
    ...linkTo(collection, summary, locale),
    ...{ state, countries, isSwitchedOff, isBroken, saved, picture, hasMistakes },
    id: idOf(summary) || undefined,
    isFixed: isFixed(collection, summary, code),
  };
}

/** A value of the snapshot in words. Files, and what is known only by an id, have none. */
function said(field: FieldOutline, value: unknown, country: Country, locale: Locale): string {
  if (Array.isArray(value))
    return value
      .map((each) => said(field, each, country, locale))
      .filter(Boolean)
      .join('\n');
  if (isRecord(value)) return said({ ...field, type: 'text' }, value.name ?? value.title, country, locale);
  if (value === true) return officeMessages(locale).yes;
  if (typeof value === 'number') {
    if (field.type === 'money') return formatMoney(value, country.currency);
    return field.type === 'percent' ? `${value}%` : field.type === 'number' ? String(value) : '';
  }
  if (typeof value !== 'string' || field.type === 'pdf') return '';
  if (field.type === 'choice') return field.choices.find((choice) => choice.value === value)?.label ?? '';
  if (field.type === 'date') return formatInTimeZone(value, country.timeZone, 'dd/MM/yyyy HH:mm');
  return field.type === 'richText' ? plainText(value) : value;
}

export function storedIn(snapshot: Snapshot, collection: Collection): Record<string, unknown>[] {
  const people = [
    ...snapshot.courses.flatMap((course) => course.teachers),
    ...snapshot.events.flatMap((event) => event.speakers),
  ];
  const entries: unknown =
    collection === teachers
      ? [...new Map(people.map((each) => [each.id, each])).values()]
      : Reflect.get(snapshot, collection.name);
  return Array.isArray(entries) ? entries.filter(isRecord) : [];
}

export function listedFromOutside(
  collection: Collection,
  stored: Record<string, unknown>,
  country: Country,
): ListedEntry {
  const id = String(stored.id ?? stored.slug);
  return {
    ...{ collection: collection.name, key: id, id, label: '', title: String(stored.name ?? stored.title) },
    ...{ state: 'published', countries: [country.code], saved: undefined, picture: undefined },
    ...{ isSwitchedOff: false, hasMistakes: false, isBroken: false, isFixed: true },
  };
}

export function factsOf(
  collection: Collection,
  stored: Record<string, unknown>,
  country: Country,
  locale: Locale,
): [string, string][] {
  const values = Object.keys(collection.fields).map((own) => stored[own]);
  return fieldOutlines(collection, locale)
    .map((field, index): [string, string] => [
      field.label,
      field.type === 'hidden' ? '' : said(field, values[index], country, locale),
    ])
    .filter(([, text]) => text);
}
