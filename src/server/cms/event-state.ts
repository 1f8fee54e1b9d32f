import { eventStateAt, type EventState } from '#src/domain/event-status.ts';
import type { EventReply } from './event-replies.ts';
import type { ScheduleDay } from './event-schedule.ts';

type Topic = ScheduleDay['topics'][number];

const TOPIC_STATUSES = { upcoming: 'upcoming', live: 'live', finished: 'passed' } as const;

interface TimedEventReply extends EventReply {
  status: EventState['status'];
  activeTopic: Topic | undefined;
}

/** For other clients of the API. The site's own pages work these out from the schedule. */
export function withStateAt(event: EventReply, now: number): TimedEventReply {
  const starts = event.schedule.flatMap((day) => day.topics).map((topic) => ({ start: topic.topicDateUtc }));
  const { status, active, topics } = eventStateAt(starts, now);
  const schedule = event.schedule.map((day) => ({
    ...day,
    topics: day.topics.map((topic) => ({
      ...topic,
      status: TOPIC_STATUSES[topics[topic.num] ?? 'finished'],
    })),
  }));
  return { ...event, status, schedule, activeTopic: schedule.flatMap((day) => day.topics)[active] };
}
