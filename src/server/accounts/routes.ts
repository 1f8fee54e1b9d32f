import { Hono } from 'hono';
import * as v from 'valibot';
import { LMS_PATHS, type RefreshReply, type User } from '#src/contracts/accounts.ts';
import { line } from '#src/contracts/fields.ts';
import { isAttending } from '../events/subscription.ts';
import { refuseOtherSites } from '../http/cors.ts';
import type { ServerEnv } from '../http/env.ts';
import { readQuery, wholeNumber } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { bearerToken } from '../http/token.ts';
import type { Services } from '../services.ts';
import { forgetRefreshToken, handOver, refreshTokenOf, signedInUser } from './credentials.ts';
import { entryRoutes } from './entry-routes.ts';
import { closeSession, rotateSession } from './sessions.ts';
import { productsOf, productsOwnedBy } from './users.ts';

/** The built-in learning platform, mounted at /api/lms. */
export function accountRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, accessTokens, workspace } = services;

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
      // The cookie also ends a session whose access token has already expired.
      const sessionId =
        (await accessTokens.sessionIdOf(bearerToken(context))) ??
        (await rotateSession(db, refreshTokenOf(context), now()))?.id;
      forgetRefreshToken(context);
      if (!sessionId) throw new Refusal('unauthorised');
      await closeSession(db, sessionId);
      return context.body(null, 204);
    })

    .get(LMS_PATHS.info, async (context) => {
      const { email, name, phone } = await signedInUser(context, services);
      return context.json<User>({ email, name, profile: { phone } });
    })

    .get(LMS_PATHS.tags, async (context) => {
      const { id } = await signedInUser(context, services);
      const rows = await db
        .selectFrom('user_tags')
        .select('tag')
        .where('user_id', '=', id)
        .orderBy('tag')
        .execute();
      return context.json(rows.map(({ tag }) => tag));
    })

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
      const owned = await productsOwnedBy(db, user.id);
      // With nothing named, the question is whether they are a student at all.
      const isMine =
        (asked.length ? asked.some((product) => owned.has(product)) : owned.size > 0) ||
        (webinarSlug !== '' && (await isAttending(services, context.var.country, user, webinarSlug)));
      return context.json({ isMine });
    });
}
