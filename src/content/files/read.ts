import { readFileSync, statSync } from 'node:fs';
import { LineCounter, parseDocument, visit, YAMLError, type Document, type ErrorCode } from 'yaml';
import { isRecord } from '../localise.ts';
import { remembered } from '../remembered.ts';
import { messageOf, Problem, shownPath } from '../problems.ts';

const MAX_FILE_BYTES = 2 * 1024 * 1024;
const FRONT_MATTER = /^\s*---[ \t]*\n(?<fields>.*?)\n---[ \t]*(?:\n(?<body>.*))?$/s;
/** YAML would read `backgroundColor: #D9EEE3` as an empty field and a comment. */
const UNQUOTED_COLOUR = /^( *\w+Color: +)(#[\da-fA-F]{3,6})\b/gm;
/** A line's indentation, dash and key, where text pasted from a web page has no-break spaces. */
const LINE_OPENING = /^[ \u00a0-]*([\w-]+:\u00a0)?/gm;

/** The parser's words for these faults mean nothing to an editor. */
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'put text that contains ": " in quotes, and check the next line\'s indentation',
  UNEXPECTED_TOKEN: 'put the whole text in quotes if it starts with a brace, a bracket or a quote',
  BAD_SCALAR_START: 'put the text in quotes',
};

export function readText(file: string): string {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) throw new Problem(`${shownPath(file)}: the file is missing`);
  if (size > MAX_FILE_BYTES) throw new Problem(`${shownPath(file)}: is larger than 2 MB`);

  const bytes = readFileSync(file);
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return text
      .normalize('NFC')
      .replace(/\r\n?/g, '\n')
      .replace(/[^\P{Cc}\n\t]/gu, '');
  } catch (cause) {
    throw new Problem(`${shownPath(file)}: is not UTF-8 text; save it as UTF-8`, { cause });
  }
}

/** Drops empty fields and list items, so that `discount:` means the same as no `discount` at all. */
export function withoutBlanks(_key: unknown, value: unknown): unknown {
  if (typeof value === 'string') return /^\s*(~|null)?\s*$/.test(value) ? undefined : value.trim();
  if (isRecord(value) && !Object.keys(value).length) return undefined;
  return Array.isArray(value) ? value.filter(() => true) : (value ?? undefined);
}

/** YAML ends an unquoted text at " #". In "El curso #1" that is no comment, and in "Promo #natal" it may not be. */
function mendHashes(document: Document, text: string, lines: LineCounter): void {
  visit(document, {
    Scalar(_, node) {
      const end = node.range?.[1] ?? 0;
      const rest = node.type === 'PLAIN' && /^ +#[^\s#].*/.exec(text.slice(end, end + 2000))?.[0].trimEnd();
      const written = String(node.value);
      if (!rest || !/\p{L} +\p{L}|^\p{Lu}\p{Ll}+$/u.test(written)) return;
      if (!/^ +#\d/.test(rest)) {
        const { line } = lines.linePos(end);
        throw new Error(
          `"${written + rest}" at line ${line} would be cut at the #: put the text in quotes, or a space after the # if it is a comment`,
        );
      }
      Object.assign(node, { value: written + rest, comment: undefined });
    },
  });
}

export function documentOf(file: string, text: string): Document {
  try {
    const tidy = text
      .replace(LINE_OPENING, (opening) => opening.replaceAll('\u00a0', ' '))
      .replace(UNQUOTED_COLOUR, "$1'$2'");
    const lineCounter = new LineCounter();
    // Every value stays text until its field reads it: YAML's own guess turns 1.990 into 1.99.
    const document = parseDocument(tidy, { schema: 'failsafe', logLevel: 'error', lineCounter });
    if (document.errors[0]) throw document.errors[0];
    mendHashes(document, tidy, lineCounter);
    return document;
  } catch (cause) {
    throw unreadable(file, cause);
  }
}

function unreadable(file: string, cause: unknown): Problem {
  const [reason = ''] = messageOf(cause).split('\n');
  const remedy = cause instanceof YAMLError && REMEDIES[cause.code];
  return new Problem(`${shownPath(file)}: ${reason.replace(/:$/, '')}${remedy ? ` (${remedy})` : ''}`, {
    cause,
  });
}

function parseYaml(file: string, text: string): unknown {
  return remembered(file, text, (): unknown => {
    const document = documentOf(file, text);
    try {
      return document.toJS({ reviver: withoutBlanks }) ?? {};
    } catch (cause) {
      throw unreadable(file, cause);
    }
  });
}

export function frontMatterOf(file: string, text: string): { fields: string; body: string } {
  const parts = FRONT_MATTER.exec(text)?.groups;
  if (!parts) throw new Problem(`${shownPath(file)}: must start with its fields between two lines of ---`);
  return { fields: parts.fields ?? '', body: parts.body ?? '' };
}

/** A Markdown file gives its front matter's fields, with the text below them as `body`. */
export function readFields(file: string, text = readText(file)): unknown {
  if (!file.endsWith('.md')) return parseYaml(file, text);
  const { fields, body } = frontMatterOf(file, text);
  // The blank line stands for the opening ---, which keeps line numbers in messages right.
  return Object.assign({}, parseYaml(file, `\n${fields}`), { body: withoutBlanks('body', body) });
}
