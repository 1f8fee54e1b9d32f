import { decodeHTML } from 'entities';
import sanitizeHtml from 'sanitize-html';

const TEXT_TAGS = 'p br strong em b i u s a ul ol li blockquote h2 h3 h4 hr code pre mark sub sup';
const TABLE_TAGS = 'table caption thead tbody tr th td';

export const RICH_TEXT: sanitizeHtml.IOptions = {
  allowedTags: `${TEXT_TAGS} ${TABLE_TAGS}`.split(' '),
  allowedAttributes: { a: ['href'], ol: ['start'], th: ['colspan', 'rowspan'], td: ['colspan', 'rowspan'] },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  allowProtocolRelative: false,
  // The page has its own h1.
  transformTags: { h1: 'h2' },
  // A link whose address was refused becomes plain text.
  exclusiveFilter: ({ tag, attribs }) => tag === 'a' && !attribs.href && 'excludeTag',
};

/** Keeps formatting and links, and nothing that could run or restyle the page. */
export function safeHtml(html: string): string {
  return sanitizeHtml(html, RICH_TEXT).trim();
}

export function plainText(html: string): string {
  const text = sanitizeHtml(html.replace(/<\/?(p|div|li|td|th|h\d|br)\b/gi, ' $&'), { allowedTags: [] });
  return decodeHTML(text).replace(/\s+/g, ' ').trim();
}

/** The opening of a text, cut between words. */
export function excerpt(text: string, maxLength = 160): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength).replace(/[\s,;:]+\S*$/, '')}…`;
}
