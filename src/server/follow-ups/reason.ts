/** What each kind of follow-up has to tell: which things are due, and whether one still calls for a mail. */
import { addHours } from 'date-fns/addHours';
import { sql, type Expression, type SqlBool } from 'kysely';
import { allowsMarketing } from '#src/domain/consent-record.ts';
import type { FollowUpKind } from '#src/domain/follow-ups.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { storedConsent } from '../leads/form-fields.ts';
import type { LeadRow } from '../leads/tables.ts';
import type { Services } from '../services.ts';
import type { Facts } from './letter.ts';

export interface Period {
  from: Date;
  to: Date;
}

export interface Reason extends Facts {
  /** From then on the mail would mislead. */
  expiresAt?: Date;
  /** What a payment must be for, to be credited to the mail. */
  courseIds?: number[];
  part?: string;
}

/** In a transaction, `db` is the transaction. */
export type Scene = Services & { country: CountrySettings };

export interface Occasion {
  /** The ids of what fell due in that time and has not been decided on. It reads nothing older. */
  due: (scene: Scene, period: Period) => Promise<string[]>;
  /** Asked as the mail is queued, and again before each attempt to send it. */
  reason: (scene: Scene, about: string) => Promise<Reason | undefined>;
  /** Looks for news that has not reached the database, just before the mail leaves. */
  catchUp?: (scene: Scene, about: string) => Promise<void>;
}

export function isUndecided(kind: FollowUpKind, about: Expression<string>): Expression<SqlBool> {
  return sql`not exists (select 1 from follow_ups where follow_ups.kind = ${kind} and follow_ups.about = ${about})`;
}

/** When something must have happened, to fall due in the period so many hours later. */
export function causeTimes({ from, to }: Period, hours: number): { from: string; to: string } {
  return { from: addHours(from, -hours).toISOString(), to: addHours(to, -hours).toISOString() };
}

/** A form that looked like a robot's is nobody's consent. */
export function hasConsented(form: Pick<LeadRow, 'consent_record' | 'tracking'>): boolean {
  const { screening = '' } = JSON.parse(form.tracking) as Partial<Record<string, string>>;
  const isSuspect = ['honeypot', 'low_score', 'failed'].includes(screening);
  return !isSuspect && allowsMarketing(storedConsent(form.consent_record, false));
}
