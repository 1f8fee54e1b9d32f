/** What staff read of an event and its chat, under /api/admin/events. */
import type { EventState } from '#src/domain/event-status.ts';
import type { ChatMessage, ChatSettings } from './chat.ts';
import type { AttendeeStatus, Headcount } from './events.ts';

export interface EventSummary extends Headcount, Record<AttendeeStatus, number>, Pick<EventState, 'status'> {
  id: number;
  slug: string;
  name: string;
  chat: boolean;
  url: string;
  online: boolean;
  start: string;
}

export interface Attendee {
  id: string;
  name: string;
  email: string;
  phone: string;
  status: AttendeeStatus;
  createdAt: string;
}

export interface Feedback {
  id: string;
  email: string;
  comment: string;
  createdAt: string;
}

export interface ChatRoom extends ChatSettings {
  watching: number;
}

export interface ModeratedMessage extends ChatMessage {
  /** Null for a message from staff. */
  attendeeId: string | null;
  isMuted: boolean;
  deletedAt: string | null;
}

export interface Mute {
  attendeeId: string;
  name: string;
  mutedAt: string;
}
