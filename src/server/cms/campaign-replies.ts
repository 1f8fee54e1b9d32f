/** The live sales, events, brandings and posts in the shapes of docs/code/cms-api.md. */
import type { Article, EventTopic, Sale, SchoolEvent, Snapshot } from '#src/content/snapshot.ts';
import { SHOWCASE_TYPES } from '#src/content/sources/cms/replies.ts';
import type { BrandingReply } from '#src/contracts/branding.ts';
import { dayOf } from '#src/domain/days.ts';
import { endOf, eventStateAt } from '#src/domain/event-status.ts';
import { PAIRINGS } from '#src/domain/sales.ts';
import { imageReply, richTextReply, teacherReply, videoReply } from './course-replies.ts';

const TOPIC_STATUSES = { upcoming: 'upcoming', live: 'live', finished: 'passed' } as const;

export function saleReply(sale: Sale, { courses }: Snapshot): object {
  const { id, slug, name, title, summary, startDate, endDate, main, design, basketType } = sale;
  const slugs = new Map(courses.map((course) => [course.id, course.slug]));
  return {
    ...{ id, slug, name, title, summary, startDate, endDate, main, design, basketType },
    description: richTextReply(sale.termsHtml),
    backgroundColor: sale.tint,
    image: imageReply(sale.picture),
    modes: Object.fromEntries(PAIRINGS.map((mode) => [mode, sale.pairing === mode])),
    options: { displayMode: sale.displayMode, promoCode: sale.promoCode, promoPercent: sale.promoPercent },
    defaultSaleType: sale.defaultType ? String(SHOWCASE_TYPES[sale.defaultType]) : '',
    forEvent: sale.forEvent,
    referralCampaignId: sale.referralCampaignId,
    images: Object.fromEntries(
      sale.offers.map(({ courseId, cover }) => [slugs.get(courseId) ?? '', imageReply(cover)]),
    ),
    // The odds stay on the server.
    fortuneWheel: sale.prizes.length ? sale.prizes.map(({ label }) => ({ label })) : undefined,
  };
}

function topicReply({ start, end, stream, recording, ...topic }: EventTopic): { topicDateUtc: string } {
  const videos = { stream: videoReply(stream), recording: videoReply(recording) };
  return { ...{ ...topic, ...videos, endDateUtc: end }, topicDateUtc: start };
}

export function eventReply(
  event: SchoolEvent,
  { directions, sales }: Snapshot,
  timeZone: string,
  now: number,
): object {
  const { id, slug, name, summary, takeaways, type, chat, showPhoneField, venue, places, promo } = event;
  const state = eventStateAt(event.topics, now);
  const topics = event.topics.map((topic, num) => ({
    ...topicReply(topic),
    num,
    status: TOPIC_STATUSES[state.topics[num] ?? 'finished'],
  }));
  const days = Map.groupBy(topics, ({ topicDateUtc }) => dayOf(topicDateUtc, timeZone));
  return {
    ...{ id, slug, name, summary, takeaways, type, chat, showPhoneField, venue, places },
    published: true,
    description: richTextReply(event.descriptionHtml),
    backgroundColor: event.tint,
    image: imageReply(event.cover),
    online: !venue,
    startDate: event.topics[0].start,
    endDate: new Date(endOf(event.topics)).toISOString(),
    directions: event.directionIds
      .flatMap((own) => directions.filter((direction) => direction.id === own))
      .map((direction) => ({ id: direction.id, name: direction.name, eventSlug: direction.eventSlug })),
    speakers: event.speakers.map(teacherReply),
    schedule: [...days].map(([date, ofDay]) => ({ date, topics: ofDay })),
    membersCount: event.members,
    promo: promo && { ...promo, saleId: sales.find((sale) => sale.slug === promo.saleSlug)?.id },
    recommendations: event.recommended,
    status: state.status,
    activeTopic: topics[state.active],
  };
}

export function brandingReply({ picture, ...branding }: Snapshot['brandings'][number]): BrandingReply {
  return { ...branding, image: imageReply(picture) };
}

export function postReply(post: Article): object {
  const { slug, created, modified, author } = post;
  return {
    ...{ slug, created, modified, author },
    id: /^\d+$/.test(post.id) ? Number(post.id) : undefined,
    og_title: post.title,
    og_description: post.description,
    og_image: post.cover ? [imageReply(post.cover)] : [],
    backgroundColor: post.tint,
    content: richTextReply(post.html),
    directions: post.directionIds.map((id) => ({ id })),
    courses: post.courseIds.map((id) => ({ id })),
  };
}
