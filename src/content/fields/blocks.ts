/** The kind that pages are made of: a list whose items each have a `type`, with that type's fields. */
import { z } from 'zod';
import { slugFrom } from '#src/domain/slugs.ts';
import { isRecord } from '../localise.ts';
import { eachOrProblems } from '../problems.ts';
import {
  checked,
  field,
  inside,
  optional,
  refusal,
  resolveValue,
  withDefault,
  type About,
  type Field,
  type Fields,
  type Kind,
  type Place,
  type Shape,
  type StoredOf,
  type ValuesOf,
} from './field.ts';
import { group, listOf } from './groups.ts';
import { flag, oneOf, parseWith, sharedText } from './plain.ts';

export interface BlockType<Own extends Fields = Fields> extends Pick<About, 'en' | 'pt' | 'es'> {
  fields: Own;
  /** A page can show only one of them. */
  isOnce?: boolean;
  /** Rules that span its fields. It throws a refusal. */
  check?(values: ValuesOf<Own>, place: Place): void;
}

export function blockType<Own extends Fields>(declaration: BlockType<Own>): BlockType<Own> {
  return declaration;
}

type BlockTypes = Record<string, BlockType>;

interface BlockValues {
  type: string;
  hidden?: boolean | undefined;
  anchor?: string | undefined;
}

export type StoredBlock<Types extends BlockTypes> = {
  [Type in keyof Types]: { type: Type; anchor?: string | undefined } & StoredOf<Types[Type]['fields']>;
}[keyof Types];

/** The ids that a page has anyway. */
const OWN_ANCHORS = ['content', 'menu', 'top', 'lead', 'registration'];

const anchorName: Kind<string> = {
  ...sharedText,
  parse(typed, place) {
    const name = slugFrom(sharedText.parse(typed, place));
    if (!name) throw refusal(place, ['slugLetters', String(typed)]);
    if (OWN_ANCHORS.includes(name)) throw refusal(place, ['taken', name, '']);
    return name;
  },
};

/** What any block has, beside its `type`. */
export const COMMON_FIELDS = {
  anchor: field(optional(anchorName), {
    isAdvanced: true,
    en: 'With `anchor: preco`, a link to `#preco` leads to this block.',
    pt: ['Âncora', 'Com a âncora "preco", um botão com o link #preco leva até este bloco.'],
    es: ['Ancla', 'Con el ancla "precio", un botón con el enlace #precio lleva hasta este bloque.'],
  }),
  hidden: field(withDefault(flag, false), {
    isAdvanced: true,
    en: 'Keeps it off the page. It may then be unfinished.',
    pt: ['Oculto', 'Fica guardado aqui, mas não aparece na página.'],
    es: ['Oculto', 'Queda guardado aquí, pero no aparece en la página.'],
  }),
};

/** One type of block as a group of all its fields. */
function groupOf(type: string, declared: BlockType): Field {
  const { en, pt, es, fields } = declared;
  const named = field(oneOf([type]), { isHidden: true, en, pt, es });
  const whole = checked(group<Fields>({ type: named, ...fields, ...COMMON_FIELDS }), (values, place) => {
    if (!place.mayBeUnfinished) declared.check?.(values, place);
  });
  return field(whole, { en, pt, es });
}

/** The kind of one item of a list, or of one block, in any of a value's forms. Undefined for an unknown type. */
export function kindOfItem(shape: Shape, item: unknown): Kind | undefined {
  if (shape.type !== 'blocks') return shape.type === 'list' ? shape.item : undefined;
  const type = isRecord(item) && typeof item.type === 'string' ? item.type.toLowerCase() : undefined;
  return Object.entries(shape.types).find(([name]) => name.toLowerCase() === type)?.[1];
}

export function holdsBlocks({ shape }: Kind): boolean {
  if (shape.type === 'group') return Object.values(shape.fields).some(holdsBlocks);
  return shape.type === 'blocks' || (shape.type === 'list' && holdsBlocks(shape.item));
}

function refuseRepeats(blocks: BlockValues[], declared: BlockTypes, place: Place): void {
  eachOrProblems(blocks, ({ type, anchor, hidden }, index) => {
    const earlier = hidden ? [] : blocks.slice(0, index).filter((other) => !other.hidden);
    if (declared[type]?.isOnce && earlier.some((other) => other.type === type))
      throw refusal(place, 'oneSuchBlock', index);
    if (anchor && earlier.some((other) => other.anchor === anchor))
      throw refusal(place, ['taken', anchor, ''], index, 'anchor');
  });
}

/** The snapshot has null for a hidden block, so that each of the others keeps its number. */
export function blocksOf<Types extends BlockTypes>(
  declared: Types,
): Kind<BlockValues[], (StoredBlock<Types> | null)[]> {
  const types = Object.fromEntries(
    Object.entries(declared).map(([type, each]) => [type, { ...groupOf(type, each), isOnce: each.isOnce }]),
  );
  const shape: Shape = { type: 'blocks', types };
  const typeName = oneOf(Object.keys(types));
  const kindOf = (block: unknown): Kind => kindOfItem(shape, block) as Kind;
  const stored = Object.values(types).map((each) => each.stored) as [z.ZodObject];

  const block: Kind<BlockValues, StoredBlock<Types> | null> = {
    shape,
    variesBy: 'language',
    parse(typed, place) {
      const given = parseWith(z.looseObject({}), typed, place);
      typeName.parse(given.type, inside(place, 'type'));
      const mayBeUnfinished =
        place.isOffSite || COMMON_FIELDS.hidden.parse(given.hidden, inside(place, 'hidden'));
      return kindOf(given).parse(given, {
        ...place,
        mayBeUnfinished: Boolean(mayBeUnfinished),
      }) as BlockValues;
    },
    write: (values, place) => kindOf(values).write(values, place),
    resolve: (values, place) =>
      values.hidden ? null : (resolveValue(kindOf(values), values, place) as Promise<StoredBlock<Types>>),
    stored: z.discriminatedUnion('type', stored).nullable() as never,
  };
  return { ...checked(listOf(block), (blocks, place) => refuseRepeats(blocks, declared, place)), shape };
}
