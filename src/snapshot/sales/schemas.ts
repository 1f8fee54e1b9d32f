import { z } from 'zod';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { DISPLAY_MODES, PAIRINGS } from '#src/domain/sales.ts';
import { prizeReply } from './replies.ts';

const text = z.string();

export function saleSchema<Picture>(picture: z.ZodType<Picture>) {
  return z.object({
    id: z.int(),
    slug: text,
    name: text,
    title: text,
    summary: text,
    termsHtml: text,
    startDate: text.optional(),
    endDate: text.optional(),
    main: z.boolean(),
    /** An event promotes it, perhaps in another country. */
    forEvent: z.boolean().optional(),
    design: z.enum(['old', 'new']),
    tint: text,
    picture: picture.optional(),
    pairing: z.enum(PAIRINGS).optional(),
    displayMode: z.enum(DISPLAY_MODES).optional(),
    /** A partner's code. With a percentage it needs no twin among the staff's codes. */
    promoCode: text.optional(),
    promoPercent: z.number().optional(),
    defaultType: z.enum(COURSE_TYPES).optional(),
    referralCampaignId: text.optional(),
    prizes: z.array(prizeReply),
    /** How each of its courses differs from the catalogue. */
    offers: z.array(
      z.object({
        courseId: z.int(),
        price: z.object({ amount: z.int(), listAmount: z.int(), discountPercent: z.number() }),
        soldOut: z.boolean(),
        includes: z.array(text),
        cover: picture.optional(),
      }),
    ),
  });
}
