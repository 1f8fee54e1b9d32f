import { hash } from 'node:crypto';
import { decodeHTMLAttribute } from 'entities';

const INLINE_CODE = /<(script|style)(?![^>]*json)[^>]*>/g;
/** Looks back for its tag only at a match, which is twice as quick as trying every tag. */
const LINK = /(?:href|src)="(?<=<(?:a|link|img|script|source|video)\b[^>]*\s\w+=")([^"#][^"]*)"/g;
const ASSET = /\/_astro\/[\w./-]+/g;

export interface PageContents {
  hash: string;
  size: number;
  /** The hashes of its inline scripts and styles, as a security policy writes them. */
  inlineCode: string[];
  links: string[];
  /** Hashed files that it names anywhere, an island's properties included. */
  assets: string[];
}

export interface BuiltPage extends PageContents {
  /** The digest of its data, the chrome's data and the bundle. */
  key: string;
  policy: string;
}

/** By their paths. */
export type BuiltPages = Record<string, BuiltPage>;

/** Copies, since a match would keep its whole page in memory. No address holds a quote. */
function textsOf(latin1: Iterable<string>): string[] {
  return Buffer.from([...new Set(latin1)].join('"'), 'latin1')
    .toString()
    .split('"')
    .filter(Boolean);
}

export function assetsNamedIn(html: string): string[] {
  return textsOf(html.match(ASSET) ?? []);
}

export function markupContents(bytes: Buffer): Omit<PageContents, 'hash' | 'size'> {
  // A character a byte: far quicker to decode and search, and its positions are those of the bytes.
  const html = bytes.toString('latin1');

  const inlineCode = [...html.matchAll(INLINE_CODE)].map(({ 0: tag, 1: name, index }) => {
    const code = bytes.subarray(index + tag.length, html.indexOf(`</${name}>`, index));
    return `'sha256-${hash('sha256', code, 'base64')}'`;
  });
  return {
    inlineCode,
    links: textsOf(html.matchAll(LINK).map(([, link = '']) => link)).map(decodeHTMLAttribute),
    assets: assetsNamedIn(html),
  };
}
