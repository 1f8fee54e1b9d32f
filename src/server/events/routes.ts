import { Hono } from 'hono';
import { eventApiPath, type AttendanceReply, type RegistrationReply } from '#src/contracts/events.ts';
import { signedInUser, userIfSignedIn } from '../accounts/credentials.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { attendeeByAccount, attendeeBySecret } from './attendee.ts';
import { eventFormRoutes } from './form-routes.ts';
import { occasionOf } from './occasion.ts';
import { cancel, headcountOf, standingOf } from './places.ts';
import { keepSecret } from './secrets.ts';

export function eventRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, outbox } = services;

  return new Hono<ServerEnv>()
    .route('/', eventFormRoutes(services))

    .get(eventApiPath(':slug', 'attendance'), async (context) => {
      const occasion = await occasionOf(context, services);
      const user = await userIfSignedIn(context, services);
      const own =
        (await attendeeBySecret(context, services, occasion)) ??
        (user && (await attendeeByAccount(services, occasion, user)));
      const attendee = own && { ...standingOf(own), email: own.email };
      return context.json<AttendanceReply>({
        data: { ...(await headcountOf(db, occasion, now())), attendee },
      });
    })

    .post(eventApiPath(':slug', 'cancellation'), async (context) => {
      const occasion = await occasionOf(context, services);
      const attendee = await attendeeBySecret(context, services, occasion);
      if (!attendee) throw new Refusal('unauthorised');
      await cancel(db, occasion, attendee, now());
      outbox.wake();
      return context.json<RegistrationReply>({ data: { status: 'cancelled' } });
    })

    .post(eventApiPath(':slug', 'access'), async (context) => {
      const occasion = await occasionOf(context, services);
      const user = await signedInUser(context, services);
      const attendee = await attendeeByAccount(services, occasion, user);
      if (!attendee) throw new Refusal('notFound');
      const data = {
        ...standingOf(attendee),
        secret: await keepSecret(db, attendee, { sessionId: user.sessionId }),
      };
      return context.json<RegistrationReply>({ data });
    });
}
