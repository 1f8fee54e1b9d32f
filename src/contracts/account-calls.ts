/** The learning platform's calls that a page makes without a form, and so without valibot. */
import { LMS_BASE, type OwnedCourse, type User } from './accounts.ts';
import { call, data, json, NO_CONTENT, unchecked } from './call.ts';

export const refreshTokens = call(LMS_BASE, 'POST /auth/refresh-tokens', 'anyone', {
  reply: json<{ token: string }>(),
});
/** `next` is where the link leads: a course's study address, or the student's own page. */
export const logInByLink = call(LMS_BASE, 'POST /auth/use-link', 'anyone', {
  body: unchecked<{ token: string }>(),
  reply: json<{ access_token: string; next: string }>(),
});
export const endSession = call(LMS_BASE, 'POST /auth/logout', 'anyone', { reply: NO_CONTENT });
export const getUser = call(LMS_BASE, 'GET /auth/info', 'account', { reply: json<User>() });
export const getTags = call(LMS_BASE, 'GET /users/self/tags', 'account', { reply: json<unknown>() });
export const getCourses = call(LMS_BASE, 'GET /users/self/courses', 'account', {
  reply: data<OwnedCourse[]>(),
});
/** For a free course. An address that is not proven is mailed a link instead, and `data` is null. */
export const startCourse = call(LMS_BASE, 'POST /users/self/courses/:id', 'account', {
  reply: data<OwnedCourse | null>(),
});

/** With nothing named, the question is whether they are a student at all. */
export const askIsMine = call(LMS_BASE, 'GET /subscriptions/is-mine', 'account', {
  query: unchecked<{ courseId?: number; webinarSlug?: string }>(),
  reply: json<{ isMine: boolean }>(),
});
