/** Each follow-up's subject and text: the school's own, or else ours. */
import type { Wording } from '#src/contracts/follow-ups.ts';
import type { Locale } from '#src/domain/countries.ts';
import type { FollowUpKind } from '#src/domain/follow-ups.ts';
import { placeholdersIn } from '#src/domain/placeholders.ts';
import { followUpMailMessages, placeholderNames } from '#src/i18n/messages/follow-up-mail.ts';
import type { Database } from '../db/tables.ts';

export type Placeholder = keyof ReturnType<typeof placeholderNames>;

const OF_A_PAYMENT: Placeholder[] = ['course', 'amount', 'deadline'];
/** An abandoned checkout has no amount: its link prices it anew. */
const OWN_PLACEHOLDERS: Record<FollowUpKind, Placeholder[]> = {
  abandoned: ['course'],
  slip: [...OF_A_PAYMENT, 'method'],
  due: [...OF_A_PAYMENT, 'instalment'],
  late: [...OF_A_PAYMENT, 'instalment'],
  came: ['event'],
  missed: ['event'],
};

const placeholdersOf = (kind: FollowUpKind): Placeholder[] => ['name', ...OWN_PLACEHOLDERS[kind], 'school'];

export function typedPlaceholders(kind: FollowUpKind, locale: Locale): string[] {
  return placeholdersOf(kind).map((each) => `{${placeholderNames(locale)[each]}}`);
}

/** The first that this mail does not have, as it was typed. */
export function unknownPlaceholder(kind: FollowUpKind, text: string): string | undefined {
  const known: string[] = placeholdersOf(kind);
  return placeholdersIn(text).find(({ name }) => !known.includes(name))?.typed;
}

export function defaultWording(kind: FollowUpKind, locale: Locale): Wording {
  const t = followUpMailMessages(locale);
  return { subject: t[`${kind}Subject`], text: t[`${kind}Text`] };
}

export async function wordingOf(
  db: Database,
  kind: FollowUpKind,
  locale: Locale,
): Promise<Wording & { isEdited: boolean }> {
  const own = await db
    .selectFrom('follow_up_texts')
    .select(['subject', 'text'])
    .where((row) => row.and({ kind, locale }))
    .executeTakeFirst();
  return { ...(own ?? defaultWording(kind, locale)), isEdited: own !== undefined };
}
