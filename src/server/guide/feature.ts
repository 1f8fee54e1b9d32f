import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { guideCalls, type Gap } from '#src/contracts/guide.ts';
import { trialMailMessages } from '#src/i18n/messages/office-guide.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { found } from '../http/refusal.ts';
import { letterheadOf, toMail } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { tryPayments } from './payment-trial.ts';

async function findGaps({ environment, countries, paths: { workingFolder } }: Workspace): Promise<Gap[]> {
  const workerData = { environment, countries, workingFolder };
  const thread = new Worker(new URL('./gaps-thread.ts', import.meta.url), { workerData });
  const [gaps] = (await once(thread, 'message')) as [Gap[]];
  return gaps;
}

function guideRoutes(services: Services): Answer[] {
  const { db, workspace, now } = services;
  let lastSearch: Promise<unknown> = Promise.resolve();
  return [
    answer(guideCalls.gaps, async () => {
      // One thread at a time, however many ask.
      const search = lastSearch.then(() => findGaps(workspace));
      lastSearch = search.catch(() => undefined);
      return { data: await search };
    }),

    answer(guideCalls.tryPayments, async ({ country }) => ({
      data: await tryPayments(workspace.environment, country, now()),
    })),

    answer(guideCalls.tryMail, async ({ country, body: { to } }) => {
      const [id, { subject, opening, action, closing }] = [randomUUID(), trialMailMessages(country.locale)];
      const letter = { subject, opening, closing, to, action: { label: action, url: country.origin } };
      const mail = toMail(await letterheadOf(services, country), { kind: 'trial', ...letter });
      await enqueue(db, [{ ...mail, id }], now());
      services.outbox.wake();
      return { data: { id } };
    }),

    answer(guideCalls.mailTrial, async ({ params: { id } }) => {
      const trials = db.selectFrom('outbox').where('mail_kind', '=', 'trial');
      const trial = trials.select(['state', 'last_error as lastError']).where('id', '=', id);
      return { data: { ...found(await trial.executeTakeFirst()), isKept: !workspace.environment.SMTP_URL } };
    }),
  ];
}

export const guide: Feature = { calls: [guideRoutes] };
