/** The CMS's event calls. The built-in CMS is typed by them, and any CMS is validated by them. */
import { z } from 'zod';
import { colour, link } from '#src/content-files/fields.ts';
import { EVENT_TYPES } from '#src/domain/event-status.ts';
import { id, image, list, name, optional, slug, teacherReply, words } from '../cms/replies.ts';

const instant = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());

const topicReply = z.object({
  /** Stays the same when the topic is rescheduled, which `num` may not. */
  id: optional(id),
  /** The position in time, from 0. */
  num: id,
  title: optional(name),
  description: words,
  topicDateUtc: instant,
  endDateUtc: optional(instant),
  speakerIds: list(id),
  stream: optional(link),
  recording: optional(link),
  axlWebinarId: optional(z.coerce.string()),
});

export const listedEventReply = z.object({ id, slug });

export const eventReply = listedEventReply.extend({
  name,
  summary: words,
  description: words,
  takeaways: list(name),
  type: z.enum(EVENT_TYPES),
  image,
  backgroundColor: optional(colour),
  chat: optional(z.boolean()),
  showPhoneField: optional(z.boolean()),
  venue: optional(z.object({ name, address: name, city: name, map: optional(link) })),
  /** `now` is the number of free places. */
  places: optional(z.object({ now: z.int().nonnegative(), total: z.int().positive() })),
  membersCount: optional(z.int().nonnegative()),
  directions: list(z.object({ id })),
  speakers: list(teacherReply),
  schedule: z.array(z.object({ topics: z.array(topicReply).min(1) })).min(1, 'needs at least one topic'),
  promo: optional(z.object({ saleSlug: slug, title: name, text: words, promoCode: optional(name) })),
  recommendations: optional(z.object({ courseIds: list(id), eventSlugs: list(slug) })),
});

export type EventReply = z.infer<typeof eventReply>;
export type EventTopicReply = z.infer<typeof topicReply>;
