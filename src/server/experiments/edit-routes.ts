/** Beginning and ending a test. Both only make drafts. */
import type { Collection } from '#src/content/collection.ts';
import { pages } from '#src/content/collections/page.ts';
import { tested, variants } from '#src/content/collections/variant.ts';
import { titleOf } from '#src/content/editing/outline.ts';
import { entryKeys } from '#src/content/editing/read-versions.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { experimentCalls } from '#src/contracts/experiments.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { GOALS, letterAt, type Goal } from '#src/domain/experiments.ts';
import { firstText } from '#src/domain/outline.ts';
import { asText, type TypedGroup, type Versions } from '#src/domain/versions.ts';
import { experimentMessages } from '#src/i18n/messages/office-experiments.ts';
import type { Experiment } from '#src/routing/manifest.ts';
import { codesOf } from '#src/settings/countries.ts';
import type { Database } from '../db/tables.ts';
import { createEntry } from '../editing/create.ts';
import { entryNamed, explainingFiles } from '../editing/draft-routes.ts';
import { changeDraft, findDraft, opened, workingCopyOf, type EntryName } from '../editing/drafts.ts';
import { markForRemoval } from '../editing/removal.ts';
import { countriesOf, summariesOf } from '../editing/summaries.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { found, Refusal } from '../http/refusal.ts';
import { idempotencyKey, replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import { STORE_JOB } from './experiments.ts';

function picked(version: TypedGroup | undefined, names: string[]): TypedGroup {
  return Object.fromEntries(names.map((name) => [name, version?.[name]]));
}

/** A release has keys in lower case. Undefined once the file has gone. */
export function filed(copy: WorkingCopy, collection: Collection, wanted: string): EntryName | undefined {
  const key = [...entryKeys(copy, collection)].find((each) => each.toLowerCase() === wanted);
  return key ? { collection, key } : undefined;
}

/** The goal of each variant that a page has, drafts included. */
async function goalsOf(db: Database, copy: WorkingCopy, page: string): Promise<Goal[]> {
  const goals: Goal[] = [];
  for (const { key, references, state } of await summariesOf(db, copy, variants)) {
    if (state === 'removal' || !references.includes(`pages/${page.toLowerCase()}`)) continue;
    const name = { collection: variants, key };
    const typed = firstText(opened(copy, name, await findDraft(db, name))?.versions ?? {}, 'goal');
    goals.push(GOALS.find((goal) => goal === typed) ?? 'leads');
  }
  return goals;
}

export function editRoutes(services: Services): Answer[] {
  const { db, workspace, jobs, experiments } = services;
  const running = (): Experiment[] => codesOf(workspace).flatMap((code) => experiments.runningIn(code));

  /** Gives the page what `source` has published, in the countries that show `source`. */
  async function takeOver(
    copy: WorkingCopy,
    page: EntryName,
    source: EntryName,
    actor: string,
  ): Promise<void> {
    const { versions: kept } = found(opened(copy, source));
    const { countries } = countriesOf(copy, source.collection, kept);
    await changeDraft(services, copy, page, actor, (current) => {
      const entry = found(current);
      const versions = Object.entries(entry.versions) as [CountryCode, TypedGroup][];
      const taken = versions.map(([code, version]) => {
        const from = countries.includes(code) ? kept[code] : entry.published?.[code];
        return [code, { ...version, ...picked(from, Object.keys(tested)) }];
      });
      return { ...entry, versions: Object.fromEntries(taken) as Versions };
    });
  }

  return explainingFiles(services, [
    answer(experimentCalls.ofEntry, async ({ params: { collection, key } }) => {
      const isPage = collection === pages.name;
      const isRunning = running().some(({ versions: [original, ...others] }) =>
        (isPage ? [original] : others).some((each) => each.key === key.toLowerCase()),
      );
      const [goal = null] = isPage ? await goalsOf(db, workingCopyOf(workspace), key) : [];
      return { data: { isRunning, goal } };
    }),

    answer(experimentCalls.addVariant, async ({ context, body, actor }) => {
      const copy = workingCopyOf(workspace);
      const page = entryNamed({ collection: pages.name, key: body.page }, actor.role);
      const { versions: original } = found(opened(copy, page, await findDraft(db, page)));
      noteInAudit(context, { subject: titleOf(pages, original, replyLocale(context)) });

      const goals = await goalsOf(db, copy, page.key);
      const versions = copy.foldersOf(variants).map(({ country: { code, locale } }) => {
        const title = asText(original[code]?.title);
        const own = {
          title: title && experimentMessages(locale).variantOf(title, goals.length + 1),
          page: page.key,
          goal: goals[0] ?? body.goal,
        };
        return [code, { ...picked(original[code], ['countries', ...Object.keys(tested)]), ...own }];
      });
      const creation = { actor: actor.name, attempt: idempotencyKey(context) };
      const key = await createEntry(services, copy, variants, {
        ...creation,
        versions: Object.fromEntries(versions) as Versions,
      });
      return { data: { key } };
    }),

    answer(experimentCalls.keep, async ({ context, params, body, actor }) => {
      const ended = new Refusal('conflict', { message: (locale) => experimentMessages(locale).hasEnded });
      const { versions } = running().find(({ id }) => id === params.id) ?? {};
      if (!versions) throw ended;
      const [original, winner] = [versions[0], versions.find(({ letter }) => letter === body.letter)];
      if (!winner) throw Refusal.field('letter', 'invalid');
      noteInAudit(context, { subject: winner.title });

      const copy = workingCopyOf(workspace);
      const page = filed(copy, pages, original.key);
      const source = winner === original ? page : filed(copy, variants, winner.key);
      if (!page || !source) throw ended;
      await jobs.run(STORE_JOB);
      const earlier = await db
        .selectFrom('experiments')
        .select('chosen')
        .where('id', '=', params.id)
        .execute();
      // Keeping the original undoes an earlier choice, and otherwise leaves its draft alone.
      if (source !== page || earlier.some(({ chosen }) => chosen && chosen !== original.letter))
        await takeOver(copy, page, source, actor.name);

      for (const {
        id,
        versions: [first, ...others],
      } of running()) {
        if (first.key !== original.key) continue;
        for (const variant of others.flatMap(({ key }) => filed(copy, variants, key) ?? []))
          await markForRemoval(services, copy, variant, actor.name);
        const same = source === page ? undefined : others.find(({ key }) => key === winner.key);
        await db
          .updateTable('experiments')
          .set({ chosen: same?.letter ?? letterAt(0) })
          .where('id', '=', id)
          .execute();
      }
    }),
  ]);
}
