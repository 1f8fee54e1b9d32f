/** All that the features hold about one address, for staff and for the person alike. */
import type { PersonalData } from '../feature.ts';
import type { Services } from '../services.ts';

function kindsIn({ features }: Services): [string, PersonalData][] {
  return features.flatMap(({ personalData = {} }) => Object.entries(personalData));
}

export async function recordsOf(services: Services, email: string): Promise<Record<string, object[]>> {
  const records: Record<string, object[]> = {};
  for (const [kind, { find }] of kindsIn(services)) records[kind] = await find(services, email);
  return records;
}

/** The account goes last, so that its owner can ask again if the erasure is cut short. */
export async function eraseRecords(services: Services, email: string): Promise<void> {
  const kinds = kindsIn(services).toSorted(([a], [b]) => Number(a === 'accounts') - Number(b === 'accounts'));
  for (const [, { erase }] of kinds) await erase(services, email);
}
