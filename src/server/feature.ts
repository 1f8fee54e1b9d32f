import type { Hono } from 'hono';
import type { Role } from '#src/contracts/back-office.ts';
import type { RecordKind } from '#src/contracts/people.ts';
import type { ServerEnv } from './http/env.ts';
import type { MailLink } from './mail/links.ts';
import type { Services } from './services.ts';

/** One kind of record about a person, who is known by e-mail address. */
export interface PersonalData {
  /** What the person may be given: no password hash, and no link that opens their account. */
  find: (services: Services, email: string) => Promise<object[]>;
  /** Safe to repeat, so an erasure that was cut short is finished by asking again. */
  erase: (services: Services, email: string) => Promise<unknown>;
}

/** All that one folder adds to the server. */
export interface Feature {
  /** With their whole paths. */
  routes?: (services: Services) => Hono<ServerEnv>;
  /** Mounted under /api/admin, behind the staff login. */
  adminRoutes?: (services: Services) => Hono<ServerEnv>;
  /** Who else may use those, as `GET /leads`. A route that is not named is for administrators alone. */
  grants?: Partial<Record<Role, string[]>>;
  /** Adds its periodic work to `services.jobs`. */
  schedule?: (services: Services) => void;
  /** The kinds of link that its mail makes as it is sent. */
  mailLinks?: MailLink[];
  /** In the order of erasure. */
  personalData?: Partial<Record<RecordKind, PersonalData>>;
}
