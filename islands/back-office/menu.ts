import type { MenuGroup, ScreenId } from '#src/i18n/messages/office.ts';

/** A member starts on the first of these that their role allows. */
const GROUPS: [MenuGroup, ScreenId[]][] = [
  ['selling', ['overview', 'today', 'contacts', 'leads', 'orders', 'loans', 'consultants']],
  ['marketing', ['campaigns', 'events', 'codes', 'follow-ups']],
  ['site', ['content', 'library', 'publishing', 'experiments']],
  ['school', ['students', 'outbox', 'people', 'guide', 'staff', 'audit']],
];

/** In the menu's order. A screen that no group names comes at the end of the last. */
export function inGroups<Screen extends { id: ScreenId }>(screens: Screen[]): [MenuGroup, Screen[]][] {
  const named = GROUPS.flatMap(([, ids]) => ids);
  const placeOf = ({ id }: Screen): number => (named.includes(id) ? named.indexOf(id) : named.length);
  const ordered = screens.toSorted((one, other) => placeOf(one) - placeOf(other));
  return GROUPS.map(([group, ids], index): [MenuGroup, Screen[]] => [
    group,
    ordered.filter(({ id }) => ids.includes(id) || (index === GROUPS.length - 1 && !named.includes(id))),
  ]).filter(([, own]) => own.length);
}
