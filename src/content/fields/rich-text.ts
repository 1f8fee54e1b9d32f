/** The kinds that are Markdown in a file, HTML from an outside source, and safe HTML in the snapshot. */
import { unescape } from 'node:querystring';
import { decodeHTML, escapeUTF8 } from 'entities';
import { marked } from 'marked';
import { remembered } from '../remembered.ts';
import type { Picture } from '../media/media.ts';
import { messageOf } from '../problems.ts';
import { clean, type Cleaned } from '../rich-text/clean.ts';
import type { Kind, Resolving } from './field.ts';
import { atField, refusePrivateAddress } from './media.ts';
import { text } from './plain.ts';

const EMBEDDED =
  /<img (?:src="(?<picture>[^"]*)"(?<unnamed> alt="")?)?|<a href="(?<player>[^"]*)" data-player>/g;
const LOST_PICTURE = /<a [^>]*><img src=""[^>]*><\/a>|<img src=""[^>]*>/g;

/** A picture on another site that cannot be fetched is left out. A wrong file of the school's is a mistake. */
export async function pictureIfThere(named: string, place: Resolving): Promise<Picture | undefined> {
  const location = place.origin.locate(named, place.path);
  try {
    return await place.media.picture(location).catch(atField(place));
  } catch (error) {
    if (!(location instanceof URL)) throw error;
    place.warn(`${place.origin.where(place.path)}: goes without a picture: ${messageOf(error)}`);
    return undefined;
  }
}

/** The start of a picture's or player's tag, with its file taken into the snapshot. */
async function takenIn({ 0: tag, groups = {} }: RegExpExecArray, place: Resolving): Promise<string> {
  const { origin, media, path } = place;
  const address = decodeHTML(groups.picture ?? groups.player ?? '');
  // Markdown editors write a space in a file's name as %20.
  const isFile = origin.isMarkdown && !URL.canParse(address);
  const named = isFile ? unescape(address) : address;

  if (groups.player === undefined) {
    const picture = address ? await pictureIfThere(named, place) : undefined;
    if (!picture) return '<img src=""';
    const alt = groups.unnamed ? ` alt="${escapeUTF8(picture.alt ?? '')}"` : '';
    return `<img src="${picture.file}" width="${picture.width}" height="${picture.height}"${alt}`;
  }
  // A video on another site stays there: a blog's would all be fetched again at each publish.
  if (!origin.isMarkdown) return `<a href="${escapeUTF8(String(origin.locate(named, path)))}" data-player>`;
  if (!isFile || address.startsWith('/')) return tag;
  const file = await media.attachment(origin.locate(named, path), ['mp4', 'webm']).catch(atField(place));
  return `<a href="${file}" data-player>`;
}

function reported({ html, dropped }: Cleaned, { origin, path, warn }: Resolving): string {
  if (dropped.length) warn(`${origin.where(path)}: goes without ${dropped.join(', ')}`);
  return html;
}

/** In the snapshot, a picture is `<img src="FILE" width height alt>` and a player is `<a href data-player>`. */
export const richText: Kind<string> = {
  ...text,
  shape: { type: 'richText' },
  parse(typed, place) {
    const written = text.parse(typed, place);
    const mayEmbed = place.isDraft && /!\[|</.test(written);
    const html = mayEmbed ? clean(marked.parse(written, { async: false }), {}).html : '';
    for (const { groups } of html.matchAll(EMBEDDED)) {
      const address = decodeHTML(groups?.picture ?? '');
      refusePrivateAddress(URL.canParse(address) ? address : unescape(address), place);
    }
    return written;
  },
  async resolve(written, place) {
    const { where, isMarkdown, relink } = place.origin;
    const cleaned = (): Cleaned =>
      clean(isMarkdown ? marked.parse(written, { async: false }) : written, { relink });
    // Where its links lead depends on other entries, and not on the text alone.
    const html = reported(relink ? cleaned() : remembered(where(place.path), written, cleaned), place);

    const tags = new Map<string, string>();
    for (const match of html.matchAll(EMBEDDED))
      if (!tags.has(match[0])) tags.set(match[0], await takenIn(match, place));
    return html.replace(EMBEDDED, (tag) => tags.get(tag) ?? tag).replace(LOST_PICTURE, '');
  },
};

/** Formatting within a line, as in a heading. */
export const inlineText: Kind<string> = {
  ...text,
  shape: { type: 'inlineText' },
  resolve: (written, place) =>
    reported(clean(marked.parseInline(written, { async: false }), { isInline: true }), place),
};
