import { Hono } from 'hono';
import * as v from 'valibot';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey, readJson } from '../http/request.ts';
import { requireToken } from '../http/token.ts';
import type { Services } from '../services.ts';
import { findPublish, requestPublish } from './requests.ts';

const rebuildRequest = v.object(
  { country: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(COUNTRY_CODES)) },
  'required',
);

/** A CMS's webhook, mounted at /api/rebuild. It cannot override a check. */
export function rebuildRoutes(services: Services): Hono<ServerEnv> {
  const { workspace, db, publisher } = services;
  return new Hono<ServerEnv>()
    .use(requireToken(workspace.environment.REBUILD_TOKEN))
    .post('/', async (context) => {
      const { country } = await readJson(context, rebuildRequest);
      const { id } = await requestPublish(services, {
        country,
        requestedBy: 'webhook',
        idempotencyKey: idempotencyKey(context),
      });
      publisher.wake();
      return context.json({ data: { id } }, 202);
    })
    .get('/:id', async (context) => {
      const publish = await findPublish(db, context.req.param('id'));
      if (!publish) throw new Refusal('notFound');
      return context.json({ data: { status: publish.status } });
    });
}
