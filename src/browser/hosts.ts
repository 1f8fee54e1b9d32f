/** Where a public call goes: to our own server, or to the outside service that the country uses in its place. */
import type { Call } from '#src/contracts/call.ts';
import { at } from './calls.ts';
import { settings } from './settings.ts';

export function atServer<C extends Call>(call: C): C {
  return at(settings.apiOrigin + call.base, call);
}

export function atPlatform<C extends Call>(call: C): C {
  return at(settings.lms.base, call);
}

export function atBilling<C extends Call>(call: C): C {
  return settings.outsideBilling ? at(settings.outsideBilling.base, call) : atServer(call);
}
