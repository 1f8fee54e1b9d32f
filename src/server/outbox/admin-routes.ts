import { outboxCalls, type OutboxMessage } from '#src/contracts/outbox.ts';
import { MAIL_CHANNELS } from '#src/contracts/mail.ts';
import { pageOf } from '../db/page.ts';
import { answer, type Answer } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { recipientOf, replay } from './queue.ts';
import type { OutboxRow } from './tables.ts';
import { outboxWarnings } from './warnings.ts';

function present(row: OutboxRow): OutboxMessage {
  const { id, channel, state, attempts, last_error: lastError, due_at: dueAt, created_at: createdAt } = row;
  return {
    id,
    channel,
    mailKind: row.mail_kind,
    state,
    isUrgent: row.is_urgent === 1,
    recipient: recipientOf(row),
    attempts,
    lastError,
    dueAt,
    expiresAt: row.expires_at,
    createdAt,
  };
}

export function outboxAdminRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;

  async function sendAgain(id?: string): Promise<{ data: { replayed: number } }> {
    const replayed = await replay(db, now(), id);
    if (id && !replayed) throw new Refusal('notFound');
    outbox.wake();
    return { data: { replayed } };
  }

  return [
    answer(outboxCalls.list, async ({ query: { state, channel, to, ...page } }) => {
      let messages = db.selectFrom('outbox').selectAll().orderBy('created_at', 'desc').orderBy('id', 'desc');
      if (state) messages = messages.where('state', '=', state);
      if (channel) messages = messages.where('channel', '=', channel);
      if (to)
        messages = messages.where('channel', to === 'mail' ? 'in' : 'not in', Object.values(MAIL_CHANNELS));
      return pageOf(messages, page, present);
    }),

    answer(outboxCalls.warnings, async () => ({ data: await outboxWarnings(services) })),

    answer(outboxCalls.replayAll, () => sendAgain()),
    answer(outboxCalls.replay, ({ params }) => sendAgain(params.id)),
  ];
}
