import { useStore } from '@nanostores/react';
import { Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { lazyForm } from '#islands/ui/lazy-form.tsx';
import { $registrations, attendeeSecret } from '#src/browser/events/registrations.ts';
import { settings, settings as site } from '#src/browser/settings.ts';
import { formatCount } from '#src/domain/count.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';
import { Message, MessageList } from './MessageList.tsx';
import { connectFeed, createFeed, holdList, type FeedStore } from './feed.ts';

const PAUSE_MS = 5000;

/**
 * A live list would have a screen reader talk over the speaker for the whole event. This speaks only
 * while the focus is in the chat, and seldom: a lone message in full, several as their number.
 */
function Announcer({ store }: { store: FeedStore }): ReactNode {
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

/** Those who only read need no form, schema or HTTP client. */
const Composer = lazyForm(async () => (await import('./Composer.tsx')).default);

interface Props {
  eventSlug: string;
  address: string;
}

export function Chat({ eventSlug, address }: Props): ReactNode {
  const t = chatMessages(site.locale);
  const [store] = useState(createFeed);
  const feed = useStore(store);
  const secret = attendeeSecret(eventSlug, useStore($registrations, { ssr: 'initial' }));
  const { connection, settings } = feed;
  useEffect(() => connectFeed(store, eventSlug, address), [store, eventSlug, address]);

  return (
    <section className="chat" aria-labelledby="chat-title" data-connection={connection}>
      <header>
        <h2 id="chat-title" className="text-subheading">
          {t.title}
        </h2>
        <p role="status">{connection === 'reconnecting' && t.reconnecting}</p>
        {connection === 'connecting' && <p>{t.connecting}</p>}
        {connection === 'live' && <p>{t.watching(formatCount(feed.watching, site.country))}</p>}
      </header>
      {settings.pinned && (
        <div className="chat-pinned" role="note" aria-label={t.pinned} tabIndex={0}>
          <strong aria-hidden>{t.pinned}</strong>
          <Message message={settings.pinned} />
        </div>
      )}
      <MessageList feed={feed} onHold={(isHeld) => holdList(store, isHeld)} />
      <div className="chat-foot">
        {secret && (
          <Suspense>
            <Composer
              key={secret}
              address={address}
              secret={secret}
              slowSeconds={settings.slowSeconds}
              onSent={() => holdList(store, false)}
            />
          </Suspense>
        )}
      </div>
      <Announcer store={store} />
    </section>
  );
}
