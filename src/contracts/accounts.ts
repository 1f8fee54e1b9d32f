/** The learning platform's calls, relative to its base. All bodies are JSON. */

export const LMS_BASE = '/api/lms';

export const LMS_PATHS = {
  login: '/auth/login',
  register: '/auth/register',
  restore: '/auth/restore-password',
  checkLink: '/auth/check-link',
  reset: '/auth/reset-password',
  refresh: '/auth/refresh-tokens',
  logout: '/auth/logout',
  info: '/auth/info',
  tags: '/users/self/tags',
  isMine: '/subscriptions/is-mine',
} as const;

export const SESSION_SECONDS = { remembered: 31_536_000, unremembered: 86_400 };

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
