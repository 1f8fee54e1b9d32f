import { peopleCalls } from '#src/contracts/people.ts';
import { officePeopleMessages } from '#src/i18n/messages/office-people.ts';
import { digestOf } from '../accounts/secrets.ts';
import { scrubDeleted } from '../db/scrub.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { eraseRecords, recordsOf } from './records.ts';

/** Stands for a person in the audit log. Given the address, staff can still find what was done for them. */
export function pseudonymOf(email: string): string {
  return `person:${digestOf(email).slice(0, 12)}`;
}

function peopleAdminRoutes(services: Services): Answer[] {
  return [
    answer(peopleCalls.export, async ({ context, body: { email } }) => {
      context.set('auditTarget', pseudonymOf(email));
      return { data: await recordsOf(services, email, 'staff') };
    }),

    answer(peopleCalls.erase, async ({ context, body: { email } }) => {
      context.set('auditTarget', pseudonymOf(email));
      await eraseRecords(services, email, 'staff');
      await scrubDeleted(services.db, services.workspace).catch((cause: unknown) => {
        throw new Refusal('unavailable', {
          cause,
          message: (locale) => officePeopleMessages(locale).notScrubbed,
        });
      });
    }),
  ];
}

export const people: Feature = {
  calls: [peopleAdminRoutes],
};
