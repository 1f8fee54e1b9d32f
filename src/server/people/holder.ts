import type { Services } from '../services.ts';

/** One kind of record about a person, who is known by e-mail address. */
export interface Holder {
  /** What the person may be given: no password hash, token or link that acts for them. */
  find: (services: Services, email: string) => Promise<object[]>;
  /** `services.db` is the transaction of the whole erasure. */
  erase: (services: Services, email: string) => Promise<unknown>;
}
