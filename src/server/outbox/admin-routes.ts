import { Hono } from 'hono';
import * as v from 'valibot';
import type { OutboxMessage } from '#src/contracts/outbox.ts';
import { line } from '#src/contracts/fields.ts';
import { MAIL_CHANNELS } from '#src/contracts/mail.ts';
import { pageOf } from '../db/page.ts';
import type { ServerEnv } from '../http/env.ts';
import { paging, readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { countOlderLeads, sendOlderLeads } from './older-leads.ts';
import type { Services } from '../services.ts';
import { replay } from './queue.ts';
import { recipientOf } from './recipient.ts';
import { OUTBOX_STATES, type OutboxRow } from './tables.ts';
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

export function outboxAdminRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, outbox } = services;
  return new Hono<ServerEnv>()
    .get('/outbox', async (context) => {
      const { state, channel, to, ...page } = readQuery(context, {
        ...paging,
        state: v.optional(v.picklist(OUTBOX_STATES)),
        channel: line(60),
        to: v.optional(v.picklist(['mail', 'crm'])),
      });
      let messages = db.selectFrom('outbox').selectAll().orderBy('created_at', 'desc').orderBy('id', 'desc');
      if (state) messages = messages.where('state', '=', state);
      if (channel) messages = messages.where('channel', '=', channel);
      if (to)
        messages = messages.where('channel', to === 'mail' ? 'in' : 'not in', Object.values(MAIL_CHANNELS));
      return context.json(await pageOf(messages, page, present));
    })

    .get('/outbox/warnings', async (context) => context.json({ data: await outboxWarnings(services) }))

    .get('/outbox/older-leads', async (context) =>
      context.json({ data: { count: await countOlderLeads(db, context.var.country) } }),
    )
    .post('/outbox/older-leads', async (context) => {
      const queued = await sendOlderLeads(db, context.var.country, now());
      outbox.wake();
      return context.json({ data: { queued } });
    })

    .on('POST', ['/outbox/replay', '/outbox/:id/replay'], async (context) => {
      const id: string | undefined = context.req.param('id');
      const replayed = await replay(db, now(), id);
      if (id && !replayed) throw new Refusal('notFound');
      outbox.wake();
      return context.json({ data: { replayed } });
    });
}
