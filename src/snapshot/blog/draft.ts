import { messageOf } from '#src/content-files/problems.ts';
import { DEFAULT_TINT } from '../cms/source.ts';
import type { Downloads } from '../downloads.ts';
import { plainText } from '../html.ts';
import type { Picture } from '../schema.ts';
import { articleHtml, pictureSources } from './article-html.ts';
import type { Article, OutsidePost, Post } from './schemas.ts';

const WORDS_A_MINUTE = 200;

/** A post as its source gives it: the HTML is not yet safe, and the pictures are still addresses. */
export type Draft = (
  Omit<Article, 'cover' | 'shareCard' | 'pictures' | 'readingMinutes'> | Omit<OutsidePost, 'cover'>
) & {
  /** The first that can be fetched becomes the cover. */
  covers: string[];
  /** What the post's relative picture addresses are relative to. */
  base: string;
  /** The same for its links, when they were written for another site. */
  linkBase?: string;
};

export type Warn = (message: string) => void;

/** Fetches a draft's pictures. One that is gone costs the post that picture, and nothing more. */
export async function completePost(
  { covers, base, linkBase, ...draft }: Draft,
  downloads: Downloads,
  warn: Warn,
): Promise<Post> {
  const pictureAt = async (source: string): Promise<Picture | undefined> => {
    const address = URL.parse(source, base);
    if (!address || !/^https?:$/.test(address.protocol)) return undefined;
    return downloads.picture(address.href).catch((error: unknown) => {
      warn(`the post "${draft.title}" goes without a picture: ${messageOf(error)}`);
      return undefined;
    });
  };

  let cover: Picture | undefined;
  for (const source of new Set(covers)) cover ??= await pictureAt(source);
  if ('link' in draft) return { ...draft, cover };

  const pictures = new Map<string, Picture>();
  for (const source of pictureSources(draft.html)) {
    const picture = await pictureAt(source);
    if (picture) pictures.set(source, picture);
  }
  const html = articleHtml(draft.html, pictures, linkBase);
  return {
    ...draft,
    cover,
    shareCard: cover && (await downloads.media.shareCard(cover, draft.tint ?? DEFAULT_TINT)),
    html,
    pictures: [...pictures.values()],
    readingMinutes: Math.max(1, Math.round(plainText(html).split(' ').length / WORDS_A_MINUTE)),
  };
}
