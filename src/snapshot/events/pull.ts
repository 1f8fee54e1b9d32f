import { addHours } from 'date-fns/addHours';
import pMap from 'p-map';
import { Problem } from '#src/content-files/problems.ts';
import { unlessMissing } from '../cms/client.ts';
import { refuseSharedSlugs } from '../cms/pull-catalogue.ts';
import { CONCURRENCY, DEFAULT_TINT, pictureFrom, type CmsSource } from '../cms/source.ts';
import { excerpt, plainText, safeHtml } from '../html.ts';
import type { Direction, Video } from '../schema.ts';
import { eventReply, listedEventReply, type EventReply } from './replies.ts';
import type { EventTopic, SchoolEvent } from './schemas.ts';

async function topicsOf({ cms, downloads }: CmsSource, event: EventReply): Promise<SchoolEvent['topics']> {
  const video = async (address: string | undefined): Promise<Video | undefined> =>
    address ? downloads.video(cms.resolve(address)) : undefined;
  const topics = await pMap(
    event.schedule.flatMap((day) => day.topics),
    async (topic): Promise<EventTopic> => ({
      id: topic.id ?? topic.num + 1,
      title: topic.title ?? event.name,
      description: topic.description,
      start: topic.topicDateUtc,
      end: topic.endDateUtc ?? addHours(topic.topicDateUtc, 1).toISOString(),
      speakerIds: topic.speakerIds,
      stream: await video(topic.stream),
      recording: await video(topic.recording),
      axlWebinarId: topic.axlWebinarId,
    }),
  );
  const [first, ...later] = topics.sort((a, b) => a.start.localeCompare(b.start));
  if (!first || new Set(topics.map(({ id }) => id)).size < topics.length) {
    throw new Problem(`event ${event.id}: schedule: each topic needs an id of its own`);
  }
  return [first, ...later];
}

async function pullEvent(source: CmsSource, slug: string): Promise<SchoolEvent> {
  const { cms, downloads } = source;
  const reply = await cms.one('/public/v2/event', eventReply, [['slug', slug]]);
  const { id, name, type, takeaways, venue, places, promo } = reply;
  const tint = reply.backgroundColor ?? DEFAULT_TINT;
  const cover = await downloads.picture(cms.resolve(reply.image.url));

  return {
    ...{ id, slug, name, type, takeaways, venue, places, promo, tint, cover },
    summary: reply.summary || excerpt(plainText(reply.description)) || name,
    descriptionHtml: safeHtml(reply.description),
    shareCard: await downloads.media.shareCard(cover, tint),
    chat: reply.chat ?? true,
    showPhoneField: reply.showPhoneField ?? false,
    members: reply.membersCount ?? 0,
    directionIds: reply.directions.map((direction) => direction.id),
    speakers: await pMap(reply.speakers, async (speaker) => ({
      ...speaker,
      photo: await pictureFrom(source, speaker.photo),
    })),
    topics: await topicsOf(source, reply),
    recommended: reply.recommendations ?? { courseIds: [], eventSlugs: [] },
  };
}

/** The earliest first. A CMS that has no list of events answers 404, and the country has none. */
export async function pullEvents(source: CmsSource, directions: Direction[]): Promise<SchoolEvent[]> {
  if (!source.settings.withWebinars) return [];
  const listed =
    (await unlessMissing(source.cms.all('/public/v2/events/', listedEventReply, [['published', true]]))) ??
    [];

  // An event and a direction's list of events share the addresses under /webinars.
  const lists = directions.map(({ id, slug, eventSlug = slug }) => ({
    id: `direction ${id}`,
    slug: eventSlug,
  }));
  refuseSharedSlugs('events', [...listed, ...lists]);

  const events = await pMap(listed, ({ slug }) => pullEvent(source, slug), { concurrency: CONCURRENCY });
  return events.sort((a, b) => a.topics[0].start.localeCompare(b.topics[0].start) || a.id - b.id);
}
