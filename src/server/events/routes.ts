import { Hono } from 'hono';
import { eventApiPath, type AttendanceReply, type RegistrationReply } from '#src/contracts/events.ts';
import { signedInUser } from '../accounts/credentials.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { holderOfSecret, issueSecret } from './attendee.ts';
import { eventFormRoutes } from './form-routes.ts';
import { occasionOf } from './occasion.ts';
import { attendeesOf, cancel, headcountOf } from './places.ts';

export function eventRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, outbox } = services;

  return new Hono<ServerEnv>()
    .route('/', eventFormRoutes(services))

    .get(eventApiPath(':slug', 'attendance'), async (context) => {
      const occasion = await occasionOf(context, services);
      const holder = await holderOfSecret(context, services, occasion.event);
      const attendee = holder && { status: holder.status, email: holder.email };
      return context.json<AttendanceReply>({ data: { ...(await headcountOf(db, occasion)), attendee } });
    })

    .post(eventApiPath(':slug', 'cancellation'), async (context) => {
      const occasion = await occasionOf(context, services);
      const holder = await holderOfSecret(context, services, occasion.event);
      if (!holder) throw new Refusal('unauthorised');
      await cancel(db, occasion, holder, now());
      outbox.wake();
      return context.json<RegistrationReply>({ data: { status: 'cancelled' } });
    })

    .post(eventApiPath(':slug', 'access'), async (context) => {
      const occasion = await occasionOf(context, services);
      const { id, email } = await signedInUser(context, services);
      // The address alone proves nothing: anyone can open an account in another's.
      const attendee = await attendeesOf(db, occasion)
        .selectAll()
        .where((row) => row.and({ email, user_id: id }))
        .executeTakeFirstOrThrow(() => new Refusal('notFound'));
      const data = { status: attendee.status, secret: await issueSecret(db, attendee) };
      return context.json<RegistrationReply>({ data });
    });
}
