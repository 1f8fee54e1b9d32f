/** Staff accounts and the audit log. All bodies are JSON. */
import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';
import { linkSchema, loginSchema, resetSchema } from './account-forms.ts';
import { call, data, json, NO_CONTENT } from './call.ts';
import { emailShapeField, line, nameField } from './fields.ts';
import { ADMIN_BASE, ROLES, STAFF_BASE, type CountryFacts, type Paged, type Role } from './back-office.ts';
import { paging, theirEmail, theirName } from './query.ts';

const role = v.picklist(ROLES, 'required');

export const invitationSchema = v.object({ name: theirName, email: theirEmail(emailShapeField), role });
export const firstAdministratorSchema = v.object({
  ...resetSchema.entries,
  name: nameField,
  email: emailShapeField,
});

/** The actors that are not members, who are named by their address. */
export const TOKEN_ACTOR = 'ADMIN_TOKEN';
export const TERMINAL_ACTOR = 'terminal';

export interface StaffMember {
  id: string;
  email: string;
  name: string;
  role: Role;
  hasPassword: boolean;
  createdAt: string;
}

export interface ListedMember extends StaffMember {
  /** How many people have them as consultant. */
  people: number;
  /** Until when their unused link works. */
  linkExpiresAt: string | null;
  /** The colleagues whose unused links would end if this administrator were demoted or removed. */
  linksAtStake: string[];
}

export interface StaffSession extends StaffMember {
  /** The role's calls, as `GET /leads`. A site that the first release published reads them, also after a rollback. */
  granted: string[];
  countries: Partial<Record<CountryCode, CountryFacts>>;
}

/** What an action was about, as staff know it. Never a customer's data: the log outlives an erasure. */
export interface AuditDetails {
  /** An order's number. */
  order?: string;
  money?: { amount: number; currency: Currency };
  /** When the version that was restored had been published. */
  version?: string;
  /** The name of an event, a course or a promo code. */
  subject?: string;
  /** Whom a course or an account went to, as a digest of their address. */
  person?: string;
  /** A consultant's new limit, in percent. */
  discountLimit?: number;
  /** Which way it went, on a route that serves several buttons. */
  choice?: AuditChoice;
}

export type AuditChoice =
  | 'approve'
  | 'reject'
  | 'switchOn'
  | 'switchOff'
  | 'keepAccess'
  | 'withdrawAccess'
  | 'merge'
  | 'pin'
  | 'unpin'
  | 'slowMode';

export interface AuditEntry {
  id: string;
  /** A staff member's address, `ADMIN_TOKEN` or `terminal`. */
  actor: string;
  route: string;
  /** What was acted on: the ids in the path, or the id of what was made. */
  target: string;
  details: AuditDetails;
  country: CountryCode | null;
  /** Null when the server stopped before it answered. */
  status: number | null;
  createdAt: string;
}

export const staffCalls = {
  list: call(ADMIN_BASE, 'GET /staff', 'administrator', {
    query: paging,
    reply: json<Paged<ListedMember>>(),
  }),
  invite: call(ADMIN_BASE, 'POST /staff', 'administrator', {
    body: invitationSchema,
    reply: data<StaffMember & { url: string }>(201),
  }),
  newLink: call(ADMIN_BASE, 'POST /staff/:id/link', 'administrator', { reply: data<{ url: string }>(201) }),
  changeRole: call(ADMIN_BASE, 'PATCH /staff/:id', 'administrator', {
    body: v.object({ role }),
    reply: data<StaffMember>(),
  }),
  remove: call(ADMIN_BASE, 'DELETE /staff/:id', 'administrator', { reply: NO_CONTENT }),
  audit: call(ADMIN_BASE, 'GET /audit', 'administrator', {
    query: { ...paging, search: line(254) },
    reply: json<Paged<AuditEntry>>(),
  }),
};

const reply = data<StaffSession>();

export const sessionCalls = {
  get: call(STAFF_BASE, 'GET /session', 'anyone', { reply: data<StaffSession | null>() }),
  logIn: call(STAFF_BASE, 'POST /session', 'anyone', { body: loginSchema, reply }),
  logOut: call(STAFF_BASE, 'DELETE /session', 'anyone', { reply: NO_CONTENT }),
  /** Whose password a link sets, or null for the first administrator's. */
  checkLink: call(STAFF_BASE, 'POST /link', 'anyone', {
    body: linkSchema,
    reply: data<{ email: string | null }>(),
  }),
  setPassword: call(STAFF_BASE, 'POST /password', 'anyone', { body: resetSchema, reply }),
  createFirst: call(STAFF_BASE, 'POST /first', 'anyone', { body: firstAdministratorSchema, reply }),
};
