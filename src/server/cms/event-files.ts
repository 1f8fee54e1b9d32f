/** The files that describe an event, as docs/events-content.md explains them. */
import { z } from 'zod';
import { dateField, type Calendar } from '#src/content-files/date-field.ts';
import { colour, flag, integer, keyList, oneOf, text, webAddress } from '#src/content-files/fields.ts';
import { EVENT_TYPES } from '#src/domain/event-status.ts';
import { slug } from '#src/snapshot/cms/replies.ts';
import { availabilityFields } from './campaign-source.ts';
import type { FileFields } from './reader.ts';

const topic = ({ fileOrAddress }: FileFields, calendar: Calendar) =>
  z.strictObject({
    id: integer(1).optional(),
    start: dateField(calendar, 'refused'),
    minutes: integer(1, 1440).default(60),
    title: text.optional(),
    description: text.default(''),
    speakers: keyList,
    stream: fileOrAddress.optional(),
    recording: fileOrAddress.optional(),
    axlWebinarId: text.optional(),
  });

export const eventFile = (fields: FileFields, calendar: Calendar) =>
  z
    .strictObject({
      id: integer(1),
      ...availabilityFields,
      type: oneOf(EVENT_TYPES),
      directions: keyList,
      speakers: keyList,
      cover: fields.file,
      backgroundColor: colour.optional(),
      schedule: z.array(topic(fields, calendar)).min(1, 'needs at least one topic'),
      stream: fields.fileOrAddress.optional(),
      chat: flag.default(true),
      showPhoneField: flag.default(false),
      venue: z.strictObject({ name: text, address: text, city: text, map: webAddress.optional() }).optional(),
      places: integer(1).optional(),
      registeredElsewhere: integer().default(0),
      promo: z
        .strictObject({
          sale: text.toLowerCase(),
          title: text.optional(),
          text: text.optional(),
          promoCode: text.optional(),
        })
        .optional(),
      recommendedCourses: keyList,
      recommendedEvents: keyList,
    })
    .superRefine(({ venue, places, registeredElsewhere }, context) => {
      if (Boolean(venue) !== Boolean(places)) {
        context.addIssue({
          code: 'custom',
          path: [venue ? 'places' : 'venue'],
          message: 'is required: an offline event has both venue and places',
        });
      }
      if (places && registeredElsewhere > places) {
        context.addIssue({ code: 'custom', path: ['registeredElsewhere'], message: 'is more than places' });
      }
    });

export const eventTextFile = z.strictObject({
  name: text,
  slug,
  summary: text,
  takeaways: z.array(text).default([]),
  body: text.default(''),
});

export type EventFiles = z.infer<ReturnType<typeof eventFile>> & z.infer<typeof eventTextFile>;
