import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { parse, YAMLError, type ErrorCode } from 'yaml';
import { isRecord } from './localise.ts';
import { parseOnce } from './parsed.ts';
import { messageOf, Problem } from './problems.ts';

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

/** The path as an editor sees it in messages. */
export function shownPath(file: string): string {
  const fromHere = relative(process.cwd(), file);
  return fromHere.startsWith('..') ? file : fromHere;
}

function readText(file: string): string {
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
function withoutBlanks(_key: unknown, value: unknown): unknown {
  if (typeof value === 'string') return /^\s*(~|null)?\s*$/.test(value) ? undefined : value.trim();
  if (isRecord(value) && !Object.keys(value).length) return undefined;
  return Array.isArray(value) ? value.filter(() => true) : (value ?? undefined);
}

function parseYaml(file: string, text: string): unknown {
  try {
    const tidy = text
      .replace(LINE_OPENING, (opening) => opening.replaceAll('\u00a0', ' '))
      .replace(UNQUOTED_COLOUR, "$1'$2'");
    // Every value stays text until its field reads it: YAML's own guess turns 1.990 into 1.99.
    return parse(tidy, withoutBlanks, { schema: 'failsafe', logLevel: 'error' }) ?? {};
  } catch (cause) {
    const [reason = ''] = messageOf(cause).split('\n');
    const remedy = cause instanceof YAMLError && REMEDIES[cause.code];
    throw new Problem(`${shownPath(file)}: ${reason.replace(/:$/, '')}${remedy ? ` (${remedy})` : ''}`, {
      cause,
    });
  }
}

export function readYaml(file: string): unknown {
  const text = readText(file);
  return parseOnce(file, text, () => parseYaml(file, text));
}

/** The front matter's fields, with the Markdown below them as `body`. */
function readMarkdown(file: string): unknown {
  const parts = FRONT_MATTER.exec(readText(file))?.groups;
  if (!parts) {
    throw new Problem(`${shownPath(file)}: must start with its fields between two lines of ---`);
  }
  // The blank line stands for the opening ---, which keeps line numbers in messages right.
  const text = `\n${parts.fields ?? ''}`;
  const fields = parseOnce(file, text, () => parseYaml(file, text));
  return Object.assign({}, fields, { body: withoutBlanks('body', parts.body) });
}

export function readFields(file: string): unknown {
  return file.endsWith('.md') ? readMarkdown(file) : readYaml(file);
}
