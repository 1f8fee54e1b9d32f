/** Compares two versions of any content field by field, so that a new field needs no code here. */
import { isDeepStrictEqual } from 'node:util';
import { diffArrays } from 'diff';
import { decodeHTML } from 'entities';
import { kindOfItem } from '#src/content/fields/blocks.ts';
import type { Field, Fields as Declared, Shape } from '#src/content/fields/field.ts';
import { isRecord } from '#src/content/localise.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { Difference, Shown } from '#src/contracts/publishing.ts';
import type { Locale } from '#src/domain/countries.ts';
import { fieldName } from '#src/i18n/field-names.ts';
import { batchMessages } from '#src/i18n/messages/batches.ts';

type Fields = Partial<Record<string, unknown>>;
export type Pair = [before: Fields | undefined, after: Fields | undefined];

/** The name of what a field such as `courseId` points at. */
export type NameOf = (field: string, id: unknown) => string | undefined;

/** What a version is read with: its declared fields, and the names of what it refers to. */
export interface Legend {
  fields: Declared;
  nameOf: NameOf;
}

/** Values that are worked out have no declaration to say what they are. */
const UNDECLARED_TYPES: Partial<Record<string, string>> = {
  amount: 'money',
  listAmount: 'money',
  file: 'pdf',
  flags: 'choice',
};
const MOMENT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/;

/** A later snapshot's name wins. */
export function namesIn(snapshots: Snapshot[]): NameOf {
  const table = (listOf: (snapshot: Snapshot) => { id: number; name: string }[]): Map<unknown, string> =>
    new Map(snapshots.flatMap(listOf).map(({ id, name }) => [id, name]));
  const courses = table((snapshot) => snapshot.courses);
  const tables: Record<string, Map<unknown, string>> = {
    courseId: courses,
    ids: courses,
    directionId: table(({ directions }) => directions),
    eventId: table(({ events }) => events),
    saleId: table(({ sales }) => sales),
    testimonialId: table(({ testimonials }) => testimonials),
    topicId: table(({ topics }) => topics),
    speakerId: table(({ events }) => events.flatMap(({ speakers }) => speakers)),
  };
  return (field, id) => tables[field.replace(/Ids$/, 'Id')]?.get(id);
}

export function titleOf(item: Fields | undefined, nameOf: NameOf): string | undefined {
  const title = item?.name ?? item?.title ?? item?.label ?? nameOf('courseId', item?.courseId);
  return typeof title === 'string' ? title : undefined;
}

/** In the order of `after`, then those that went. Items with no id that lost their match were probably renamed. */
export function pairUp(before: Fields[], after: Fields[]): Pair[] {
  const keyOf = (item: Fields): unknown =>
    item.id ??
    item.key ??
    item.slug ??
    item.label ??
    item.courseId ??
    item.name ??
    item.title ??
    JSON.stringify(item);
  const unmatched = Map.groupBy(before, keyOf);
  const pairs = after.map((item): Pair => [unmatched.get(keyOf(item))?.shift(), item]);
  const gone = [...unmatched.values()].flat();
  for (const pair of pairs) {
    if (!pair[0] && (pair[1]?.id ?? pair[1]?.key ?? pair[1]?.courseId) === undefined) pair[0] = gone.shift();
  }
  return [...pairs, ...gone.map((item): Pair => [item, undefined])];
}

/** Only if those that stay have changed places. */
export function reordering(
  before: Fields[],
  pairs: Pair[],
  nameOf: NameOf,
): Pick<Difference, 'from' | 'to'> | undefined {
  const staying = pairs.flatMap(([earlier, later]) => (earlier && later ? [earlier] : []));
  const stays = new Set(staying);
  const former = before.filter((item) => stays.has(item));
  if (former.every((item, index) => item === staying[index])) return undefined;
  const titles = (items: Fields[]): string[] =>
    items.map((item) => titleOf(item, nameOf) ?? String(before.indexOf(item) + 1));
  return { from: titles(former), to: titles(staying) };
}

