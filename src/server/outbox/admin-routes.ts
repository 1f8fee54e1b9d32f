import { Hono } from 'hono';
import * as v from 'valibot';
import { OUTBOX_STATES } from '../db/tables.ts';
import type { ServerEnv } from '../http/env.ts';
import { paging, readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { replay } from './queue.ts';

export function outboxAdminRoutes({ db, now, outbox }: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>()
    .get('/outbox', async (context) => {
      const { state, limit, offset } = readQuery(context, {
        ...paging,
        state: v.optional(v.picklist(OUTBOX_STATES)),
      });
      const matching = db.selectFrom('outbox').where('state', 'in', state ? [state] : OUTBOX_STATES);
      const data = await matching
        .select([
          'id',
          'channel',
          'state',
          'attempts',
          'last_error as lastError',
          'due_at as dueAt',
          'created_at as createdAt',
        ])
        .orderBy('created_at', 'desc')
        .orderBy('id')
        .limit(limit)
        .offset(offset)
        .execute();
      const { total } = await matching
        .select((row) => row.fn.countAll().as('total'))
        .executeTakeFirstOrThrow();
      return context.json({ data, meta: { total: Number(total), limit, offset } });
    })

    .on('POST', ['/outbox/replay', '/outbox/:id/replay'], async (context) => {
      const id: string | undefined = context.req.param('id');
      const replayed = await replay(db, now(), id);
      if (id && !replayed) throw new Refusal('notFound');
      outbox.wake();
      return context.json({ data: { replayed } });
    });
}
