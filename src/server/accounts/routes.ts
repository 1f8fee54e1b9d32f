import { Hono } from 'hono';
import * as v from 'valibot';
import { LMS_PATHS, type RefreshReply, type User } from '#src/contracts/accounts.ts';
import { line } from '#src/contracts/fields.ts';
import { wholeNumber } from '#src/contracts/query.ts';
import { isAttending } from '../events/subscription.ts';
import { refuseOtherSites } from '../http/cors.ts';
import type { ServerEnv } from '../http/env.ts';
import { readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import {
  forgetRefreshToken,
  handOver,
  refreshTokenOf,
  sessionIdOfBrowser,
  signedInUser,
} from './credentials.ts';
import { productsOf, productsOwnedBy, tagsOf } from './enrolments.ts';
import { entryRoutes } from './entry-routes.ts';
import { closeSession, rotateSession } from './sessions.ts';

/** The built-in learning platform, mounted at /api/lms. */
export function accountRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, workspace } = services;

  return new Hono<ServerEnv>()
    .post('/*', refuseOtherSites(workspace.countries))
    .route('/', entryRoutes(services))

    .post(LMS_PATHS.refresh, async (context) => {
      const session = await rotateSession(db, refreshTokenOf(context), now());
      if (session) return context.json<RefreshReply>({ token: await handOver(context, services, session) });
      forgetRefreshToken(context);
      throw new Refusal('unauthorised');
    })

    .post(LMS_PATHS.logout, async (context) => {
      const sessionId = await sessionIdOfBrowser(context, services);
      forgetRefreshToken(context);
      if (!sessionId) throw new Refusal('unauthorised');
      await closeSession(db, sessionId);
      return context.body(null, 204);
    })

    .get(LMS_PATHS.info, async (context) => {
      const { email, name, phone } = await signedInUser(context, services);
      return context.json<User>({ email, name, profile: { phone } });
    })

    .get(LMS_PATHS.tags, async (context) =>
      context.json(await tagsOf(db, await signedInUser(context, services))),
    )

    .get(LMS_PATHS.isMine, async (context) => {
      const user = await signedInUser(context, services);
      const { courseId, webinarSlug } = readQuery(context, {
        courseId: v.optional(wholeNumber),
        webinarSlug: line(120),
      });
      const asked = productsOf({
        courseIds: courseId ? [courseId] : [],
        webinarSlugs: webinarSlug ? [webinarSlug] : [],
      });
      const owned = await productsOwnedBy(db, user);
      // With nothing named, the question is whether they are a student at all.
      const isMine =
        (asked.length ? asked.some((product) => owned.has(product)) : owned.size > 0) ||
        (webinarSlug !== '' && (await isAttending(services, context.var.country, user, webinarSlug)));
      return context.json({ isMine });
    });
}