/** The snapshot's HTML is clean and regular, which is all that this needs. */
function readable(html: string): string {
  if (!/<\/\w+>/.test(html)) return html;
  const text = html
    .replace(/<a [^>]*href="([^"]*)"[^>]*>(.*?)<\/a>/g, '$2 ($1)')
    .replace(/\s*(<br ?\/?>|<\/(p|h\d|li|tr|dt|dd|figure|summary)>)\s*/g, '\n')
    .replace(/<[^>]*>/g, '');
  return decodeHTML(text).trim();
}

/** Blocks have a set of them for each type. */
function membersOf(shape: Shape | undefined): Declared[] {
  if (shape?.type === 'blocks') return Object.values(shape.types).flatMap((each) => membersOf(each.shape));
  if (shape && 'fields' in shape) return shape.fields ? [shape.fields] : [];
  return shape && 'item' in shape ? membersOf(shape.item.shape) : [];
}

/** The declared field at each step of the way, where there is one. In a block, any type's of that name will do. */
function declaredAlong(way: Difference['field'], fields: Declared): (Field | undefined)[] {
  let members = [fields];
  return way.map((step) => {
    if (typeof step !== 'string') return undefined;
    const named = members.flatMap((each) => each[step] ?? []);
    members = named.flatMap(({ shape }) => membersOf(shape));
    return named[0];
  });
}

export function located(field: Difference['field'], fields: Declared): Pick<Difference, 'field' | 'label'> {
  const declared = declaredAlong(field, fields);
  const labelIn = (locale: Locale, language: 'pt' | 'es'): string =>
    field
      .map((step, index) =>
        typeof step === 'string' ? (declared[index]?.[language][0] ?? fieldName(step, locale)) : step.item,
      )
      .join(' › ');
  return { field, label: { 'pt-br': labelIn('pt-br', 'pt'), 'es-mx': labelIn('es-mx', 'es') } };
}

function show(key: string, shape: Shape | undefined, value: unknown, nameOf: NameOf): Shown[] {
  if (Array.isArray(value)) return value.flatMap((each) => show(key, shape, each, nameOf));
  const type = shape?.type ?? UNDECLARED_TYPES[key];
  if (typeof value === 'boolean') return [value];
  if (typeof value === 'number')
    return [type === 'money' ? { amount: value } : (nameOf(key, value) ?? String(value))];
  if (isRecord(value)) return typeof value.page === 'string' ? [value.page] : [{ isFile: true }];
  if (typeof value !== 'string' || !value) return [];
  // A legal document's link tells one from another.
  if (type === 'pdf' && key !== 'link') return [{ isFile: true }];
  const names = shape?.type === 'choice' ? shape.names : undefined;
  if (names?.('pt-br')[value])
    return [{ choice: value, names: { 'pt-br': names('pt-br')[value], 'es-mx': names('es-mx')[value] } }];
  if (type === 'choice') return [{ choice: value }];
  return [MOMENT.test(value) ? { moment: value } : readable(value)];
}

/** A picture, a video or a list of plain values, which staff think of as one thing. */
function isOneValue(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isOneValue);
  return (
    !isRecord(value) ||
    'width' in value ||
    (Object.keys(value).length === 1 && ('file' in value || 'page' in value))
  );
}

/** Pairs each block with its earlier self: the same one, or else one of its type with its title, or any of its type. */
function pairBlocks(earlier: Fields[], later: Fields[]): Map<Fields, Fields> {
  const [pairs, left] = [new Map<Fields, Fields>(), new Set(earlier)];
  const likenesses: ((one: Fields, other: Fields) => boolean)[] = [
    isDeepStrictEqual,
    (one, other) => one.title === other.title,
    () => true,
  ];
  for (const areAlike of likenesses)
    for (const block of later.filter((each) => !pairs.has(each))) {
      const match = [...left].find((each) => each.type === block.type && areAlike(each, block));
      if (match && left.delete(match)) pairs.set(block, match);
    }
  return pairs;
}

