/** The kinds that are Markdown in a file, HTML from an outside source, and safe HTML in the snapshot. */
import { unescape } from 'node:querystring';
import { marked } from 'marked';
import { z } from 'zod';
import { remembered } from '../remembered.ts';
import type { Picture } from '../media/media.ts';
import { messageOf } from '../problems.ts';
import { articleHtml, pictureSources } from '../rich-text/article-html.ts';
import { safeHtml } from '../rich-text/html.ts';
import type { Kind, Place, Resolving } from './field.ts';
import { storedPicture } from './media.ts';
import { text } from './plain.ts';

function htmlOf(written: string, { origin }: Place): string {
  return origin.isMarkdown ? marked.parse(written, { async: false }) : written;
}

export const richText: Kind<string> = {
  ...text,
  shape: { type: 'richText' },
  resolve: (written, place) =>
    remembered(place.origin.where(place.path), written, () => safeHtml(htmlOf(written, place))),
};

/** Formatting within a line, as in a heading. */
export const inlineText: Kind<string> = {
  ...text,
  shape: { type: 'inlineText' },
  resolve: (written) => safeHtml(marked.parseInline(written, { async: false })),
};

/** A picture that cannot be fetched costs a post that picture, and nothing more. */
export async function pictureIfThere(named: string, place: Resolving): Promise<Picture | undefined> {
  try {
    return await place.media.picture(place.origin.locate(named, place.path));
  } catch (error) {
    place.warn(`${place.origin.where(place.path)}: goes without a picture: ${messageOf(error)}`);
    return undefined;
  }
}

/** Rich text with pictures. Each `img` has the file of one of `pictures` as its `src`. */
export const article: Kind<string, { html: string; pictures: Picture[] }> = {
  ...text,
  shape: { type: 'richText' },
  async resolve(written, place) {
    const html = htmlOf(written, place);
    const pictures = new Map<string, Picture>();
    for (const source of pictureSources(html)) {
      // Markdown editors write a space in a file's name as %20.
      const named = place.origin.isMarkdown && !URL.canParse(source) ? unescape(source) : source;
      const picture = await pictureIfThere(named, place);
      if (picture) pictures.set(source, picture);
    }
    return { html: articleHtml(html, pictures, place.origin.linkBase), pictures: [...pictures.values()] };
  },
  stored: z.object({ html: z.string(), pictures: z.array(storedPicture) }),
};
