import { memo, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { ChatMessage } from '#src/contracts/chat.ts';
import { chatTime } from '#src/domain/chat.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';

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
