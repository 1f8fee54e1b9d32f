import type { Hono } from 'hono';
import type { LeadFields } from '#src/contracts/leads.ts';
import type { RecordKind } from '#src/contracts/people.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Answer } from './http/answer.ts';
import type { ServerEnv } from './http/env.ts';
import type { Services } from './services.ts';

/** One kind of record about a person, who is known by e-mail address. */
export interface PersonalData {
  /** What the person may be given: no password hash, and no link that opens their account. */
  find: (services: Services, email: string, askedBy?: 'staff') => Promise<object[]>;
  /** Refuses an erasure before any of it is done. */
  check?: (services: Services, email: string) => Promise<void>;
  /** Safe to repeat, so an erasure that was cut short is finished by asking again. */
  erase: (services: Services, email: string) => Promise<unknown>;
}

/** One kind of link that is made as its mail leaves. */
export interface MailLink<Data = never> {
  /** The outbox stores it, so it never changes. */
  name: string;
  /** Runs before each attempt, and must leave earlier links good. With no address, the mail is withdrawn. */
  make: (services: Services, data: Data, messageId: string) => Promise<string | undefined>;
}

export interface StoredLead {
  id: string;
  country: CountrySettings;
  fields: LeadFields;
}

/** All that one folder adds to the server. Its tables are in its tables.ts. */
export interface Feature {
  /** Its answers to the calls that src/contracts declares. */
  calls?: ((services: Services) => Answer[])[];
  /** What is not a call of our own, such as a page or a provider's webhook, with whole paths. */
  routes?: (services: Services) => Hono<ServerEnv>;
  /** Adds its periodic work to `services.jobs`. */
  schedule?: (services: Services) => void;
  /** The kinds of link that its mail makes as it is sent. */
  mailLinks?: MailLink[];
  /** Runs once a lead form's lead is stored, and again if the form is sent again. */
  afterLead?: (services: Services, lead: StoredLead) => Promise<void>;
  /** In the order of erasure. */
  personalData?: Partial<Record<RecordKind, PersonalData>>;
}

declare module './services.ts' {
  interface Services {
    features: Feature[];
  }
}