/** A draft's hidden block says so, and a snapshot has null for it. */
function blockDifferences(
  lists: unknown[],
  shape: Shape,
  { nameOf }: Legend,
  outer: Pick<Difference, 'field' | 'label'>,
): Difference[] {
  const [was = [], now = []] = lists.map((list): unknown[] => [list ?? []].flat());
  const [earlier, later] = [was.filter(isRecord), now.filter(isRecord)];
  const pairs = pairBlocks(earlier, later);
  const staying = later.flatMap((block) => pairs.get(block) ?? []);
  // The fewest that account for the new order.
  const moved = diffArrays(
    earlier.filter((block) => staying.includes(block)),
    staying,
  ).flatMap(({ added, value }) => (added ? value : []));
  const inEach = (say: (locale: Locale) => string): Record<Locale, string> => ({
    'pt-br': say('pt-br'),
    'es-mx': say('es-mx'),
  });

  function linesOf(one: Fields | undefined, other: Fields | undefined): Difference[] {
    const declared = kindOfItem(shape, other ?? one) as Field | undefined;
    const [from, to] = [was.indexOf(one), now.indexOf(other)];
    const name = inEach(
      (locale) => `${(other ? to : from) + 1}. ${declared?.[locale === 'pt-br' ? 'pt' : 'es'][0] ?? '?'}`,
    );
    const under = (inner?: Difference): Pick<Difference, 'field' | 'label'> => ({
      field: [...outer.field, { item: name['es-mx'] }, ...(inner?.field ?? [])],
      label: inEach((locale) =>
        [outer.label[locale], name[locale], inner?.label[locale]].filter(Boolean).join(' › '),
      ),
    });
    const sentenceIn = (locale: Locale): string => {
      const t = batchMessages(locale);
      if (!other) return now[from] === null ? t.blockHidden : t.blockRemoved;
      const steps = [
        !one && (was[to] === null ? t.blockShown : t.blockAdded),
        one && moved.includes(one) && t.blockMoved(from + 1, to + 1),
        Boolean(one?.hidden) !== Boolean(other.hidden) && (other.hidden ? t.blockHidden : t.blockShown),
      ];
      return steps.filter(Boolean).join(' ');
    };

    const fields = membersOf(declared?.shape)[0] ?? {};
    // Of a new block, what was left at its default is no news.
    const own = Object.entries(other ?? {}).filter(([key, value]) => one ?? value !== fields[key]?.fallback);
    const kept = { type: undefined, hidden: undefined };
    const inner = other
      ? differencesBetween({ ...one, ...kept }, { ...Object.fromEntries(own), ...kept }, { nameOf, fields })
      : [];
    const said = inEach(sentenceIn);
    return [
      ...(said['es-mx'] ? [{ ...under(), from: [], to: [], said }] : []),
      ...inner.map((each) => ({ ...each, ...under(each) })),
    ];
  }
  return [
    ...later.flatMap((block) => linesOf(pairs.get(block), block)),
    ...earlier.filter((block) => !staying.includes(block)).flatMap((block) => linesOf(block, undefined)),
  ];
}

export function differencesBetween(
  before: unknown,
  after: unknown,
  legend: Legend,
  field: Difference['field'] = [],
): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  const { fields, nameOf } = legend;
  const shape = declaredAlong(field, fields).at(-1)?.shape;
  if (shape?.type === 'blocks')
    return blockDifferences([before, after], shape, legend, located(field, fields));

  if (isOneValue(before) && isOneValue(after)) {
    const key = field.findLast((step) => typeof step === 'string') ?? '';
    const [from, to] = [show(key, shape, before, nameOf), show(key, shape, after, nameOf)];
    if (!from.length && !to.length) return [];
    // Where only the markup changed, the markup is the difference.
    const isMarkup = typeof from[0] === 'string' && isDeepStrictEqual(from, to);
    const shown = isMarkup ? { from: [String(before)], to: [String(after)] } : { from, to };
    return [{ ...located(field, fields), ...shown }];
  }

  if (Array.isArray(before) || Array.isArray(after)) {
    const [earlier, later] = [(before ?? []) as Fields[], (after ?? []) as Fields[]];
    const pairs = pairUp(earlier, later);
    const moved = reordering(earlier, pairs, nameOf);
    return [
      ...pairs.flatMap(([one, other], index) => {
        const item = titleOf(other ?? one, nameOf) ?? String(index + 1);
        return differencesBetween(one, other, legend, [...field, { item }]);
      }),
      ...(moved ? [{ ...located([...field, 'order'], fields), ...moved }] : []),
    ];
  }

  const [one, other] = [Object(before) as Fields, Object(after) as Fields];
  return Object.keys({ ...other, ...one }).flatMap((key) =>
    differencesBetween(one[key], other[key], legend, [...field, key]),
  );
}
