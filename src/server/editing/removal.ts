/** Deleting an entry, which first leaves the entries that refer to it. */
import { titleOf } from '#src/content/editing/outline.ts';
import { mayReferTo, obstacleTo, referenceTo, withoutReferences } from '#src/content/editing/references.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { Problem } from '#src/content/problems.ts';
import type { Referrer } from '#src/contracts/content.ts';
import type { Locale } from '#src/domain/countries.ts';
import { outlineMessages } from '#src/i18n/messages/office-content.ts';
import { found, Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { changeDraft, collectionsFor, dropDraft, findDraft, opened, type EntryName } from './drafts.ts';
import { linkTo } from './listed.ts';
import { findSummary, idOf, summariesOf, turnTaker, type Summary } from './summaries.ts';

const NAMED_IN_REFUSAL = 5;

interface Use extends EntryName {
  summary: Summary;
  obstacle: Referrer['obstacle'];
}

async function usesOf(
  { db }: Services,
  copy: WorkingCopy,
  name: EntryName,
): Promise<{ references: string[]; uses: Use[] }> {
  const [target, id] = [name.collection.name, idOf(found(await findSummary(db, copy, name)))];
  const references = [
    referenceTo({ collection: target }, name.key),
    referenceTo({ collection: target, isById: true }, id),
  ];
  const takeTurn = turnTaker();

  const uses: Use[] = [];
  for (const collection of collectionsFor('editor').filter((each) => mayReferTo(each, target))) {
    // What a broken file refers to is found when it is mended and published.
    const summaries = await summariesOf(db, copy, collection).catch((error: unknown) => {
      if (error instanceof Problem) return [];
      throw error;
    });
    for (const summary of summaries.filter((each) =>
      references.some((one) => each.references.includes(one)),
    )) {
      const user = { collection, key: summary.key };
      if (summary.state === 'removal' || (collection === name.collection && user.key === name.key)) continue;
      await takeTurn();
      const entry = opened(copy, user, await findDraft(db, user));
      if (entry)
        uses.push({ ...user, summary, obstacle: obstacleTo(copy, user, entry.versions, references) });
    }
  }
  return { references, uses };
}

export async function referrersOf(
  services: Services,
  copy: WorkingCopy,
  name: EntryName,
  locale: Locale,
): Promise<Referrer[]> {
  const { uses } = await usesOf(services, copy, name);
  return uses.map(({ collection, summary, obstacle }) => ({
    ...linkTo(collection, summary, locale),
    obstacle,
  }));
}

export async function markForRemoval(
  services: Services,
  copy: WorkingCopy,
  name: EntryName,
  actor: string,
): Promise<void> {
  const { references, uses } = await usesOf(services, copy, name);
  const needing = uses.filter(({ obstacle }) => obstacle);
  if (needing.length) {
    const titles = (locale: Locale): string[] =>
      needing.map(({ collection, summary }, index) =>
        index < NAMED_IN_REFUSAL ? titleOf(collection, summary.brief, locale) : '…',
      );
    throw new Refusal('conflict', {
      message: (locale) =>
        outlineMessages(locale).stillNeeded(
          titles(locale)
            .slice(0, NAMED_IN_REFUSAL + 1)
            .join(', '),
        ),
    });
  }

  // The entry goes last, so that a request that was cut short is finished by asking again.
  const takeTurn = turnTaker();
  for (const use of uses) {
    await takeTurn();
    await changeDraft(services, copy, use, actor, (current) => ({
      ...found(current),
      versions: withoutReferences(use.collection, found(current).versions, references),
    }));
  }
  if (opened(copy, name))
    await changeDraft(services, copy, name, actor, (current) => ({
      ...found(current),
      clashes: [],
      isRemoval: true,
    }));
  else await dropDraft(services.db, name);
}
