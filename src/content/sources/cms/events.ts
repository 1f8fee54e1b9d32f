import pMap from 'p-map';
import { z } from 'zod';
import { EVENT_TYPES } from '#src/domain/event-status.ts';
import type { ValuesIn } from '../../collection.ts';
import type { events } from '../../collections/event.ts';
import type { Entries } from '../../fields/field.ts';
import { colour, link, slug } from '../../fields/typed.ts';
import { excerpt, plainText } from '../../rich-text/plain-text.ts';
import { id, ids, image, instant, knownKeys, list, name, optional, words } from '../entries.ts';
import { CONCURRENCY, unlessMissing, type CmsClient } from './client.ts';
import { teacherReply, type TeacherReply } from './replies.ts';

type SchoolEvent = ValuesIn<typeof events>;
type Related = Record<'directions' | 'courses', Entries<unknown>> & { sales: Entries<{ slug: string }> };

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

const listedEventReply = z.object({ id, slug });

const eventReply = listedEventReply.extend({
  ...{ name, image },
  summary: words,
  description: words,
  takeaways: list(name),
  type: z.enum(EVENT_TYPES),
  backgroundColor: optional(colour),
  chat: optional(z.boolean()),
  showPhoneField: optional(z.boolean()),
  venue: optional(z.object({ name, address: name, city: name, map: optional(link) })),
  /** `now` is the number of free places. */
  places: optional(z.object({ now: z.int().nonnegative(), total: z.int().positive() })),
  membersCount: optional(z.int().nonnegative()),
  directions: ids,
  speakers: list(teacherReply),
  schedule: z.array(z.object({ topics: z.array(topicReply).min(1) })).min(1, 'needs at least one topic'),
  promo: optional(z.object({ saleSlug: slug, title: name, text: words, promoCode: optional(name) })),
  recommendations: optional(z.object({ courseIds: list(id), eventSlugs: list(slug) })),
});

/** A CMS that has no list of events answers 404, and the country has none. */
export async function pullEvents(
  cms: CmsClient,
  { directions, courses, sales }: Related,
  teacherKey: (teacher: TeacherReply) => string,
): Promise<Entries<SchoolEvent>> {
  const listed =
    (await unlessMissing(cms.all('/public/v2/events/', listedEventReply, [['published', true]]))) ?? [];

  async function pullEvent(wanted: { slug: string }): Promise<SchoolEvent> {
    const reply = await cms.one('/public/v2/event', eventReply, [['slug', wanted.slug]]);
    const { promo, recommendations = { courseIds: [], eventSlugs: [] } } = reply;
    const [sale] = sales.byKey.entries().find(([, each]) => each?.values.slug === promo?.saleSlug) ?? [];
    return {
      ...reply,
      summary: reply.summary || excerpt(plainText(reply.description)) || reply.name,
      descriptionHtml: reply.description,
      tint: reply.backgroundColor,
      cover: reply.image.url,
      places: reply.places?.total,
      freePlaces: reply.places?.now,
      members: reply.membersCount,
      directionIds: knownKeys(reply.directions, directions),
      speakers: reply.speakers.map(teacherKey),
      topics: reply.schedule
        .flatMap((day) => day.topics)
        .map(({ topicDateUtc: start, endDateUtc: end, ...topic }) => ({
          ...topic,
          id: topic.id ?? topic.num + 1,
          start,
          minutes: end === undefined ? undefined : (Date.parse(end) - Date.parse(start)) / 60_000,
          speakers: topic.speakerIds
            .flatMap((own) => reply.speakers.filter((each) => each.id === own))
            .map(teacherKey),
        })),
      promo: sale ? { ...promo, sale } : undefined,
      recommendedCourses: knownKeys(recommendations.courseIds, courses),
      recommendedEvents: recommendations.eventSlugs.flatMap(
        (other) => listed.find((each) => each.slug === other)?.id.toString() ?? [],
      ),
    };
  }
  return cms.entries('event', await pMap(listed, pullEvent, { concurrency: CONCURRENCY }));
}
