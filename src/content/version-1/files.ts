/** Rewrites the page files of version 1 as pages of blocks. */
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Document, isMap, isNode, isPair, isScalar, isSeq, visit, type Node } from 'yaml';
import { COUNTRY_CODES, FALLBACK_LOCALE, localeOf, type CountryCode } from '#src/domain/countries.ts';
import { branchesOf, readersOf, remove, STYLE } from '../files/branches.ts';
import { documentOf, readFields, readText } from '../files/read.ts';
import { Unwritable } from '../files/writable.ts';
import { isRecord, localise, textsIn } from '../localise.ts';
import { messageOf, shownPath } from '../problems.ts';
import { CONVERSIONS, convertedPage } from './pages.ts';

type Values = Map<CountryCode, unknown>;

/** The field by which each file is known to be old. The two that others draw on come first. */
const OLD_FIELDS: Record<string, string> = {
  partners: 'items',
  catalogue: 'intro',
  ...Object.fromEntries(Object.entries(CONVERSIONS).map(([key, { from = key }]) => [from, 'meta'])),
};

const readIn = (data: unknown, code: CountryCode): unknown =>
  localise(data, { code, locale: localeOf(code) });

function oldText(file: string, field: string): string | undefined {
  const text = existsSync(file) ? readText(file) : '';
  const mayBeOld = new RegExp(`\\b${field}["']?:`).test(text) && !/^blocks:/m.test(text);
  const hasField = (code: CountryCode): boolean => field in Object(readIn(readFields(file, text), code));
  return mayBeOld && COUNTRY_CODES.some(hasField) ? text : undefined;
}

function byAudience(values: Values): Record<string, unknown> {
  const spanish = readersOf(FALLBACK_LOCALE).filter((code) => values.has(code));
  const alike = Map.groupBy(spanish, (code) => JSON.stringify(values.get(code)));
  const [most = []] = [...alike.values()].sort((a, b) => b.length - a.length);
  // Whoever has no branch reads the Spanish one, so it is only for a value that everyone has.
  const sharing = values.values().some((value) => value === undefined) ? [] : most;
  return Object.fromEntries([
    ['pt-br', values.get('br')],
    [FALLBACK_LOCALE, sharing[0] && values.get(sharing[0])],
    ...spanish.filter((code) => !sharing.includes(code)).map((code) => [code, values.get(code)]),
  ]) as Record<string, unknown>;
}

/** One value from which each country reads its own. It branches as far down as it can. */
function joined(values: Values): unknown {
  const all = [...values.values()];
  const at = (step: string | number): unknown =>
    joined(new Map([...values].map(([code, value]) => [code, Reflect.get(Object(value), step)])));
  if (all.every((value) => value === all[0] && typeof value !== 'object')) return all[0];
  if (all.every(isRecord)) {
    const members = [...new Set(all.flatMap(Object.keys))].map((name) => [name, at(name)]);
    return Object.fromEntries(members.filter(([, value]) => value !== undefined));
  }
  if (all.every(Array.isArray) && new Set(all.map(({ length }) => length)).size === 1)
    return all[0]?.length ? all[0].map((_, index) => at(index)) : undefined;
  return byAudience(values);
}

/** Each goes above the block or field that got the first text below it, or else to the top. */
function carryComments(old: Document, page: Document): void {
  const blocks: unknown = page.get('blocks', true);
  const places: [holder: unknown, content: unknown][] = [
    ...(isSeq(blocks) ? blocks.items : []).map((block): [unknown, unknown] => [block, block]),
    ...(isMap(page.contents) ? page.contents.items : []).map((pair): [unknown, unknown] => [
      pair.key,
      pair.value,
    ]),
  ];
  const textsOf = (node: unknown, document: Document): string[] =>
    isNode(node) ? textsIn(node.toJS(document)).map(({ value }) => value) : [];
  function carry(comment: string | null | undefined, about?: unknown): void {
    if (!comment) return;
    const [first = ''] = textsOf(about, old);
    const [found] = places.find(([, content]) => textsOf(content, page).includes(first)) ?? [];
    const holder: Node | Document = isNode(found) ? found : page;
    holder.commentBefore = [holder.commentBefore, comment].filter(Boolean).join('\n');
  }

  carry(old.commentBefore);
  visit(old, {
    Node(role, node, path) {
      const parent = path.at(-1);
      const about = role === 'key' && isPair(parent) ? parent.value : node;
      // One that opens the file is about all of it.
      const isFirst = isMap(old.contents) && old.contents.items[0]?.key === node;
      for (const comment of [node.commentBefore, node.comment]) carry(comment, isFirst ? undefined : about);
    },
  });
  carry(old.comment);
}

