/** The learning platform's calls, relative to its base. All bodies are JSON. */
import * as v from 'valibot';
import { emailField, emailShapeField, line } from './fields.ts';

export const LMS_BASE = '/api/lms';

export const LMS_PATHS = {
  login: '/auth/login',
  register: '/auth/register',
  restore: '/auth/restore-password',
  reset: '/auth/reset-password',
  refresh: '/auth/refresh-tokens',
  logout: '/auth/logout',
  info: '/auth/info',
  tags: '/users/self/tags',
  isMine: '/subscriptions/is-mine',
} as const;

export const SESSION_SECONDS = { remembered: 31_536_000, unremembered: 86_400 };
export const MIN_PASSWORD_LENGTH = 8;

const password = v.pipe(
  v.optional(v.string(), ''),
  v.nonEmpty('passwordRequired'),
  v.maxLength(200, 'wrongLength'),
);
const newPassword = v.pipe(password, v.minLength(MIN_PASSWORD_LENGTH, 'passwordShort'));

/** Not the check for misspelt domains: whoever has an account must be able to reach it. */
export const loginSchema = v.object({
  email: emailShapeField,
  password,
  remember: v.optional(v.union([v.boolean(), v.literal('on')])),
});
export const registrationSchema = v.object({ name: line(120), email: emailField, password: newPassword });
export const restoreSchema = v.object({ email: emailShapeField });
export const resetSchema = v.object({ token: line(200), password: newPassword });

export interface LoginReply {
  access_token: string;
}

export interface RefreshReply {
  token: string;
}

export interface User {
  email: string;
  name: string;
  profile?: { phone?: string | null };
}
