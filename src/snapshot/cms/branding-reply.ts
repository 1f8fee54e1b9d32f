import { z } from 'zod';
import { colour, link } from '#src/content-files/fields.ts';
import { optional } from './replies.ts';

export const brandingReply = z.object({
  id: z.int().nonnegative(),
  title: z.string().trim().min(1, 'is empty'),
  text: optional(z.string()),
  backgroundColor: optional(colour),
  image: optional(z.object({ url: link })),
  link: optional(link),
  linkLabel: optional(z.string()),
});
