/** What staff read of an event and its chat, under /api/admin/events. */
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import type { EventState, Progress } from '#src/domain/event-status.ts';
import type { ChatMessage, ChatSettings } from './chat.ts';
import type { AttendeeStatus, Headcount, Standing } from './events.ts';

/** A change that attendees have not been told of yet. */
export interface PendingNotice {
  change: 'removed' | 'topicRemoved' | 'rescheduled' | 'backOn';
  /** When they will be. Null while that is left to staff, or to the next publish. */
  dueAt: string | null;
}

export interface EventSummary
  extends Headcount, Record<AttendeeStatus, number>, Pick<EventState, 'status' | 'phase'> {
  stage: Progress['stage'] | 'removed';
  notice: PendingNotice | undefined;
  type: string;
  id: number;
  slug: string;
  name: string;
  chat: boolean;
  url: string;
  online: boolean;
  start: string;
}

export interface Attendee extends Standing {
  id: string;
  name: string;
  email: string;
  phone: string;
  consentRecord: ConsentRecord;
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
