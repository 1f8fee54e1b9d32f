/** The entries that an entry names, and the entry without one of them. */
import { FALLBACK_LOCALE } from '#src/domain/countries.ts';
import { outlineOfBlock, type FieldOutline } from '#src/domain/outline.ts';
import {
  asGroup,
  asList,
  asText,
  tidy,
  typedAt,
  type Typed,
  type TypedGroup,
  type VersionPath,
  type Versions,
} from '#src/domain/versions.ts';
import type { Collection } from '../collection.ts';
import type { Field, Fields } from '../fields/field.ts';
import { shownBlocksIn } from './blocks-in.ts';
import { mistakesIn } from './check-versions.ts';
import { fieldOutlines } from './outline.ts';
import type { WorkingCopy } from './working-copy.ts';

type Keeps = (reference: string) => boolean;

/** One text for "this entry of that collection". */
export function referenceTo(
  { collection, isById }: { collection: string; isById?: boolean },
  named: string,
): string {
  return `${collection}${isById ? '#' : '/'}${named.toLowerCase()}`;
}

/** Those of the references that are by id. */
export function idsAmong(references: string[]): [collection: string, id: number][] {
  return references.flatMap((reference): [string, number][] => {
    const [, collection, id] = /^(\w+)#(\d+)$/.exec(reference) ?? [];
    return collection ? [[collection, Number(id)]] : [];
  });
}

const outlines = new WeakMap<Collection, FieldOutline[]>();

function fieldsOf(collection: Collection): FieldOutline[] {
  const fields = outlines.get(collection) ?? fieldOutlines(collection, FALLBACK_LOCALE);
  outlines.set(collection, fields);
  return fields;
}

function keptMembers(typed: Typed, fields: FieldOutline[], keeps: Keeps): TypedGroup {
  const members = Object.entries(asGroup(typed)).map(([name, value]) => {
    const field = fields.find((each) => each.name === name);
    return [name, field && value ? kept(value, field, keeps) : value] as const;
  });
  return Object.fromEntries(members);
}

function kept(typed: Typed, field: FieldOutline, keeps: Keeps): Typed | undefined {
  switch (field.type) {
    case 'reference':
      return keeps(referenceTo(field, asText(typed))) ? typed : undefined;
    case 'references':
      return asList(typed).filter((each) => keeps(referenceTo(field, asText(each))));
    case 'group':
      return keptMembers(typed, field.fields, keeps);
    case 'list':
      return asList(typed).map((item) => kept(item, field.item, keeps) ?? '');
    case 'blocks':
      return asList(typed).map((block) =>
        keptMembers(block, outlineOfBlock(field, block)?.fields ?? [], keeps),
      );
    case 'byReference':
      return Object.fromEntries(
        Object.entries(asGroup(typed)).flatMap(([key, item]) =>
          item && keeps(referenceTo(field, key)) ? [[key, kept(item, field.item, keeps)]] : [],
        ),
      );
    default:
      return typed;
  }
}

function keptIn(collection: Collection, versions: Versions, keeps: Keeps): Versions {
  return Object.fromEntries(
    Object.entries(versions).map(([code, version]) => [
      code,
      keptMembers(version, fieldsOf(collection), keeps),
    ]),
  );
}

export function referencesIn(collection: Collection, versions: Versions): string[] {
  const found = new Set<string>();
  keptIn(collection, versions, (reference) => Boolean(found.add(reference)));
  return [...found];
}

export function withoutReferences(collection: Collection, versions: Versions, gone: string[]): Versions {
  return keptIn(collection, versions, (reference) => !gone.includes(reference));
}

export function mayReferTo(collection: Collection, target: string): boolean {
  const refers = (field: FieldOutline): boolean =>
    ('collection' in field && field.collection === target) ||
    ('item' in field && refers(field.item)) ||
    (field.type === 'blocks' && field.types.some(({ fields }) => fields.some(refers))) ||
    (field.type === 'group' && field.fields.some(refers));
  return fieldsOf(collection).some(refers);
}

/** Why an entry cannot do without these references, if it cannot. */
export function obstacleTo(
  copy: WorkingCopy,
  { collection, key }: { collection: Collection; key: string },
  before: Versions,
  gone: string[],
): 'needed' | 'widens' | undefined {
  const after = withoutReferences(collection, before, gone);
  const namesOf = (fields: Fields, isWanted: (field: Field) => unknown): string[] =>
    Object.entries(fields).flatMap(([own, field]) => (isWanted(field) ? (field.inFile ?? own) : []));
  const codes = copy.folders.map(({ country }) => country.code);
  const isEmptied = (path: VersionPath, names: string[]): boolean => {
    const [had, has] = [before, after].map((each) =>
      names.some((name) => tidy(typedAt(each, [...path, name]))),
    );
    return Boolean(had && !has);
  };

  const parts = codes.flatMap((code) => [
    { path: [code], fields: collection.fields },
    ...shownBlocksIn(before[code], collection.entry, [code]),
  ]);
  if (
    parts.some(({ path, fields }) =>
      isEmptied(
        path,
        namesOf(fields, ({ emptyMeansAll }) => emptyMeansAll),
      ),
    )
  )
    return 'widens';
  // Even an entry that is off the site, and so has no mistakes, must stay fit to come back.
  const lacksRequired = ({ path, fields }: (typeof parts)[number]): boolean =>
    namesOf(fields, ({ isOptional }) => !isOptional).some((name) => isEmptied(path, [name]));
  if (parts.some(lacksRequired)) return 'needed';
  const [was = 0, is = 0] = [before, after].map((each) => mistakesIn(copy, collection, key, each).length);
  return is > was ? 'needed' : undefined;
}
