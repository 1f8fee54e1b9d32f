/** docs/school/fields.md is made from the collections. After changing one: `npx vitest run -u field-tables`. */
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { COLLECTIONS } from '#src/content/collections/index.ts';
import { blocks } from '#src/blocks/declarations.ts';
import { COMMON_FIELDS } from '#src/content/fields/blocks.ts';
import { packagePath } from '#src/settings/paths.ts';

const OPENING = `# Fields

Every field of the [content files](content.md). Required fields are bold; inside an optional group or list, they are required once it is given. [Typing values](content.md#typing-values) says how each kind is written.`;

const KINDS = {
  richText: 'Markdown',
  inlineText: 'Markdown, one line',
  link: 'path or web address',
  webAddress: 'web address',
  email: 'e-mail address',
  money: 'price',
  video: 'MP4, WebM or web address',
  pdf: 'PDF',
  font: 'font file',
};

const code = (text) => `\`${text}\``;
const membersOf = (shape) =>
  shape.type === 'group' ? shape.fields : shape.item ? membersOf(shape.item.shape) : {};
const sourceOf = (name) => {
  const { layout } = COLLECTIONS.find((collection) => collection.name === name);
  return code(layout.type === 'folders' ? `${layout.path}/` : layout.path);
};

function kindOf(shape) {
  const { type, min, max, item, collection } = shape;
  if (type === 'blocks') return 'list of [blocks](#blocks)';
  if (shape.idIn) return `id in ${sourceOf(shape.idIn)}`;
  if (type === 'number') return max < 100_000 ? `number, ${min} to ${max}` : 'number';
  if (type === 'choice') return shape.choices.map(code).join(', ');
  if (type === 'reference') return `key in ${sourceOf(collection)}`;
  if (type === 'byReference') return `by key in ${sourceOf(collection)}`;
  if (type !== 'list') return KINDS[type] ?? type;
  const count = min === max ? ` of ${min}` : max < Infinity ? ` of up to ${max}` : '';
  return item.shape.type === 'group' ? `list${count}` : `list${count}: ${kindOf(item.shape)}`;
}

/** A page's parts are alike, so their names say enough. */
function outline({ shape }) {
  const names = Object.entries(membersOf(shape)).map(([name, member]) => {
    const inner = outline(member);
    return code(name) + (member.isOptional ? ', optional' : '') + (inner && ` (${inner})`);
  });
  return names.length ? (shape.item ? 'a list of ' : '') + names.join(', ') : shape.item ? 'a list' : '';
}

function rowsOf(fields, isPage, prefix = '') {
  return Object.entries(fields).flatMap(([key, field]) => {
    const name = prefix + (field.inFile ?? key);
    const hasDefault = ['string', 'number'].includes(typeof field.fallback)
      ? field.fallback
      : field.fallback === true;
    const cells = [
      field.isOptional ? code(name) : `**${code(name)}**`,
      (isPage && outline(field)) || kindOf(field.shape),
      field.en + (hasDefault ? ` Default: ${code(field.fallback)}.` : ''),
    ];
    const step = { list: '[].', byReference: '.<key>.' }[field.shape.type] ?? '.';
    return [
      `| ${cells.join(' | ')} |`,
      ...(isPage ? [] : rowsOf(membersOf(field.shape), false, name + step)),
    ];
  });
}

const tableOf = (caption, fields, isPage) =>
  [`${caption}\n`, '| Field | Kind | Meaning |', '|-|-|-|', ...rowsOf(fields, isPage)].join('\n');

function blockTables() {
  const isOwn = ([name]) => name !== 'type' && !(name in COMMON_FIELDS);
  return [
    '## Blocks',
    tableOf(
      'Each block of a [page](pages.md) has a `type`, the fields of that type, and these:',
      COMMON_FIELDS,
    ),
    ...Object.entries(blocks.shape.types).flatMap(([type, { en, shape }]) => [
      `### ${code(type)}`,
      tableOf(en, Object.fromEntries(Object.entries(shape.fields).filter(isOwn))),
    ]),
  ];
}

function tablesOf({ label, layout, fields }) {
  const table = (caption, own) => tableOf(caption, own, layout.path.startsWith('pages/'));
  const heading = `## ${label.en[0].toUpperCase()}${label.en.slice(1)}`;
  if (layout.type === 'files') return [heading, table(`${code(`${layout.path}/<key>.yaml`)}:`, fields)];
  if (layout.type !== 'folders') {
    const caption = `${layout.type === 'keyed' ? 'Each entry of ' : ''}${code(layout.path)}`;
    return [heading, table(`${caption}${layout.isOptional ? ', an optional file' : ''}:`, fields)];
  }
  const { facts, words } = Object.groupBy(Object.entries(fields), ([key, { inFile }]) =>
    layout.words.includes(inFile ?? key) ? 'words' : 'facts',
  );
  return [
    heading,
    table(`${code(`${layout.path}/<key>/${layout.file}`)}:`, Object.fromEntries(facts)),
    table('`pt-br.md` and `es-mx.md` beside it:', Object.fromEntries(words)),
  ];
}

test("the manual's tables of fields are those of the collections", async () => {
  const filepath = packagePath('docs/school/fields.md');
  const text = [OPENING, ...COLLECTIONS.flatMap(tablesOf), ...blockTables()].join('\n\n');
  await expect(await format(text, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(
    filepath,
  );
});
