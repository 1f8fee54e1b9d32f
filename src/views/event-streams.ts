/** What an event's page offers to watch at each moment, and what it says when there is nothing. */
import type { EventTopic, SchoolEvent } from '#src/content/snapshot.ts';
import { changesOf, progressAt, topicsOnAir } from '#src/domain/event-status.ts';
import { playerOf, type Player } from '#src/domain/stream.ts';
import { videoUrl } from './media.ts';
import type { WholeSite } from './site.ts';
import { shownWhen, type TimedAttributes } from './timed.ts';

type Notice = 'noStream' | 'noRoom';

export interface Broadcast {
  /** One for each address, so that the player goes on from one topic into the next. */
  streams: { href: string; player: Player | undefined; when: TimedAttributes }[];
  whileStreaming: TimedAttributes;
  notices: { message: Notice; when: TimedAttributes }[];
}

export function broadcastOf(
  { settings, now: builtAt }: WholeSite,
  { topics, venue }: SchoolEvent,
): Broadcast {
  const changes = changesOf(topics);
  const addressesOf = (some: EventTopic[]): string[] =>
    some.flatMap(({ stream }) => (stream ? videoUrl(stream) : []));
  const addressesAt = (now: number): string[] => addressesOf(topicsOnAir(topics, now));

  const noticeOf = ({ axlWebinarId }: EventTopic): Notice =>
    axlWebinarId && settings.webinarLoginUrl ? 'noRoom' : 'noStream';
  const noticeAt = (now: number): Notice | undefined => {
    const { stage, active } = progressAt(topics, now);
    const topic = topics[active];
    return topic && stage === 'live' && !addressesAt(now).length ? noticeOf(topic) : undefined;
  };
  // A talk may run over, so its stream stays for a while after its end, though no longer offered as live.
  const isLiveAt = (now: number): boolean => progressAt(topics, now).stage === 'live';
  const unstreamed = venue ? [] : topics.filter(({ stream }) => !stream);

  return {
    streams: [...new Set(addressesOf(topics))].map((href) => ({
      href,
      player: href.startsWith('/') ? { tag: 'video', src: href } : playerOf(href, settings.allowedOrigins),
      when: shownWhen(changes, (now) => addressesAt(now).includes(href), builtAt),
    })),
    whileStreaming: shownWhen(changes, (now) => isLiveAt(now) && addressesAt(now).length > 0, builtAt),
    notices: [...new Set(unstreamed.map(noticeOf))].map((message) => ({
      message,
      when: shownWhen(changes, (now) => noticeAt(now) === message, builtAt),
    })),
  };
}
