import type { Hono } from 'hono';
import type { RecordKind } from '#src/contracts/people.ts';
import type { Answer } from './http/answer.ts';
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
  /** Its answers to the calls that src/contracts declares. */
  calls?: ((services: Services) => Answer[])[];
  /** What is not a call of our own, such as a page or a provider's webhook, with whole paths. */
  routes?: (services: Services) => Hono<ServerEnv>;
  /** Adds its periodic work to `services.jobs`. */
  schedule?: (services: Services) => void;
  /** The kinds of link that its mail makes as it is sent. */
  mailLinks?: MailLink[];
  /** In the order of erasure. */
  personalData?: Partial<Record<RecordKind, PersonalData>>;
}
