import { parseHTML } from 'linkedom';
import sanitizeHtml, { type Transformer } from 'sanitize-html';
import { RICH_TEXT } from './html.ts';
import type { Picture } from '../media/media.ts';

const DEEPEST_HEADING = 4;

export function pictureSources(html: string): Set<string> {
  const images = parseHTML(`<html><body>${html}</body></html>`).document.querySelectorAll('img[src]');
  return new Set([...images].map((image) => image.getAttribute('src') ?? ''));
}

/** Authors pick headings by their size. Screen readers need an outline that skips no level. */
function outline(): Record<string, Transformer> {
  const open: number[] = [];
  const heading: Transformer = (tag) => {
    const level = Number(tag.slice(1));
    while ((open.at(-1) ?? 0) >= level) open.pop();
    open.push(level);
    return { tagName: `h${Math.min(open.length + 1, DEEPEST_HEADING)}`, attribs: {} };
  };
  return Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, heading]));
}

/** Safe HTML that keeps only the pictures that were fetched, since a page may load none from outside. */
export function articleHtml(html: string, pictures: Map<string, Picture>, linkBase?: string): string {
  return sanitizeHtml(html, {
    ...RICH_TEXT,
    allowedTags: [...(RICH_TEXT.allowedTags || []), 'img', 'figure', 'figcaption'],
    allowedAttributes: { ...RICH_TEXT.allowedAttributes, img: ['src', 'alt'] },
    transformTags: {
      ...outline(),
      img: (tagName, { src = '', alt = '' }) => ({
        tagName,
        attribs: { src: pictures.get(src)?.file ?? '', alt },
      }),
      a: (tagName, { href = '' }) => ({
        tagName,
        attribs: { href: href && (URL.parse(href, linkBase)?.href ?? href) },
      }),
    },
    exclusiveFilter: ({ tag, attribs, text }) => {
      if (tag === 'img') return !attribs.src;
      // A link around a picture alone has no name, and leads to the original file.
      return tag === 'a' && !(attribs.href && text.trim()) && 'excludeTag';
    },
  }).trim();
}
