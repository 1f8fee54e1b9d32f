/** All that the features hold about someone. They reach only their own address, and staff any merged with it too. */
import type { PersonalData } from '../feature.ts';
import type { Services } from '../services.ts';
import { addressesOf } from './addresses.ts';

function kindsIn({ features }: Services): [string, PersonalData][] {
  return features.flatMap(({ personalData = {} }) => Object.entries(personalData));
}

/** The given address is first. */
async function reachOf({ db }: Services, email: string, askedBy?: 'staff'): Promise<string[]> {
  return askedBy ? [...new Set([email, ...(await addressesOf(db, email))])] : [email];
}

export async function recordsOf(
  services: Services,
  email: string,
  askedBy?: 'staff',
): Promise<Record<string, object[]>> {
  const records: Record<string, object[]> = {};
  for (const address of await reachOf(services, email, askedBy))
    for (const [kind, { find }] of kindsIn(services))
      records[kind] = (records[kind] ?? []).concat(await find(services, address, askedBy));
  return records;
}

/** The given address goes last, and its account last of all, so that an erasure that is cut short can be asked for again. */
export async function eraseRecords(services: Services, email: string, askedBy?: 'staff'): Promise<void> {
  const kinds = kindsIn(services).toSorted(([a], [b]) => Number(a === 'accounts') - Number(b === 'accounts'));
  const addresses = (await reachOf(services, email, askedBy)).reverse();
  for (const address of addresses) for (const [, { check }] of kinds) await check?.(services, address);
  for (const address of addresses) for (const [, { erase }] of kinds) await erase(services, address);
}