function pageText(key: string, data: Record<string, unknown>, comments: Document[]): string {
  const shownIn = CONVERSIONS[key]?.countries ?? COUNTRY_CODES;
  const copyFor = (code: CountryCode): Record<string, unknown> =>
    Object.fromEntries(Object.entries(data).map(([name, each]) => [name, readIn(each, code)]));
  // Words that no country showed are kept too.
  const written = COUNTRY_CODES.map((code) => [code, convertedPage(key, copyFor(code), code)] as const);
  const values: Values = new Map(written.filter(([, page]) => page));
  const countries = shownIn.filter((code) => values.has(code));
  const { slug, title, ...rest } = Object(joined(values)) as Record<string, unknown>;
  const where = !countries.length
    ? { published: false }
    : countries.length < COUNTRY_CODES.length && { countries };

  const plain: unknown = JSON.parse(
    JSON.stringify({ slug, title, ...where, ...rest }),
    (_, value: unknown) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
  );
  const page = new Document(plain, { schema: 'failsafe' });
  visit(page, {
    Pair(_, { key: name, value }, path) {
      if (!isScalar(name) || path.length > 2 || !isNode(value)) return;
      if (isSeq(value) && name.value === 'countries') value.flow = true;
      name.spaceBefore = name.value === 'blocks' || name.value === 'thanks';
      if (isSeq(value) && name.value === 'blocks')
        for (const block of value.items.slice(1).filter(isNode)) block.spaceBefore = true;
    },
  });
  for (const old of comments) carryComments(old, page);
  return page.toString(STYLE);
}

function withoutIntro(catalogue: Document): string {
  const { contents } = catalogue;
  for (const map of branchesOf(contents)?.items.map(({ value }) => value) ?? [contents]) {
    if (!isMap(map)) continue;
    // Its comment would pass to the next field.
    const key = map.items.find((pair) => String(pair.key) === 'intro')?.key;
    if (isNode(key)) key.commentBefore = null;
    remove(map, 'intro');
  }
  return catalogue.toString(STYLE);
}

/**
 * Gives the names of the old files, which are kept in `pagesBeforeBlocks`. Each file is replaced whole, and
 * what a page is made from is read first and changed last. So a run that was cut short is finished by the
 * next, and two at once write the same.
 */
export function convertPageFiles(paths: { content: string; pagesBeforeBlocks: string }): string[] {
  const fileOf = (name: string): string => join(paths.content, 'pages', `${name}.yaml`);
  const texts = new Map(
    Object.entries(OLD_FIELDS).flatMap(([name, field]) => {
      const text = oldText(fileOf(name), field);
      return text ? [[name, text] as const] : [];
    }),
  );
  if (!texts.size) return [];
  const data = Object.fromEntries([...texts].map(([name, text]) => [name, readFields(fileOf(name), text)]));
  const documentsOf = (...names: string[]): Document[] =>
    names.filter((name) => texts.has(name)).map((name) => documentOf(fileOf(name), texts.get(name) ?? ''));

  const written = [
    ...Object.entries(CONVERSIONS)
      .filter(([key, { from = key }]) => texts.has(from))
      .map(([key]) => {
        const comments = documentsOf(key, ...(key.startsWith('career-center') ? ['partners'] : []));
        return [key, pageText(key, data, comments)] as const;
      }),
    ...documentsOf('catalogue').map((catalogue) => ['catalogue', withoutIntro(catalogue)] as const),
  ];

  try {
    mkdirSync(paths.pagesBeforeBlocks, { recursive: true });
    for (const [name, text] of texts)
      writeFileAtomic.sync(join(paths.pagesBeforeBlocks, `${name}.yaml`), text);
    for (const [key, text] of written) writeFileAtomic.sync(fileOf(key), text);
    if (texts.has('partners')) rmSync(fileOf('partners'), { force: true });
  } catch (cause) {
    throw new Unwritable(
      `${shownPath(join(paths.content, 'pages'))}: has pages of an earlier Vereda, and they cannot be converted here ` +
        `(${messageOf(cause)}). Run "vereda snapshot" once where the folder can be written, and deploy the result.`,
      { cause },
    );
  }
  return [...texts.keys()].map((name) => `${name}.yaml`);
}
