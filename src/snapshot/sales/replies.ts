import { z } from 'zod';
import { colour, link } from '#src/content-files/fields.ts';
import { DISPLAY_MODES } from '#src/domain/sales.ts';
import { flag, id, image, list, name, optional, slug, words } from '../cms/replies.ts';

/** Addresses under /sale that belong to other pages. */
export const saleSlug = slug.refine(
  (value) => !['new-design', 'thankyou'].includes(value),
  'is the address of another page',
);

const instant = optional(z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString()));
const percent = optional(z.number().min(0).max(100));

export const prizeReply = z.object({
  label: name,
  weight: z.int().positive().default(1),
  percent,
  amount: optional(z.int().positive()),
  courseId: optional(id),
  stock: optional(z.int().nonnegative()),
});

export const saleReply = z.object({
  id,
  slug: saleSlug,
  name,
  title: optional(name),
  summary: words,
  description: words,
  startDate: instant,
  endDate: instant,
  main: flag,
  forEvent: optional(z.boolean()),
  design: optional(z.enum(['old', 'new'])),
  image: optional(image),
  backgroundColor: optional(colour),
  modes: optional(z.object({ twoForOne: flag, twoForOneWithoutProfessions: flag })),
  options: optional(
    z.object({
      displayMode: optional(z.enum(DISPLAY_MODES)),
      promoCode: optional(name),
      promoPercent: percent,
    }),
  ),
  defaultSaleType: optional(z.coerce.string()),
  referralCampaignId: optional(z.coerce.string()),
  images: optional(z.record(z.string(), optional(image))),
  prizes: list(prizeReply),
});

export const bannerReply = z.object({
  slug: name,
  name,
  link,
  linkLabel: optional(name),
  backgroundColor: optional(colour),
  startDate: instant,
  endDate: instant,
  eternal: flag,
});

export type SaleReply = z.infer<typeof saleReply>;
export type PrizeReply = z.infer<typeof prizeReply>;
