/** Queues each follow-up that has fallen due, once, and lets it leave only while its reason stands. */
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { max } from 'date-fns/max';
import { min } from 'date-fns/min';
import { subHours } from 'date-fns/subHours';
import { mailboxOf } from '#src/domain/email.ts';
import {
  isDaytime,
  isMarketing,
  MAX_LATENESS_HOURS,
  nightfall,
  type FollowUpKind,
} from '#src/domain/follow-ups.ts';
import { newSecret } from '../accounts/secrets.ts';
import { takeTurn } from '../db/take-turn.ts';
import type { MailLink } from '../feature.ts';
import { letterheadOf, madeAtSending, toMail } from '../mail/compose.ts';
import { hasRefusedMarketing } from '../outbox/mail-choices.ts';
import { enqueue } from '../outbox/queue.ts';
import { addressesOf } from '../people/addresses.ts';
import type { Services } from '../services.ts';
import { abandoned } from './abandoned.ts';
import { isWithinFrequency } from './frequency.ts';
import { letterOf, type Stationery } from './letter.ts';
import { instalment, slip } from './payments.ts';
import type { Occasion, Reason, Scene } from './reason.ts';
import { switchedOn } from './switches.ts';
import { afterWebinar } from './webinar.ts';
import { wordingOf } from './wording.ts';

const OCCASIONS: Record<FollowUpKind, Occasion> = {
  abandoned,
  slip,
  due: instalment('due'),
  late: instalment('late'),
  came: afterWebinar('came'),
  missed: afterWebinar('missed'),
};

/** Small enough that a request, which waits for the same SQLite, does not notice. */
const BATCH_SIZE = 20;

async function reasonFor(scene: Scene, kind: FollowUpKind, about: string): Promise<Reason | undefined> {
  const reason = await OCCASIONS[kind].reason(scene, about);
  if (!reason || !isMarketing(kind)) return reason;
  for (const address of await addressesOf(scene.db, reason.email))
    if (await hasRefusedMarketing(scene.db, address)) return undefined;
  return reason;
}

/** The button's address is known from the start. It is held back so that the mail can be withdrawn as it leaves. */
export const whileReasonStands: MailLink<string> = {
  name: 'followUp',
  async make(services, url, id) {
    const { db, workspace } = services;
    const row = await db.selectFrom('follow_ups').selectAll().where('id', '=', id).executeTakeFirst();
    const country = row && workspace.countries[row.country];
    if (!country) return undefined;
    const scene = { ...services, country };
    await OCCASIONS[row.kind].catchUp?.(scene, row.about);

    const since = (await switchedOn(db)).get(row.kind);
    if (!since || since > row.created_at) return undefined;
    const reason = await reasonFor(scene, row.kind, row.about);
    return reason?.email === row.email ? url : undefined;
  },
};

async function decide(scene: Scene, stationery: Stationery, about: string): Promise<void> {
  const { db, country } = scene;
  const [{ kind, letterhead }, now] = [stationery, scene.now()];
  const found = await reasonFor(scene, kind, about);
  const reason = found && (await isWithinFrequency(scene, kind, found.email)) ? found : undefined;

  const [id, token] = [randomUUID(), newSecret()];
  const toSend = reason && {
    state: 'queued' as const,
    email: reason.email,
    mailbox: mailboxOf(reason.email),
    token: isMarketing(kind) ? token : null,
    course_ids: reason.courseIds && JSON.stringify(reason.courseIds),
    part: reason.part,
  };
  const isFirst = await db
    .insertInto('follow_ups')
    .values({
      id,
      kind,
      about,
      country: country.code,
      state: 'skipped',
      created_at: now.toISOString(),
      ...toSend,
    })
    .onConflict((conflict) => conflict.columns(['kind', 'about']).doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!isFirst || !reason) return;

  const { action, ...letter } = letterOf(stationery, reason, token);
  const tonight = nightfall(now, country.timeZone);
  const mail = toMail(letterhead, {
    ...letter,
    action: { ...action, url: madeAtSending(whileReasonStands, action.url) },
    expiresAt: min([tonight, reason.expiresAt ?? tonight]),
  });
  await enqueue(db, [{ ...mail, id }], now);
}

async function queueKind(scene: Scene, kind: FollowUpKind, since: string): Promise<void> {
  const { db, country, now, outbox } = scene;
  if (!isDaytime(now(), country.timeZone)) return;
  const period = { from: max([since, subHours(now(), MAX_LATENESS_HOURS)]), to: now() };
  const due = await OCCASIONS[kind].due(scene, period);
  if (!due.length) return;

  const [letterhead, wording] = [
    await letterheadOf(scene, country),
    await wordingOf(db, kind, country.locale),
  ];
  while (due.length) {
    const batch = due.splice(0, BATCH_SIZE);
    await db.transaction().execute(async (transaction) => {
      // Or two servers would each find room under a person's cap.
      await takeTurn(transaction, 'follow-ups');
      for (const about of batch)
        await decide({ ...scene, db: transaction }, { kind, country, letterhead, wording }, about);
    });
    outbox.wake();
    // SQLite never yields by itself, and requests are waiting.
    await nextTurn();
  }
}

export async function queueFollowUps(services: Services): Promise<void> {
  for (const [kind, since] of await switchedOn(services.db)) {
    for (const country of Object.values(services.workspace.countries)) {
      // One country whose content is missing holds up no other.
      await queueKind({ ...services, country }, kind, since).catch((err: unknown) =>
        services.log.error({ err, kind, country: country.code }, 'follow-ups not queued'),
      );
    }
  }
}
