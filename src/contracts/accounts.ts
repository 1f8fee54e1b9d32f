/** What every page knows of the learning platform. Its calls are in account-calls.ts and account-forms.ts. */

export const LMS_BASE = '/api/lms';

export const SESSION_SECONDS = { remembered: 31_536_000, unremembered: 86_400 };

export interface User {
  email: string;
  name: string;
  profile?: { phone?: string | null };
}
