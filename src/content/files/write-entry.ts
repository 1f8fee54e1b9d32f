/** Changes an entry in its files, and leaves their comments, their order and other countries' values alone. */
import { isDeepStrictEqual } from 'node:util';
import { isAlias, isMap, isNode, isScalar, isSeq, YAMLMap, YAMLSeq, type Document, type Node } from 'yaml';
import { LOCALES, type CountryCode } from '#src/domain/countries.ts';
import type { Collection } from '../collection.ts';
import { holdsBlocks, kindOfItem } from '../fields/blocks.ts';
import { inside, type Kind, type Place, type Shape } from '../fields/field.ts';
import { Problem } from '../problems.ts';
import { areAlike, arrange } from './arrange.ts';
import { branchesOf, branchReadBy, readersOf, remove, setForReaders, STYLE } from './branches.ts';
import type { ContentFolder } from './folder.ts';
import { placeOf } from './read-entries.ts';
import { documentOf, frontMatterOf, withoutBlanks } from './read.ts';

/** Where a value stands in a document, and which countries reach it there. */
interface Slot {
  node: Node | undefined;
  put: (node: Node | undefined) => void;
  readers: readonly CountryCode[];
}

interface Writing extends Place {
  document: Document;
  folder: ContentFolder;
  isAlone: boolean;
  /** Another country has just been written, and has put the blocks in their order. */
  isFollowing: boolean;
  /** In and around blocks, all languages have one list or group, and only the values in it vary. */
  isShared: boolean;
}

function isContainer(shape: Shape): boolean {
  return shape.type === 'list' ? isContainer(shape.item.shape) : ['group', 'blocks'].includes(shape.type);
}

function slotIn(map: YAMLMap, name: string, readers: Slot['readers']): Slot {
  const pair = map.items.find(({ key }) => String(key).toLowerCase() === name.toLowerCase());
  const key = pair?.key ?? name;
  return {
    node: isNode(pair?.value) ? pair.value : undefined,
    put: (node) => (node ? map.set(key, node) : remove(map, key)),
    readers,
  };
}

/** What this country reads there, before any kind has parsed it. */
function typedAt(node: unknown, { document, folder }: Writing): unknown {
  return isNode(node) ? folder.localised(node.toJS(document, { reviver: withoutBlanks })) : undefined;
}

