/** Reads and writes a country's settings, which are its own file laid over defaults.yaml. */
import { join } from 'node:path';
import { isMap, isScalar, visit, YAMLMap } from 'yaml';
import type { CountryCode } from '#src/domain/countries.ts';
import { isSame, typedAt, type Typed } from '#src/domain/versions.ts';
import { settingsFile, type StoredSettings } from '../collections/settings.ts';
import type { Field, Fields, Origin, Place } from '../fields/field.ts';
import { isRecord } from '../localise.ts';
import { fieldName, Problem, shownPath } from '../problems.ts';
import { remove, STYLE } from './branches.ts';
import type { Unsaved } from './folder.ts';
import { documentOf, readFields, readText, withoutBlanks } from './read.ts';

/** An empty value inherits, so a country says this to go without what defaults.yaml gives. */
const NONE = 'none';

function overlay(base: unknown, own: unknown): unknown {
  if (own === NONE) return undefined;
  if (!isRecord(own)) return own ?? (base === undefined ? undefined : overlay(undefined, base));
  const inherited = isRecord(base) ? base : {};
  const members = Object.keys({ ...inherited, ...own })
    .map((key) => [key, overlay(inherited[key], own[key])])
    .filter(([, value]) => value !== undefined);
  return members.length ? Object.fromEntries(members) : undefined;
}

export class SettingsFiles {
  readonly ownFile: string;
  readonly #defaultsFile: string;
  readonly #code: CountryCode;
  readonly #text: string;
  readonly #defaults: Typed;

  /** `folder` is countries/. */
  constructor(folder: string, code: CountryCode, unsaved?: Unsaved) {
    this.#code = code;
    this.#defaultsFile = join(folder, 'defaults.yaml');
    this.#defaults = readFields(this.#defaultsFile) as Typed;
    this.ownFile = join(folder, `${code}.yaml`);
    this.#text = unsaved?.get(this.ownFile) ?? readText(this.ownFile);
  }

  /** As they are typed, right or wrong. */
  typed(text = this.#text): Typed {
    return (overlay(this.#defaults, readFields(this.ownFile, text)) ?? {}) as Typed;
  }

  /** With their defaults filled in. A mistake is thrown with the name of the file that it is in. */
  parsed(text = this.#text): StoredSettings {
    const own = readFields(this.ownFile, text) as Typed;
    const where: Origin['where'] = (path) => {
      const isInherited = typedAt(own, path) === undefined && typedAt(this.#defaults, path) !== undefined;
      const file = shownPath(isInherited ? this.#defaultsFile : this.ownFile);
      return path.length ? `${file}: ${fieldName(path)}` : file;
    };
    // The rest of a place comes from the settings, so none of their kinds asks for it.
    const place = { origin: { where }, path: [] as Place['path'] } as Place;
    const stored = settingsFile.stored.parse(settingsFile.parse(this.typed(text), place));
    if (stored.code !== this.#code) throw new Problem(`${where(['code'])}: must be ${this.#code}`);
    // Without the keys of what is not set.
    return JSON.parse(JSON.stringify(stored)) as StoredSettings;
  }

  /** The country's own file with these fields as `wanted` has them. `spell` tells two spellings for one value. */
  textWith(fields: Fields, wanted: Typed, spell: (typed: Typed, field: Field) => Typed): string {
    const document = documentOf(this.ownFile, this.#text);
    // A change to one value must not reach another that repeats it.
    visit(document, { Alias: (_, alias) => document.createNode(alias.toJS(document)) });

    const write = (map: YAMLMap, members: Fields, path: string[]): void => {
      const own = map.toJS(document, { reviver: withoutBlanks }) as Typed | undefined;
      for (const [name, field] of Object.entries(members)) {
        const [value, inherited] = [wanted, this.#defaults].map((each) => typedAt(each, [...path, name]));
        const held = overlay(inherited, typedAt(own, [name])) as Typed | undefined;
        if (isSame(held && spell(held, field), value && spell(value, field))) continue;

        const [node, { shape }] = [map.get(name, true) as unknown, field];
        const typed = value ?? (inherited === undefined ? undefined : NONE);
        if (shape.type === 'group') {
          const inner = isMap(node) ? node : new YAMLMap();
          write(inner, shape.fields, [...path, name]);
          if (inner.items.length) map.set(name, inner);
          else remove(map, name);
        } else if (typed === undefined) remove(map, name);
        else if (isScalar(node) && typeof typed === 'string') node.value = typed;
        else map.set(name, document.createNode(typed));
      }
    };
    if (isMap(document.contents)) write(document.contents, fields, []);
    return document.toString(STYLE);
  }
}
