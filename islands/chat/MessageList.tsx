import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';
import type { Feed } from './feed.ts';
import { Message } from './Message.tsx';

const NEAR_END_PX = 4;

interface Props {
  feed: Feed;
  onHold: (isHeld: boolean) => void;
}

/** The box scrolls from its end, where `scrollTop` is 0, so the browser itself keeps the latest in sight. */
export function MessageList({ feed, onHold }: Props): ReactNode {
  const t = chatMessages(settings.locale);
  const box = useRef<HTMLDivElement>(null);
  const { messages, arrivals } = feed.held ?? feed;
  const unread = feed.arrivals - arrivals;

  useLayoutEffect(() => {
    if (!feed.held) box.current?.scrollTo(0, 0);
  }, [feed.held]);

  return (
    <div className="chat-list">
      <div
        ref={box}
        role="log"
        aria-live="off"
        aria-label={t.messages}
        tabIndex={0}
        onScroll={({ currentTarget }) => onHold(currentTarget.scrollTop < -NEAR_END_PX)}
      >
        <div>
          {messages.map((message) => (
            <Message key={message.id} message={message} />
          ))}
        </div>
        {feed.connection === 'live' && !messages.length && <p className="chat-note">{t.empty}</p>}
        <noscript className="chat-note">{t.needsScripts}</noscript>
      </div>
      {feed.held && (
        <button
          type="button"
          onClick={() => {
            // The button is about to go, and the focus would go with it.
            box.current?.focus({ preventScroll: true });
            onHold(false);
          }}
        >
          {unread ? t.newMessages(unread) : t.toLatest}
        </button>
      )}
    </div>
  );
}
