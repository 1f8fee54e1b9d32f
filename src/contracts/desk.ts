/** The sales desk: one record for each person. */
import * as v from 'valibot';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { LOST_REASONS, STAGES, type LostReason, type Stage } from '#src/domain/stages.ts';
import type { Currency } from '#src/domain/money.ts';
import type { OrderKind, OrderStatus } from '#src/domain/payments.ts';
import { ADMIN_BASE, sheetLayout, type AdminLead, type Delivery, type Paged } from './back-office.ts';
import type { HistoryEvent } from './billing-admin.ts';
import { call, data, FILE, json, NO_CONTENT, type Checked } from './call.ts';
import type { AttendeeStatus } from './events.ts';
import { emailShapeField, line, nullable, paragraph } from './fields.ts';
import type { MailKind } from './mail.ts';
import { dayField, paging, soughtCampaign, soughtEmail, theirEmail, typedDate, yesOrNo } from './query.ts';

export interface Person {
  id: string;
  country: CountryCode;
  name: string;
  email: string;
  phone: string;
  stage: Stage;
  lostReason: LostReason | null;
  consultant: { id: string; name: string } | null;
  nextStep: { text: string; at: string } | null;
  /** When they sent a form that nobody has acted on yet. */
  waitingSince: string | null;
  /** The first that brought them. */
  campaign: string;
  createdAt: string;
  activeAt: string;
}

/** What a form said of its sender, which the record may not have taken. */
type Typed = Pick<AdminLead, 'name' | 'phone' | 'campaign'>;

interface OfOrder {
  order: { id: string; country: CountryCode; number: string; kind: OrderKind; status: OrderStatus };
  amount: number | null;
  currency: Currency;
}

type Happening =
  | ({ kind: 'form' } & Typed &
      Pick<AdminLead, 'form' | 'pageTitle' | 'courseName' | 'company' | 'comment' | 'answers'>)
  | ({ kind: 'registration'; event: string; status: AttendeeStatus } & Typed)
  | { kind: 'attendance'; event: string; seconds: number; sawOffer: boolean }
  | ({ kind: 'order'; courses: string[]; by: string | null } & OfOrder & Typed)
  | ({ kind: 'orderEvent'; event: HistoryEvent } & OfOrder)
  | { kind: 'account' }
  | { kind: 'mail'; mail: MailKind; outcome: Delivery }
  | { kind: 'note'; id: string; text: string; by: string; mayRemove: boolean }
  | { kind: 'stage'; stage: Stage; reason: LostReason | null; by: string }
  | { kind: 'assigned'; to: string; by: string }
  | { kind: 'whatsapp' | 'merged' | 'separated'; by: string };

/** `email` is the address that it hangs on. */
export type TimelineEntry = Happening & { at: string; email: string };

/** Of each kind, so that a flood of forms hides no note. */
export const TIMELINE_LIMIT = 200;

export interface PersonRecord extends Person {
  /** All of them, `email` first. */
  addresses: string[];
  /** Other records with this phone, which may be the same person. */
  samePhone: Person[];
  /** Newest first. */
  timeline: TimelineEntry[];
}

export const UNASSIGNED = 'none';

const personFilters = {
  /** Words of a name or an address, or a phone. */
  search: line(254),
  email: soughtEmail,
  country: v.optional(v.picklist(COUNTRY_CODES)),
  stage: v.optional(v.picklist(STAGES)),
  /** A staff member's id, or `none`. */
  consultant: line(60),
  /** Their next step is for today or earlier. */
  due: v.optional(yesOrNo),
  campaign: soughtCampaign,
  /** The days within which they first appeared. */
  from: dayField,
  to: dayField,
};
export type PersonFilters = Checked<typeof personFilters>;

const note = paragraph(2000);
const reply = data<Person>();

export const deskCalls = {
  list: call(ADMIN_BASE, 'GET /desk/people', 'consultant', {
    query: { ...paging, ...personFilters },
    reply: json<Paged<Person>>(),
  }),
  csv: call(ADMIN_BASE, 'GET /desk/people.csv', 'manager', {
    query: { ...personFilters, ...sheetLayout },
    reply: FILE,
    isExport: true,
  }),
  get: call(ADMIN_BASE, 'GET /desk/people/:id', 'consultant', { reply: data<PersonRecord>() }),
  setStage: call(ADMIN_BASE, 'PUT /desk/people/:id/stage', 'consultant', {
    /** `lost` needs a reason. */
    body: v.object({ stage: v.picklist(STAGES), reason: v.nullish(v.picklist(LOST_REASONS)), note }),
    reply,
  }),
  setNextStep: call(ADMIN_BASE, 'PUT /desk/people/:id/next-step', 'consultant', {
    /** A bare day is due from its start. With neither field, there is no next step. */
    body: v.object({ text: nullable(line(200)), at: typedDate }),
    reply,
  }),
  addNote: call(ADMIN_BASE, 'POST /desk/people/:id/notes', 'consultant', {
    body: v.object({ text: v.pipe(note, v.nonEmpty('required')) }),
    reply: data<{ id: string }>(201),
  }),
  /** A consultant may remove only their own. */
  removeNote: call(ADMIN_BASE, 'DELETE /desk/people/:id/notes/:noteId', 'consultant', { reply: NO_CONTENT }),
  setDetails: call(ADMIN_BASE, 'PUT /desk/people/:id/details', 'consultant', {
    body: v.object({ name: line(120), phone: line(40), country: v.optional(v.picklist(COUNTRY_CODES)) }),
    reply,
  }),
  /** The record `otherId` becomes part of this one. */
  merge: call(ADMIN_BASE, 'POST /desk/people/:id/merge', 'manager', {
    body: v.object({ otherId: v.pipe(line(60), v.nonEmpty('required')) }),
    reply,
  }),
  /** Gives one of its addresses a record of its own again, and answers with that. */
  separate: call(ADMIN_BASE, 'POST /desk/people/:id/separate', 'manager', {
    body: v.object({ email: theirEmail(emailShapeField) }),
    reply,
  }),
};
