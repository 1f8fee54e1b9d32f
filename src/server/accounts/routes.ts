import { endSession, getCourses, getTags, getUser, refreshTokens } from '#src/contracts/account-calls.ts';
import { answer, type Answer } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { coursesOwnedBy } from './courses.ts';
import { forgetRefreshToken, handOver, refreshTokenOf, sessionIdOfBrowser } from './credentials.ts';
import { tagsOf } from './enrolments.ts';
import { closeSession, rotateSession } from './sessions.ts';

/** The built-in learning platform's sessions. */
export function accountRoutes(services: Services): Answer[] {
  const { db, now } = services;

  return [
    answer(refreshTokens, async ({ context }) => {
      const session = await rotateSession(db, refreshTokenOf(context), now());
      if (session) return { token: await handOver(context, services, session) };
      forgetRefreshToken(context);
      throw new Refusal('unauthorised');
    }),

    answer(endSession, async ({ context }) => {
      const sessionId = await sessionIdOfBrowser(context, services);
      forgetRefreshToken(context);
      if (!sessionId) throw new Refusal('unauthorised');
      await closeSession(db, sessionId);
    }),

    answer(getUser, ({ user: { email, name, phone } }) => ({ email, name, profile: { phone } })),
    answer(getTags, ({ user }) => tagsOf(db, user)),
    answer(getCourses, async ({ country, user }) => ({
      data: await coursesOwnedBy(services, country, user),
    })),
  ];
}
