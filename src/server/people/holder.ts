import type { Services } from '../services.ts';

/** One kind of record about a person, who is known by e-mail address. */
export interface Holder {
  /** What the person may be given: no password hash, and no link that opens their account. */
  find: (services: Services, email: string) => Promise<object[]>;
  /** Safe to repeat, so an erasure that was cut short is finished by asking again. */
  erase: (services: Services, email: string) => Promise<unknown>;
}
