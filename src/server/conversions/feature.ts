import { subDays } from 'date-fns/subDays';
import { refuseCookies } from '#src/contracts/conversions.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { adPlatformsOf } from '../outbox/conversion-messages.ts';
import type { Services } from '../services.ts';
import { CONSENT_DAYS } from './consent.ts';

const PRUNE_EVERY_MS = 60 * 60_000;

function refusalRoutes({ db, now }: Services): Answer[] {
  // A browser that is turned away asks again on its next page.
  const refusals = new RateLimit(300, 600);

  return [
    answer(refuseCookies, async ({ country, clientAddress, body: { consent_id = '' } }) => {
      if (!adPlatformsOf(country).length) throw new Refusal('notFound');
      if (!/^[\w-]{8,64}$/.test(consent_id)) throw Refusal.field('consent_id', 'invalid');
      refusals.enforce(networkOf(clientAddress));
      await db
        .insertInto('cookie_refusals')
        .values({ consent_id, created_at: now().toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }),
  ];
}

/** By then, the consent that one took back has run out too. A week more covers a form that waited offline. */
function pruneRefusals({ db, now }: Services): Promise<unknown> {
  const before = subDays(now(), CONSENT_DAYS + 7).toISOString();
  return db.deleteFrom('cookie_refusals').where('created_at', '<', before).execute();
}

export const conversions: Feature = {
  calls: [refusalRoutes],
  schedule: (services) =>
    services.jobs.every('prune-refusals', PRUNE_EVERY_MS, () => pruneRefusals(services)),
};
