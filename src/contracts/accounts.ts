/** What every page knows of the learning platform. Its calls are in account-calls.ts and account-forms.ts. */

export const LMS_BASE = '/api/lms';

export const SESSION_SECONDS = { remembered: 31_536_000, unremembered: 86_400 };

/** A course as its owner is told of it. */
export interface OwnedCourse {
  id: number;
  name: string;
  /** A whole address. Null while the school has set none. */
  studyUrl: string | null;
  /** Its page on this site. Null when the catalogue no longer has it. */
  pagePath: string | null;
}

export interface User {
  email: string;
  name: string;
  profile?: { phone?: string | null };
}
