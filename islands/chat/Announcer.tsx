import { useEffect, useRef, useState, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';
import type { FeedStore } from './feed.ts';

const PAUSE_MS = 5000;

/**
 * A live list would have a screen reader talk over the speaker for the whole event. This speaks only
 * while the focus is in the chat, and seldom: a lone message in full, several as their number.
 */
export function Announcer({ store }: { store: FeedStore }): ReactNode {
  const region = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState({ arrivals: 0, text: '' });

  useEffect(() => {
    let heard = store.get().arrivals;
    const timer = setInterval(() => {
      const { arrivals, messages } = store.get();
      const count = arrivals - heard;
      const last = messages.at(-1);
      heard = arrivals;
      if (!count || !last || !region.current?.parentElement?.matches(':focus-within')) return;
      const text =
        count === 1 ? `${last.name}: ${last.text}` : chatMessages(settings.locale).newMessages(count);
      setNews({ arrivals, text });
    }, PAUSE_MS);
    return () => clearInterval(timer);
  }, [store]);

  return (
    <div ref={region} aria-live="polite" className="sr-only">
      <span key={news.arrivals}>{news.text}</span>
    </div>
  );
}
