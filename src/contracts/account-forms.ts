/** The ways in to an account on the learning platform. */
import * as v from 'valibot';
import { CONSENT_SHOWN_FIELD } from '#src/domain/consent-record.ts';
import { LMS_BASE } from './accounts.ts';
import { call, data, json, NO_CONTENT } from './call.ts';
import { emailField, emailShapeField, line } from './fields.ts';

export const MIN_PASSWORD_LENGTH = 8;

const password = v.pipe(
  v.optional(v.string(), ''),
  v.nonEmpty('passwordRequired'),
  v.maxLength(200, 'wrongLength'),
);
export const newPassword = v.pipe(password, v.minLength(MIN_PASSWORD_LENGTH, 'passwordShort'));

/** Not the check for misspelt domains: whoever has an account must be able to reach it. */
export const loginSchema = v.object({
  email: emailShapeField,
  password,
  remember: v.optional(v.boolean(), true),
});
/** The same as a form sends it, where an unticked box is absent. */
export const loginFormSchema = v.object({
  ...loginSchema.entries,
  remember: v.pipe(
    line(10),
    v.transform((value) => value !== ''),
  ),
});
/** A script may open an account with no form, and the record then says that no consent was given. */
export const registrationSchema = v.object({
  name: line(120),
  email: emailField,
  password: newPassword,
  consent: line(10),
  [CONSENT_SHOWN_FIELD]: line(10),
});
export const restoreSchema = v.object({ email: emailShapeField });
export const linkSchema = v.object({ token: line(200) });
export const resetSchema = v.object({ ...linkSchema.entries, password: newPassword });

export interface LoginReply {
  access_token: string;
}

export const logIn = call(LMS_BASE, 'POST /auth/login', 'anyone', {
  body: loginSchema,
  reply: json<LoginReply>(),
});
export const signUp = call(LMS_BASE, 'POST /auth/register', 'anyone', {
  body: registrationSchema,
  reply: json<LoginReply>(201),
});
export const restorePassword = call(LMS_BASE, 'POST /auth/restore-password', 'anyone', {
  body: restoreSchema,
  reply: data<object>(202),
});
export const askForLoginLink = call(LMS_BASE, 'POST /auth/login-link', 'anyone', {
  body: restoreSchema,
  reply: data<object>(202),
});
export const checkLink = call(LMS_BASE, 'POST /auth/check-link', 'anyone', {
  body: linkSchema,
  reply: NO_CONTENT,
});
export const resetPassword = call(LMS_BASE, 'POST /auth/reset-password', 'anyone', {
  body: resetSchema,
  reply: json<LoginReply>(),
});
