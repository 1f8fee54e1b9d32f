import { z } from 'zod';
import { EVENT_TYPES } from '#src/domain/event-status.ts';
import { pictureSchema, teacherSchema, videoSchema } from '../parts.ts';

const id = z.int();
const text = z.string();

const topicSchema = z.object({
  id,
  title: text,
  description: text,
  start: text,
  end: text,
  speakerIds: z.array(id),
  stream: videoSchema.optional(),
  recording: videoSchema.optional(),
  axlWebinarId: text.optional(),
});

export const eventSchema = z.object({
  id,
  slug: text,
  name: text,
  type: z.enum(EVENT_TYPES),
  summary: text,
  descriptionHtml: text,
  takeaways: z.array(text),
  tint: text,
  cover: pictureSchema,
  shareCard: pictureSchema,
  chat: z.boolean(),
  showPhoneField: z.boolean(),
  /** An event with a venue is offline. */
  venue: z.object({ name: text, address: text, city: text, map: text.optional() }).optional(),
  /** `places` and `members` are the CMS's own figures, before the registrations made on this site. */
  places: z.object({ now: z.int(), total: z.int() }).optional(),
  members: z.int(),
  directionIds: z.array(id),
  speakers: z.array(teacherSchema.extend({ id })),
  /** The earliest first. */
  topics: z.tuple([topicSchema], topicSchema),
  promo: z.object({ saleSlug: text, title: text, text, promoCode: text.optional() }).optional(),
  recommended: z.object({ courseIds: z.array(id), eventSlugs: z.array(text) }),
});

export type SchoolEvent = z.infer<typeof eventSchema>;
export type EventTopic = z.infer<typeof topicSchema>;
