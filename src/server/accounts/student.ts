import type { Context } from 'hono';
import ky, { isHTTPError } from 'ky';
import pMap from 'p-map';
import { z } from 'zod';
import { askIsMine, getUser } from '#src/contracts/account-calls.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { bearerToken } from '../http/token.ts';
import type { Services } from '../services.ts';
import { signedInUser } from './credentials.ts';
import { productsOf, productsOwnedBy } from './enrolments.ts';

export interface Student {
  name: string;
  email: string;
  /** Empty when the account has none. */
  phone: string;
  /** Whether the address is known to be theirs. An outside platform does not say. */
  isProven: boolean;
  /** Which of these courses they are enrolled in. */
  owned: (courseIds: number[]) => Promise<number[]>;
}

const userReply = z.object({
  name: z.string(),
  email: z.string().transform(normaliseEmail),
  profile: z.object({ phone: z.string().nullish() }).nullish(),
});

async function outsideStudent(base: string, token: string): Promise<Student> {
  const get = (path: string): Promise<unknown> =>
    ky
      .get(base.replace(/\/$/, '') + path, { headers: { Authorization: `Bearer ${token}` } })
      .json()
      .catch((error: unknown) => {
        throw isHTTPError(error) && error.response.status === 401 ? new Refusal('unauthorised') : error;
      });
  const ifOwned = async (id: number): Promise<number[]> =>
    z.object({ isMine: z.boolean() }).parse(await get(`${askIsMine.path}?courseId=${id}`)).isMine ? [id] : [];

  const { name, email, profile } = userReply.parse(await get(getUser.path));
  return {
    name,
    email,
    phone: profile?.phone ?? '',
    isProven: false,
    owned: async (ids) => (await pMap(ids, ifOwned, { concurrency: 8 })).flat(),
  };
}

/** Who the bearer token belongs to, on whichever learning platform the country uses. */
export async function studentOf(context: Context<ServerEnv>, services: Services): Promise<Student> {
  const { lms } = context.var.country.api;
  if (lms) return outsideStudent(lms, bearerToken(context));

  const user = await signedInUser(context, services);
  const { name, email, phone, isProven } = user;
  const owned = async (courseIds: number[]): Promise<number[]> => {
    const products = await productsOwnedBy(services.db, user);
    return courseIds.filter((courseId) =>
      productsOf({ courseIds: [courseId] }).every((one) => products.has(one)),
    );
  };
  return { name, email, phone: phone ?? '', isProven, owned };
}

declare module 'hono' {
  interface ContextVariableMap {
    /** On a call that is for a `student`. */
    student: Student;
  }
}
