import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { emailShapeField } from '#src/contracts/fields.ts';
import type { ServerEnv } from '../http/env.ts';
import { readJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { HOLDERS } from './holders.ts';
import { pseudonymOf } from './pseudonym.ts';

/** Sent in a body, because an address in a path would end up in proxies' logs. */
async function emailOf(context: Context<ServerEnv>): Promise<string> {
  const { email } = await readJson(context, v.object({ email: emailShapeField }));
  context.set('auditTarget', pseudonymOf(email));
  return email;
}

export function peopleAdminRoutes(services: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>()
    .post('/people/export', async (context) => {
      const email = await emailOf(context);
      const data: Record<string, object[]> = {};
      for (const [kind, holder] of Object.entries(HOLDERS)) data[kind] = await holder.find(services, email);
      return context.json({ data });
    })

    .post('/people/erase', async (context) => {
      const email = await emailOf(context);
      for (const holder of Object.values(HOLDERS)) await holder.erase(services, email);
      return context.body(null, 204);
    });
}
