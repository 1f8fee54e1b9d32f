import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { ChatMessage } from '#src/contracts/chat.ts';
import { chatTime } from '#src/domain/chat.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';
import type { Feed } from './feed.ts';

const ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)])/;

function withLinks(text: string): ReactNode {
  return text.split(ADDRESS).map((part, index) =>
    index % 2 ? (
      <a key={index} href={part} target="_blank" rel="noreferrer" className="link">
        {part}
      </a>
    ) : (
      part
    ),
  );
}

/** Only staff's addresses become links. `bdi` keeps one person's writing direction out of the next's. */
export const Message = memo(function Message({ message }: { message: ChatMessage }) {
  const { name, text, at, isStaff } = message;
  return (
    <p className="chat-message" data-staff={isStaff}>
      <time dateTime={at}>{chatTime(new Date(at), new Date())}</time>
      <b>
        <bdi translate="no">{name}</bdi>
      </b>{' '}
      {isStaff && <small>{chatMessages(settings.locale).staffBadge}</small>}{' '}
      <bdi>{isStaff ? withLinks(text) : text}</bdi>
    </p>
  );
});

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
