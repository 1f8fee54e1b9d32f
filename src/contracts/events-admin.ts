/** What staff read of an event and its chat, under /api/admin/events. */
import * as v from 'valibot';
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import type { EventState, Progress } from '#src/domain/event-status.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json, NO_CONTENT } from './call.ts';
import { chatMessageSchema, type ChatMessage, type ChatSettings } from './chat.ts';
import { ATTENDEE_STATUSES, type AttendeeStatus, type Headcount, type Standing } from './events.ts';
import { line } from './fields.ts';
import { paging, soughtEmail, wholeNumber, yesOrNo } from './query.ts';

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

export const eventCalls = {
  list: call(ADMIN_BASE, 'GET /events', 'manager', {
    query: { ...paging, urgentFirst: v.optional(yesOrNo) },
    reply: json<Paged<EventSummary>>(),
  }),
  get: call(ADMIN_BASE, 'GET /events/:slug', 'manager', { reply: data<EventSummary>() }),
  attendees: call(ADMIN_BASE, 'GET /events/:slug/attendees', 'manager', {
    query: { ...paging, status: v.optional(v.picklist(ATTENDEE_STATUSES)), email: soughtEmail },
    reply: json<Paged<Attendee>>(),
  }),
  cancelAttendee: call(ADMIN_BASE, 'POST /events/:slug/attendees/:id/cancel', 'manager', {
    reply: data<Standing>(),
  }),
  sendNotice: call(ADMIN_BASE, 'POST /events/:slug/notice', 'manager', {
    reply: data<Pick<PendingNotice, 'change'>>(),
  }),
  feedback: call(ADMIN_BASE, 'GET /events/:slug/feedback', 'manager', {
    query: paging,
    reply: json<Paged<Feedback>>(),
  }),
};

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const reply = data<{ deleted: number }>();

export const moderationCalls = {
  room: call(ADMIN_BASE, 'GET /events/:slug/chat', 'manager', { reply: data<ChatRoom>() }),
  changeRoom: call(ADMIN_BASE, 'PATCH /events/:slug/chat', 'manager', {
    body: v.strictObject({ slowSeconds: v.optional(upTo(3600)), pinnedId: v.nullish(upTo(999_999_999)) }),
    reply: data<ChatSettings>(),
  }),
  messages: call(ADMIN_BASE, 'GET /events/:slug/chat/messages', 'manager', {
    query: { ...paging, before: v.optional(wholeNumber), attendeeId: line(100) },
    reply: json<Paged<ModeratedMessage>>(),
  }),
  post: call(ADMIN_BASE, 'POST /events/:slug/chat/messages', 'manager', {
    body: v.object({ ...chatMessageSchema.entries, name: line(60) }),
    reply: data<ChatMessage>(201),
  }),
  deleteMessage: call(ADMIN_BASE, 'DELETE /events/:slug/chat/messages/:id', 'manager', { reply }),
  mutes: call(ADMIN_BASE, 'GET /events/:slug/chat/mutes', 'manager', {
    query: paging,
    reply: json<Paged<Mute>>(),
  }),
  mute: call(ADMIN_BASE, 'PUT /events/:slug/chat/mutes/:attendeeId', 'manager', {
    query: { deleteMessages: v.optional(yesOrNo) },
    reply,
  }),
  unmute: call(ADMIN_BASE, 'DELETE /events/:slug/chat/mutes/:attendeeId', 'manager', { reply: NO_CONTENT }),
};
