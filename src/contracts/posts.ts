export const LATEST_POSTS_PATH = '/api/tilda-main-blog';

/** The build's file that the call above answers from. */
export const POST_INDEX_PATH = '/data/posts.json';

/** A card for a page outside the site, so its addresses are whole. */
export interface PostEntry {
  /** Missing for a post of an external feed. */
  slug: string | undefined;
  link: string;
  created: string;
  /** DD.MM.YYYY in the country. */
  date: string;
  og_title: string;
  og_description: string;
  og_image: { url: string }[];
}
