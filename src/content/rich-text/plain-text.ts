import { decodeHTML } from 'entities';
import sanitizeHtml from 'sanitize-html';
import { withoutShortcodes } from './shortcodes.ts';

const BREAKS = /<\/?(p|div|li|td|th|h\d|br|d[dt]|summary|details|section|figcaption|blockquote|pre)\b/gi;
/** Plain text cannot be struck out, and an old price would read as a second one. */
const NOT_SAID = ['script', 'style', 'textarea', 'option', 'iframe', 'video', 'del', 's', 'strike'];

export function plainText(html: string): string {
  const spaced = withoutShortcodes(html).replace(BREAKS, ' $&');
  const text = sanitizeHtml(spaced, { allowedTags: [], nonTextTags: NOT_SAID });
  return decodeHTML(text).replace(/\s+/g, ' ').trim();
}

/** The opening of a text, cut between words. */
export function excerpt(text: string, maxLength = 160): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength).replace(/[\s,;:]+\S*$/, '')}…`;
}
