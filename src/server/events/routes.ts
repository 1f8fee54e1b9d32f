import * as v from 'valibot';
import { askIsMine } from '#src/contracts/account-calls.ts';
import { cancelRegistration, claimRegistration, getAttendance } from '#src/contracts/event-calls.ts';
import { line } from '#src/contracts/fields.ts';
import { wholeNumber } from '#src/contracts/query.ts';
import { userIfSignedIn } from '../accounts/credentials.ts';
import { productsOf, productsOwnedBy } from '../accounts/enrolments.ts';
import { answer, type Answer } from '../http/answer.ts';
import { readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { attendeeByAccount, attendeeBySecret } from './attendee.ts';
import { occasionOf, occasionsIn } from './occasion.ts';
import { cancel, headcountOf, standingOf } from './places.ts';
import { keepSecret } from './secrets.ts';

export function eventRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;

  return [
    answer(getAttendance, async ({ context }) => {
      const occasion = await occasionOf(context, services);
      const user = await userIfSignedIn(context, services);
      const own =
        (await attendeeBySecret(context, services, occasion)) ??
        (user && (await attendeeByAccount(services, occasion, user)));
      const attendee = own && { ...standingOf(own), email: own.email };
      return { data: { ...(await headcountOf(db, occasion, now())), attendee } };
    }),

    answer(cancelRegistration, async ({ context }) => {
      const occasion = await occasionOf(context, services);
      const attendee = await attendeeBySecret(context, services, occasion);
      if (!attendee) throw new Refusal('unauthorised');
      await cancel(db, occasion, attendee, now());
      outbox.wake();
      return { data: { status: 'cancelled' as const } };
    }),

    answer(claimRegistration, async ({ context, user }) => {
      const occasion = await occasionOf(context, services);
      const attendee = await attendeeByAccount(services, occasion, user);
      if (!attendee) throw new Refusal('notFound');
      const data = {
        ...standingOf(attendee),
        secret: await keepSecret(db, attendee, { sessionId: user.sessionId }),
      };
      return { data };
    }),

    // The platform's call, answered here because a place at an event counts as an enrolment does.
    answer(askIsMine, async ({ context, country, user }) => {
      const { courseId, webinarSlug } = readQuery(context, {
        courseId: v.optional(wholeNumber),
        webinarSlug: line(120),
      });
      const asked = productsOf({
        courseIds: courseId ? [courseId] : [],
        webinarSlugs: webinarSlug ? [webinarSlug] : [],
      });
      const owned = await productsOwnedBy(db, user);
      if (asked.length ? asked.some((product) => owned.has(product)) : owned.size) return { isMine: true };
      const events = webinarSlug ? await occasionsIn(country, services) : [];
      const occasion = events.find(({ event }) => event.slug === webinarSlug);
      const attendee = occasion && (await attendeeByAccount(services, occasion, user));
      return { isMine: attendee?.status === 'registered' };
    }),
  ];
}
