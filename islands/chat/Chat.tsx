import { useStore } from '@nanostores/react';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { $registrations, attendeeSecret } from '#src/browser/events/registrations.ts';
import { lazyForm } from '#islands/ui/lazy-form.tsx';
import { settings as site } from '#src/browser/settings.ts';
import { formatCount } from '#src/domain/count.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';
import { Announcer } from './Announcer.tsx';
import { connectFeed, createFeed, holdList } from './feed.ts';
import { Message } from './Message.tsx';
import { MessageList } from './MessageList.tsx';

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
  useEffect(() => connectFeed(store, address), [store, address]);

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
