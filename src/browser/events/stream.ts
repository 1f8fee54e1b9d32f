/**
 * The page's one stream from its event's room. It carries the offer, and the messages too once the chat has
 * opened, and the server counts an attendee as present while it is open.
 */
import { atom } from 'nanostores';
import type { ChatEvent, LiveOffer } from '#src/contracts/chat.ts';
import { HEARTBEAT_MS, reconnectDelay } from '#src/domain/chat.ts';
import { $registrations } from './registrations.ts';

/** A phone that changes network is left with a connection that neither delivers nor fails. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

export type Signal = ChatEvent | { type: 'disconnected' };

interface Follower {
  slug: string;
  address: string;
  onSignal?: (signal: Signal) => void;
  /** They listen from another tab, or have gone to a meeting room. */
  isPlaying?: boolean;
}

export const $offer = atom<LiveOffer | undefined>();

const followers: { chat?: Follower | undefined; broadcast?: Follower | undefined } = {};
let source: EventSource | undefined;
let reader: Follower | undefined;
let wanted = '';
let timer: number | undefined;
let lastId = '';
let failures = 0;

function schedule(step: () => void, ms: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(step, ms);
}

function close(): void {
  source?.close();
  clearTimeout(timer);
}

/** Left to itself, an EventSource gives up for good at a 502. */
function fail(): void {
  close();
  reader?.onSignal?.({ type: 'disconnected' });
  schedule(connect, reconnectDelay(failures++, Math.random()));
}

function connect(): void {
  close();
  if (!wanted) return;
  const url = new URL(wanted);
  if (lastId && reader === followers.chat) url.searchParams.set('after', lastId);
  source = new EventSource(url);
  source.onerror = fail;
  source.onmessage = ({ data, lastEventId }: MessageEvent<string>) => {
    const event = JSON.parse(data) as ChatEvent;
    lastId = lastEventId || lastId;
    failures = 0;
    schedule(fail, SILENCE_MS);
    if ('settings' in event) $offer.set(event.settings.offer);
    reader?.onSignal?.(event);
  };
  schedule(fail, SILENCE_MS);
}

function adjust(): void {
  const { chat, broadcast } = followers;
  // Over HTTP/1.1 a browser has six connections to a site for all its tabs.
  reader = document.hidden ? (broadcast?.isPlaying ? broadcast : undefined) : (chat ?? broadcast);
  const url = reader && new URL(reader.address, location.href);
  const id = $registrations.get()[reader?.slug ?? '']?.id;
  if (id) url?.searchParams.set('attendee', id);
  if (wanted === (url?.href ?? '')) return;
  wanted = url?.href ?? '';
  connect();
}

/** With no follower, that part stops following. */
export function follow(part: keyof typeof followers, follower?: Follower): void {
  // Not as the module loads, which it also does in a build.
  if (!Object.keys(followers).length) {
    document.addEventListener('visibilitychange', adjust);
    addEventListener('online', connect);
    addEventListener('offline', fail);
    $registrations.listen(adjust);
  }
  // A chat that starts anew has no messages to resume after.
  if (part === 'chat') lastId = '';
  followers[part] = follower;
  adjust();
}
