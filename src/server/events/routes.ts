import * as v from 'valibot';
import { askIsMine } from '#src/contracts/account-calls.ts';
import {
  cancelRegistration,
  claimRegistration,
  getAttendance,
  noteArrival,
} from '#src/contracts/event-calls.ts';
import { line } from '#src/contracts/fields.ts';
import { wholeNumber } from '#src/contracts/query.ts';
import { userIfSignedIn } from '../accounts/credentials.ts';
import { productsOf, productsOwnedBy } from '../accounts/enrolments.ts';
import { answer, type Answer } from '../http/answer.ts';
import { found, Refusal } from '../http/refusal.ts';
import { readQuery } from '../http/request.ts';
import type { Services } from '../services.ts';
import { attendeeByAccount, attendeeBySecret } from './attendee.ts';
import { listingOf, listingsIn } from './listing.ts';
import { cancel, headcountOf, standingOf } from './places.ts';
import { keepSecret } from './secrets.ts';

export function eventRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;

  return [
    answer(getAttendance, async ({ context }) => {
      const listing = await listingOf(context, services);
      const user = await userIfSignedIn(context, services);
      const own =
        (await attendeeBySecret(context, services, listing)) ??
        (user && (await attendeeByAccount(services, listing, user)));
      const attendee = own && { ...standingOf(own), id: own.id, email: own.email };
      return { data: { ...(await headcountOf(db, listing, now())), attendee } };
    }),

    answer(cancelRegistration, async ({ context }) => {
      const listing = await listingOf(context, services);
      const attendee = await attendeeBySecret(context, services, listing);
      if (!attendee) throw new Refusal('unauthorised');
      await cancel(db, listing, attendee, now());
      outbox.wake();
      return { data: { status: 'cancelled' as const } };
    }),

    answer(noteArrival, async ({ context }) => {
      const listing = await listingOf(context, services);
      const attendee = await attendeeBySecret(context, services, listing);
      if (!attendee) throw new Refusal('unauthorised');
      services.presence.note(listing, attendee.id);
    }),

    answer(claimRegistration, async ({ context, user }) => {
      const listing = await listingOf(context, services);
      const attendee = found(await attendeeByAccount(services, listing, user));
      const secret = await keepSecret(db, attendee, { sessionId: user.sessionId });
      return { data: { ...standingOf(attendee), secret } };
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
      const events = webinarSlug ? await listingsIn(country, services) : [];
      const listing = events.find(({ event }) => event.slug === webinarSlug);
      const attendee = listing && (await attendeeByAccount(services, listing, user));
      return { isMine: attendee?.status === 'registered' };
    }),
  ];
}
