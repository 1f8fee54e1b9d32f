import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { emailShapeField } from '#src/contracts/fields.ts';
import { officePeopleMessages } from '#src/i18n/messages/office-people.ts';
import { scrubDeleted } from '../db/scrub.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { readJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { pseudonymOf } from './pseudonym.ts';

/** Sent in a body, because an address in a path would end up in proxies' logs. */
async function emailOf(context: Context<ServerEnv>): Promise<string> {
  const { email } = await readJson(context, v.object({ email: emailShapeField }));
  context.set('auditTarget', pseudonymOf(email));
  return email;
}

export function peopleAdminRoutes(services: Services): Hono<ServerEnv> {
  const kinds = services.features.flatMap(({ personalData = {} }) => Object.entries(personalData));
  return new Hono<ServerEnv>()
    .post('/people/export', async (context) => {
      const email = await emailOf(context);
      const data: Record<string, object[]> = {};
      for (const [kind, { find }] of kinds) data[kind] = await find(services, email);
      return context.json({ data });
    })

    .post('/people/erase', async (context) => {
      const email = await emailOf(context);
      for (const [, { erase }] of kinds) await erase(services, email);
      await scrubDeleted(services.db, services.workspace).catch((cause: unknown) => {
        throw new Refusal('unavailable', {
          cause,
          message: (locale) => officePeopleMessages(locale).notScrubbed,
        });
      });
      return context.body(null, 204);
    });
}
