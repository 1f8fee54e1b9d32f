import { max } from 'date-fns/max';
import { min } from 'date-fns/min';
import { marked } from 'marked';
import type { DetailReply } from '#src/snapshot/cms/replies.ts';
import type { EventReply as SnapshotReply } from '#src/snapshot/events/replies.ts';
import type { Source } from './campaign-source.ts';
import type { EventFiles } from './event-files.ts';
import { scheduleOf, type ScheduleDay } from './event-schedule.ts';
import type { Resolve } from './references.ts';
import type { Sales } from './sales.ts';

/** What a snapshot reads, and more for other clients of the API. */
export interface EventReply extends SnapshotReply {
  published: boolean;
  online: boolean;
  startDate: string;
  endDate: string;
  directions: { id: number; name: string; eventSlug: string }[];
  schedule: ScheduleDay[];
  promo: (SnapshotReply['promo'] & { saleId: number }) | undefined;
}

/** What an event's file may refer to, beside the catalogue. */
interface Related {
  named: Resolve;
  sales: Sales;
  events: Record<string, EventFiles[]>;
}

function promoOf({ promo }: EventFiles, { named, sales }: Related): EventReply['promo'] {
  const sale = promo && named('promo.sale', [promo.sale], sales, 'sales/').flat()[0]?.reply;
  if (!sale) return undefined;
  const { title = sale.title, text = sale.summary, promoCode } = promo;
  return { saleId: sale.id, saleSlug: sale.slug, title, text, promoCode };
}

export function eventReplyOf(
  event: EventFiles,
  { catalogue, settings }: Source,
  related: Related,
): EventReply {
  const { id, slug, name, summary, takeaways, type, backgroundColor, chat, showPhoneField, venue, places } =
    event;
  const { named, events } = related;
  const teachers = (keys: string[]): DetailReply['teachers'] =>
    named('speakers', keys, catalogue.teachersByKey, 'teachers.yaml');
  const schedule = scheduleOf(event, settings.timeZone, (keys) =>
    teachers(keys).map((teacher) => teacher.id),
  );
  const topics = schedule.flatMap((day) => day.topics);
  const courses = named('recommendedCourses', event.recommendedCourses, catalogue.itemsByKey, 'courses/');
  const otherEvents = named('recommendedEvents', event.recommendedEvents, events, 'events/');

  return {
    ...{ id, slug, name, summary, takeaways, type, backgroundColor, chat, showPhoneField, venue },
    published: event.published,
    description: marked.parse(event.body, { async: false }),
    image: { url: event.cover },
    online: !venue,
    startDate: min(topics.map((topic) => topic.topicDateUtc)).toISOString(),
    endDate: max(topics.flatMap((topic) => topic.endDateUtc ?? [])).toISOString(),
    directions: named('directions', event.directions, catalogue.directionsByKey, 'directions.yaml').map(
      (direction) => ({
        id: direction.id,
        name: direction.name,
        eventSlug: direction.eventSlug ?? direction.slug,
      }),
    ),
    speakers: teachers([...new Set([event, ...event.schedule].flatMap(({ speakers }) => speakers))]),
    schedule,
    membersCount: event.registeredElsewhere,
    places: places ? { now: places - event.registeredElsewhere, total: places } : undefined,
    promo: promoOf(event, related),
    recommendations: {
      courseIds: courses.flat().map(({ showcase }) => showcase.id),
      eventSlugs: otherEvents.flat().map((other) => other.slug),
    },
  };
}
