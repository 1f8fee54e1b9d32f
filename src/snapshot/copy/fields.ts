import { z } from 'zod';
import { text } from '#src/content-files/fields.ts';

interface StoredPicture {
  file: string;
  width: number;
  height: number;
}

/**
 * The fields whose form differs between an editor's file and the snapshot. Each schema of page copy
 * takes them as an argument, and so describes both.
 */
export interface CopyFields {
  picture: z.ZodType<StoredPicture>;
  shareCard: z.ZodType<StoredPicture>;
  markdown: z.ZodType<string>;
  inlineHtml: z.ZodType<string>;
}

/** What search engines and social networks show for a page. */
export const meta = z.strictObject({ title: text, description: text });

/** A heading with a sentence or two under it. */
export const passage = z.strictObject({ title: text, text });
