import * as v from 'valibot';
import type { Currency } from '#src/domain/money.ts';
import { call, data, FILE } from './call.ts';
import { line } from './fields.ts';

export const MAX_MESSAGE_LENGTH = 500;

export const chatMessageSchema = v.object({
  text: v.pipe(
    line(MAX_MESSAGE_LENGTH),
    // Zero-width characters alone would make an empty line.
    v.regex(/[^\p{Default_Ignorable_Code_Point} ]/u, 'required'),
  ),
});

export interface ChatMessage {
  /** Its place in the room's order. */
  id: number;
  name: string;
  text: string;
  at: string;
  isStaff?: true;
}

/** A course that the host is offering to everyone who watches. Amounts are in minor units. */
export interface LiveOffer {
  id: string;
  course: string;
  text: string;
  promoCode: string;
  listPrice: number;
  total: number;
  currency: Currency;
  instalment?: { count: number; amount: number } | undefined;
  /** The name of a course that the code adds. */
  gift?: string | undefined;
  /** Opens the checkout with the course and the code. */
  url: string;
}

export interface ChatSettings {
  pinned: ChatMessage | null;
  slowSeconds: number;
  offer?: LiveOffer | undefined;
}

/** What the room stores and numbers. */
export type ChatChange =
  | { type: 'message'; message: ChatMessage }
  | { type: 'deleted'; ids: number[] }
  | { type: 'settings'; settings: ChatSettings };

/** The `data` of an event on the stream. A history replaces all that the reader had. */
export type ChatEvent =
  | ChatChange
  | { type: 'history'; messages: ChatMessage[]; settings: ChatSettings }
  | { type: 'watching'; count: number };

/** A stream of `ChatEvent`. */
export const followChat = call('/api', 'GET /events/:slug/chat', 'anyone', { reply: FILE });
/** The same with no messages, which an event without a chat has too. */
export const followBroadcast = call('/api', 'GET /events/:slug/live', 'anyone', { reply: FILE });
/** Needs the secret of a registration, in `ATTENDEE_HEADER`. */
export const postToChat = call('/api', 'POST /events/:slug/chat', 'anyone', {
  body: chatMessageSchema,
  reply: data<ChatMessage>(201),
});
