import { hash } from 'node:crypto';
import { decodeHTMLAttribute } from 'entities';

const INLINE_CODE = /<script(?![^>]*json)[^>]*>/g;
/** Looks back for its tag only at a match, which is twice as quick as trying every tag. */
const LINK = /(?:href|src)="(?<=<(?:a|link|img|script|source|video)\b[^>]*\s\w+=")([^"#][^"]*)"/g;
const ASSET = /\/_astro\/[\w./-]+/g;

/** A page's bytes as one character each, which is far quicker to decode and search than its text. */
export type Latin1 = string;

export interface PageContents {
  hash: string;
  size: number;
  /** The hashes of its inline scripts, as a security policy writes them. */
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
function textsOf(latin1: Iterable<Latin1>): string[] {
  return Buffer.from([...new Set(latin1)].join('"'), 'latin1')
    .toString()
    .split('"')
    .filter(Boolean);
}

export function assetsNamedIn(html: string): string[] {
  return textsOf(html.match(ASSET) ?? []);
}

export function markupContents(html: Latin1): Omit<PageContents, 'hash' | 'size'> {
  const inlineCode = [...html.matchAll(INLINE_CODE)].map(({ 0: tag, index }) => {
    const code = Buffer.from(html.slice(index + tag.length, html.indexOf('</script>', index)), 'latin1');
    return `'sha256-${hash('sha256', code, 'base64')}'`;
  });
  return {
    inlineCode,
    links: textsOf(html.matchAll(LINK).map(([, link = '']) => link)).map(decodeHTMLAttribute),
    assets: assetsNamedIn(html),
  };
}

const LISTS = ['links', 'assets', 'inlineCode'] as const;

/** For the disk. Pages repeat each other's links and policies, so each text is kept once and numbered. */
export interface PackedPages {
  texts: string[];
  pages: [path: string, key: string, hash: string, size: number, policy: number, ...lists: number[][]][];
}

export function packPages(built: BuiltPages): PackedPages {
  const numbers = new Map<string, number>();
  const numberOf = (text: string): number => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
  const pages = Object.entries(built).map(([path, page]): PackedPages['pages'][number] => {
    const lists = LISTS.map((name) => page[name].map(numberOf));
    return [path, page.key, page.hash, page.size, numberOf(page.policy), ...lists];
  });
  return { pages, texts: [...numbers.keys()] };
}

export function unpackPages({ pages, texts }: PackedPages): BuiltPages {
  const textOf = (number: number): string => texts[number] ?? '';
  const built: BuiltPages = {};
  for (const [path, key, hash, size, policy, ...lists] of pages) {
    const [links = [], assets = [], inlineCode = []] = lists.map((list) => list.map(textOf));
    built[path] = { key, hash, size, policy: textOf(policy), links, assets, inlineCode };
  }
  return built;
}
