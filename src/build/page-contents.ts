import { hash } from 'node:crypto';
import { decodeHTMLAttribute } from 'entities';

const INLINE_CODE = /<(script|style)(?![^>]*json)[^>]*>/g;
const LINK = /<(?:a|link|img|script|source|video)\b[^>]*?\s(?:href|src)="([^"#][^"]*)"/g;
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

export function markupContents(bytes: Buffer): Omit<PageContents, 'hash' | 'size'> {
  // A character a byte: far quicker to decode and search, and its positions are those of the bytes.
  const html = bytes.toString('latin1');
  // A copy, too: a match would keep its whole page in memory.
  const textOf = (match: string): string => Buffer.from(match, 'latin1').toString();

  const inlineCode = [...html.matchAll(INLINE_CODE)].map(({ 0: tag, 1: name, index }) => {
    const code = bytes.subarray(index + tag.length, html.indexOf(`</${name}>`, index));
    return `'sha256-${hash('sha256', code, 'base64')}'`;
  });
  const links = new Set(html.matchAll(LINK).map(([, link = '']) => link));
  return {
    inlineCode,
    links: [...links].map((link) => decodeHTMLAttribute(textOf(link))),
    assets: [...new Set(html.match(ASSET))].map(textOf),
  };
}
