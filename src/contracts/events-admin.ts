/** What staff read of an event and its chat, under /api/admin/events. */
import * as v from 'valibot';
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import type { EventState, Progress } from '#src/domain/event-status.ts';
import { MAX_CODE_LENGTH } from '#src/domain/promo-codes.ts';
import { ADMIN_BASE, sheetLayout, type Paged } from './back-office.ts';
import { call, data, FILE, json, NO_CONTENT, type Checked } from './call.ts';
import { chatMessageSchema, type ChatMessage, type ChatSettings, type LiveOffer } from './chat.ts';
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
  cameAt: string | null;
  /** Zero also for someone who came, if their time could not be counted. */
  minutesPresent: number;
  sawOfferAt: string | null;
}

/** Each is a number of people, but for the revenue. */
export interface Funnel {
  registered: number;
  came: number;
  sawOffer: number;
  /** Whether or not they came. */
  paid: number;
  cameAndPaid: number;
  sawOfferAndPaid: number;
  revenue: number;
  /** An order counts if its first payment falls in it. */
  window: { from: string; until: string };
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

const attendeeFilters = {
  status: v.optional(v.picklist(ATTENDEE_STATUSES)),
  email: soughtEmail,
  came: v.optional(yesOrNo),
};
export type AttendeeFilters = Checked<typeof attendeeFilters>;

export const eventCalls = {
  list: call(ADMIN_BASE, 'GET /events', 'manager', {
    query: { ...paging, urgentFirst: v.optional(yesOrNo) },
    reply: json<Paged<EventSummary>>(),
  }),
  get: call(ADMIN_BASE, 'GET /events/:slug', 'manager', { reply: data<EventSummary>() }),
  attendees: call(ADMIN_BASE, 'GET /events/:slug/attendees', 'manager', {
    query: { ...paging, ...attendeeFilters },
    reply: json<Paged<Attendee>>(),
  }),
  attendeesCsv: call(ADMIN_BASE, 'GET /events/:slug/attendees.csv', 'manager', {
    query: { ...attendeeFilters, ...sheetLayout },
    reply: FILE,
    isExport: true,
  }),
  markCame: call(ADMIN_BASE, 'PATCH /events/:slug/attendees/:id', 'manager', {
    body: v.object({ came: v.boolean() }, 'required'),
    reply: data<Attendee>(),
  }),
  funnel: call(ADMIN_BASE, 'GET /events/:slug/funnel', 'manager', { reply: data<Funnel>() }),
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

export const MAX_OFFER_TEXT = 100;

const offerChoice = v.object(
  {
    courseId: v.pipe(v.number('required'), v.safeInteger()),
    promoCode: line(MAX_CODE_LENGTH),
    text: line(MAX_OFFER_TEXT),
  },
  'required',
);
export type OfferChoice = v.InferOutput<typeof offerChoice>;

/** The host took it down, the broadcast ended, or its course or code could no longer be had. */
export type OfferEnding = 'host' | 'offAir' | 'course' | 'code';

export interface OfferState {
  isOnAir: boolean;
  watching: number;
  shown: LiveOffer | undefined;
  last: (OfferChoice & { shownAt: string; endedAt: string | null; ending: OfferEnding | null }) | undefined;
}

const pricedOffer = { body: offerChoice, reply: data<Omit<LiveOffer, 'id'>>() };

export const liveOfferCalls = {
  get: call(ADMIN_BASE, 'GET /events/:slug/offer', 'manager', { reply: data<OfferState>() }),
  preview: call(ADMIN_BASE, 'POST /events/:slug/offer/preview', 'manager', {
    ...pricedOffer,
    isAutomatic: true,
  }),
  show: call(ADMIN_BASE, 'PUT /events/:slug/offer', 'manager', pricedOffer),
  takeDown: call(ADMIN_BASE, 'DELETE /events/:slug/offer', 'manager', { reply: NO_CONTENT }),
};
