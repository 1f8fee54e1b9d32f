import { addMinutes } from 'date-fns/addMinutes';
import { dayOf } from '#src/domain/days.ts';
import type { EventTopicReply } from '#src/snapshot/events/replies.ts';
import type { EventFiles } from './event-files.ts';

export interface ScheduleDay {
  /** On the country's calendar, as YYYY-MM-DD. */
  date: string;
  topics: EventTopicReply[];
}

export function scheduleOf(
  event: EventFiles,
  timeZone: string,
  speakerIdsOf: (keys: string[]) => number[],
): ScheduleDay[] {
  const topics = event.schedule
    .map((topic, index) => ({ ...topic, id: topic.id ?? index + 1 }))
    .sort((a, b) => a.start.localeCompare(b.start))
    .map((topic, num): EventTopicReply => ({
      id: topic.id,
      num,
      title: topic.title ?? event.name,
      description: topic.description,
      topicDateUtc: topic.start,
      endDateUtc: addMinutes(topic.start, topic.minutes).toISOString(),
      speakerIds: speakerIdsOf(topic.speakers.length ? topic.speakers : event.speakers),
      stream: topic.stream ?? event.stream,
      recording: topic.recording,
      axlWebinarId: topic.axlWebinarId,
    }));
  const days = Map.groupBy(topics, ({ topicDateUtc }) => dayOf(topicDateUtc, timeZone));
  return [...days].map(([date, ofDay]) => ({ date, topics: ofDay }));
}
