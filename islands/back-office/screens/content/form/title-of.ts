import type { EditedCountry, FieldOutline } from '#src/domain/outline.ts';
import { asText, typedAt, type Typed } from '#src/domain/versions.ts';
import { useNames } from '../controls/references.tsx';

const TITLES = ['text', 'longText', 'date'];

/** An item's or a block's first words, by which it is known while folded. */
export function titleOf(item: FieldOutline, values: (Typed | undefined)[]): string {
  const first = values.map(asText).find(Boolean) ?? '';
  if (item.type === 'inlineText' || item.type === 'richText')
    return first
      .trim()
      .split('\n', 1)
      .join()
      .replace(/^#+ |<[^>]*>|!?\[([^\]]*)\]\([^)]*\)|[*~\\]/g, '$1');
  if (item.type !== 'group') return TITLES.includes(item.type) ? first : '';
  const members = item.fields.toSorted((a, b) => Number(b.name === 'title') - Number(a.name === 'title'));
  const titles = members.map((member) =>
    titleOf(
      member,
      values.map((value) => typedAt(value, [member.name])),
    ),
  );
  return titles.find(Boolean) ?? '';
}

/** With no words of its own, it is known by the course, page or other entry that it names. */
export function useSubject(
  fields: FieldOutline[],
  value: Typed | undefined,
  countries: EditedCountry[],
): string {
  const subject = fields
    .filter((each) => each.type === 'reference')
    .find(({ name }) => typedAt(value, [name]));
  const named = subject ? asText(typedAt(value, [subject.name])) : '';
  const nameOf = useNames({ collection: '', ...subject, countries }, named ? [named] : []);
  return named && nameOf(named);
}