function holds(slot: Slot, kind: Kind, value: unknown, writing: Writing): boolean {
  if (value === undefined) return typedAt(slot.node, writing) === undefined;
  try {
    const read = kind.parse(typedAt(slot.node, writing), writing);
    return isDeepStrictEqual(kind.write(read, writing), kind.write(value, writing));
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

/** The slot that this country really reads: a copy for an alias, and its own branch of a value by country. */
function reached(slot: Slot, writing: Writing): Slot {
  if (isAlias(slot.node)) {
    const copy = writing.document.createNode(slot.node.toJS(writing.document));
    slot.put(copy);
    return reached({ ...slot, node: copy }, writing);
  }
  const branches = branchesOf(slot.node);
  const key = branches && branchReadBy(branches, writing.country.code);
  if (!branches || !key) return slot;
  const readers = slot.readers.filter((code) => branchReadBy(branches, code) === key);
  return reached(slotIn(branches, key, readers), writing);
}

function mapAt(slot: Slot, writing: Writing): { map: YAMLMap; readers: Slot['readers'] } | undefined {
  const { node, readers } = reached(slot, writing);
  return isMap(node) && !branchesOf(node) ? { map: node, readers } : undefined;
}

/** Says whether it could. */
function writeItems(slot: Slot, { shape }: Kind, values: unknown[], writing: Writing): boolean {
  const { node: list, readers } = reached(slot, writing);
  const kinds = values.flatMap((value) => kindOfItem(shape, value) ?? []);
  if (!isSeq<Node>(list) || kinds.some((kind) => kind.shape.type === 'reference')) return false;
  const shown = list.items
    .map((node) => ({ node, typed: typedAt(node, writing) }))
    .filter(({ typed }) => typed !== undefined);

  let nodes = shown.map(({ node }) => node);
  if (writing.isShared && isContainer(shape)) {
    const wanted = kinds.map((kind, index) => kind.write(values[index], inside(writing, index)));
    const fits = areAlike(shown, wanted);
    if (!writing.isAlone && !(writing.isFollowing && fits))
      nodes = arrange(writing.document, list, shown, wanted);
    else if (!fits) return false;
  } else if (shown.length !== values.length) return false;

  nodes.forEach((node, index) => {
    const place = list.items.indexOf(node);
    const put: Slot['put'] = (item) => item && list.set(place, item);
    writeValue({ node, put, readers }, kinds[index] as Kind, values[index], inside(writing, index));
  });
  return true;
}

/** Changes only the members that differ, where the value keeps its shape. Says whether it could. */
function writeMembers(slot: Slot, kind: Kind, value: unknown, writing: Writing): boolean {
  const { shape } = kind;
  const isEmpty = !slot.node || (isScalar(slot.node) && !slot.node.value);
  if (writing.isShared && !writing.isAlone && isEmpty && value !== undefined && isContainer(shape)) {
    const node = shape.type === 'group' ? new YAMLMap() : new YAMLSeq();
    slot.put(node);
    return writeMembers({ ...slot, node }, kind, value, writing);
  }
  if (Array.isArray(value)) return writeItems(slot, kind, value, writing);
  const held = shape.type === 'group' && value !== undefined && mapAt(slot, writing);
  if (!held) return false;
  for (const [key, member] of Object.entries(shape.fields)) {
    const name = member.inFile ?? key;
    writeValue(
      slotIn(held.map, name, held.readers),
      member,
      Reflect.get(Object(value), key),
      inside(writing, name),
    );
  }
  return true;
}

function writeValue(slot: Slot, kind: Kind, value: unknown, writing: Writing): void {
  if (holds(slot, kind, value, writing) || writeMembers(slot, kind, value, writing)) return;

  const { document, country, isAlone } = writing;
  const typed = value === undefined ? undefined : kind.write(value, writing);
  const node = typed === undefined ? undefined : document.createNode(typed);
  const audience = kind.variesBy === 'language' && !isAlone ? country.locale : country.code;
  const isForAll =
    (!kind.variesBy && !isAlone) || slot.readers.every((code) => readersOf(audience).includes(code));
  if (branchesOf(slot.node) || !isForAll) {
    slot.put(setForReaders(slot.node, node, country.code, audience, slot.readers));
  } else if (isScalar(slot.node) && isScalar(node)) {
    slot.node.value = node.value;
  } else {
    if (node && slot.node)
      Object.assign(node, { comment: slot.node.comment, commentBefore: slot.node.commentBefore });
    slot.put(node);
  }
}

function openFile(folder: ContentFolder, file: string): { document: Document; body: string } {
  const path = folder.absolute(file);
  if (!folder.has(file)) return { document: documentOf(path, ''), body: '' };
  const text = folder.text(file);
  const { fields, body } = file.endsWith('.md') ? frontMatterOf(path, text) : { fields: text, body: '' };
  return { document: documentOf(path, fields), body };
}

/**
 * Writes the fields that `changes` names, as the folder's country will read them: text for its language,
 * money for the country alone, and the rest for everyone, unless it `isAlone`. It makes the entry if there
 * is none. The files change in memory.
 */
export function writeEntry<Values>(
  folder: ContentFolder,
  { layout, fields }: Collection<Values>,
  key: string,
  changes: Partial<Values>,
  { isAlone = false, isFollowing = false } = {},
): void {
  const changed = Object.entries(fields)
    .filter(([own]) => own in changes)
    .map(([own, kind]) => ({ kind, name: kind.inFile ?? own, value: Reflect.get(changes, own) }));

  for (const [file, inFile] of Map.groupBy(changed, ({ name }) => folder.fileOf(layout, key, [name]).file)) {
    const isText = file.endsWith('.md');
    const opened = openFile(folder, file);
    const how = { isAlone, isFollowing, isShared: false };
    const writing = { ...placeOf(folder, layout, key), document: opened.document, folder, ...how };
    const groupAt = (slot: Slot): { map: YAMLMap; readers: Slot['readers'] } => {
      const held = mapAt(slot, writing);
      if (held) return held;
      const [map, branches] = [new YAMLMap(), branchesOf(slot.node)];
      if (branches) branches.set(folder.country.code, map);
      else slot.put(map);
      return { map, readers: branches ? [folder.country.code] : slot.readers };
    };

    const root = groupAt({
      node: opened.document.contents ?? undefined,
      put: (node) => (opened.document.contents = node ?? null),
      readers: folder.readers.filter((code) => !isText || readersOf(folder.country.locale).includes(code)),
    });
    const { map, readers } = layout.type === 'keyed' ? groupAt(slotIn(root.map, key, root.readers)) : root;
    for (const { kind, name, value } of inFile) {
      if (isText && name === 'body') opened.body = value ? `\n${String(kind.write(value, writing))}\n` : '';
      else
        writeValue(slotIn(map, name, readers), kind, value, {
          ...inside(writing, name),
          isShared: holdsBlocks(kind),
        });
    }

    const yaml = opened.document.toString(STYLE);
    folder.change(file, isText ? `---\n${yaml}---\n${opened.body}` : yaml);
  }
}

/** Gives the country a text of its own for a field, or with none takes away what it has. Spanish is no fallback here. */
export function writeOwnText(
  folder: ContentFolder,
  file: string,
  name: string,
  text: string | undefined,
): void {
  const { document } = openFile(folder, file);
  const { code, locale } = folder.country;
  const whole = branchesOf(document.contents);
  const map: unknown = whole ? whole.get(branchReadBy(whole, code), true) : document.contents;
  if (!isMap(map)) return;
  const slot = slotIn(map, name, folder.readers);
  const branches = branchesOf(slot.node) ?? new YAMLMap();
  if (slot.node && slot.node !== branches) for (const each of LOCALES) branches.set(each, slot.node.clone());
  if (text === undefined)
    for (const audience of [code, locale]) slotIn(branches, audience, []).put(undefined);
  else branches.set(readersOf(locale).length > 1 ? code : locale, document.createNode(text));
  slot.put(branches);
  folder.change(file, document.toString(STYLE));
}

export function removeKey(folder: ContentFolder, file: string, key: string): void {
  const { document } = openFile(folder, file);
  if (!isMap(document.contents)) return;
  remove(document.contents, key);
  // The next entry must not be written on one line, between the braces of an empty file.
  folder.change(file, document.toString(STYLE).replace(/^\{\}\n/m, ''));
}
