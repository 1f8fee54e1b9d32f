import { addMinutes } from 'date-fns';
import { formatInTimeZone } from 'date-fns-tz';
import type { EventFiles } from './event-files.ts';

interface ScheduleTopic {
  /** Stays the same when the topic is rescheduled, which `num` may not. */
  id: number;
  /** The position in time, from 0. */
  num: number;
  title: string;
  description: string;
  topicDateUtc: string;
  endDateUtc: string;
  speakerIds: number[];
  stream: string | undefined;
  recording: string | undefined;
  axlWebinarId: string | undefined;
}

export interface ScheduleDay {
  /** On the country's calendar, as YYYY-MM-DD. */
  date: string;
  topics: ScheduleTopic[];
}

export function scheduleOf(
  event: EventFiles,
  timeZone: string,
  speakerIdsOf: (keys: string[]) => number[],
): ScheduleDay[] {
  const topics = event.schedule
    .map((topic, index) => ({ ...topic, id: topic.id ?? index + 1 }))
    .sort((a, b) => a.start.localeCompare(b.start))
    .map((topic, num): ScheduleTopic => ({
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
  const days = Map.groupBy(topics, ({ topicDateUtc }) =>
    formatInTimeZone(topicDateUtc, timeZone, 'yyyy-MM-dd'),
  );
  return [...days].map(([date, ofDay]) => ({ date, topics: ofDay }));
}
