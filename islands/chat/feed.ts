import { atom, type WritableAtom } from 'nanostores';
import { follow, type Signal } from '#src/browser/events/stream.ts';
import type { ChatMessage, ChatSettings } from '#src/contracts/chat.ts';
import { LISTED_MESSAGES } from '#src/domain/chat.ts';

/** However busy the room, a phone draws it at most five times a second. */
const DRAW_MS = 200;

export interface Feed {
  connection: 'connecting' | 'live' | 'reconnecting';
  messages: ChatMessage[];
  /** How many have arrived since the page opened, history apart. */
  arrivals: number;
  /** The list as it was when the visitor scrolled back. Nothing is added to it, so nothing moves. */
  held: Pick<Feed, 'messages' | 'arrivals'> | undefined;
  settings: ChatSettings;
  watching: number;
}

export type FeedStore = WritableAtom<Feed>;

function apply(feed: Feed, signal: Signal): Feed {
  switch (signal.type) {
    case 'history':
      return { ...feed, messages: signal.messages, settings: signal.settings, held: undefined };
    case 'message': {
      const messages = [...feed.messages, signal.message].slice(-LISTED_MESSAGES);
      return { ...feed, messages, arrivals: feed.arrivals + 1 };
    }
    case 'deleted': {
      const kept = ({ messages }: Pick<Feed, 'messages'>): ChatMessage[] =>
        messages.filter(({ id }) => !signal.ids.includes(id));
      return {
        ...feed,
        messages: kept(feed),
        held: feed.held && { ...feed.held, messages: kept(feed.held) },
      };
    }
    case 'settings':
      return { ...feed, settings: signal.settings };
    case 'watching':
      return { ...feed, watching: signal.count, connection: 'live' };
    case 'disconnected':
      return { ...feed, connection: 'reconnecting' };
    default:
      // A page can stay open while a newer server starts.
      return feed;
  }
}

export function holdList(store: FeedStore, isHeld: boolean): void {
  const feed = store.get();
  const { messages, arrivals, held } = feed;
  if (isHeld !== Boolean(held)) store.set({ ...feed, held: isHeld ? { messages, arrivals } : undefined });
}

export function createFeed(): FeedStore {
  const settings = { pinned: null, slowSeconds: 0 };
  return atom<Feed>({
    connection: 'connecting',
    messages: [],
    arrivals: 0,
    held: undefined,
    settings,
    watching: 0,
  });
}

/** Keeps the feed up to date until the returned function is called. */
export function connectFeed(store: FeedStore, slug: string, address: string): () => void {
  const waiting: Signal[] = [];
  const draw = (): void => store.set(waiting.splice(0).reduce(apply, store.get()));
  const onSignal = (signal: Signal): void => {
    if (waiting.push(signal) === 1) setTimeout(draw, DRAW_MS);
  };
  follow('chat', { slug, address, onSignal });
  return () => follow('chat');
}
