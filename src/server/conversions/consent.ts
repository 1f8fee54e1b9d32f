import { subDays } from 'date-fns/subDays';
import type { Database } from '../db/tables.ts';
import { trackedFormsOf, type PersonsForm } from '../people/tracked-forms.ts';

/** As long as the browser keeps the choice. */
export const CONSENT_DAYS = 365;

/** The forms that a person has sent with cookies accepted since they last refused them anywhere. The newest first. */
export async function consentedForms(db: Database, email: string, now: Date): Promise<PersonsForm[]> {
  const forms = await trackedFormsOf(db, email, subDays(now, CONSENT_DAYS).toISOString());
  const refusals = await db
    .selectFrom('cookie_refusals')
    .selectAll()
    .where('consent_id', 'in', ['', ...new Set(forms.flatMap(({ tracking }) => tracking.consent_id ?? []))])
    .execute();
  const refusedAt = [
    ...refusals.map(({ created_at }) => created_at),
    ...forms.flatMap(({ tracking, createdAt }) => (tracking.cookie_consent === 'denied' ? createdAt : [])),
  ];
  return (
    forms
      .filter(({ tracking }) => tracking.cookie_consent === 'granted' && tracking.screening !== 'honeypot')
      .filter(({ createdAt }) => refusedAt.every((at) => at < createdAt))
      // A form that waited offline can arrive after its browser's refusal.
      .filter(({ tracking }) => !refusals.some(({ consent_id }) => consent_id === tracking.consent_id))
      .reverse()
  );
}
