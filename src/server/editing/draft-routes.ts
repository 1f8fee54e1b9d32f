import { reservedKeys } from '#src/content/collection.ts';
import { pictures } from '#src/content/collections/picture.ts';
import { absenceOf } from '#src/content/editing/absence.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import { referencesIn } from '#src/content/editing/references.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import type { IsUnknownId } from '#src/content/fields/field.ts';
import { Problem } from '#src/content/problems.ts';
import type { Role } from '#src/contracts/back-office.ts';
import { draftCalls, type EditedEntry } from '#src/contracts/drafts.ts';
import type { Locale } from '#src/domain/countries.ts';
import { isOutside } from '#src/domain/outline.ts';
import { followClashes, isSame, merge, type Versions } from '#src/domain/versions.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import { outlineMessages } from '#src/i18n/messages/office-content.ts';
import { answer, type Answer } from '../http/answer.ts';
import { found, Refusal } from '../http/refusal.ts';
import { replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import {
  changeDraft,
  collectionsFor,
  dropDraft,
  findDraft,
  opened,
  workingCopyOf,
  type EntryName,
  type Opened,
} from './drafts.ts';
import { Rivals } from './rivals.ts';
import { unknownIdsOf } from './summaries.ts';

/** A key becomes a folder's name, so it can name no other place. */
export function entryNamed(
  { collection: name, key }: { collection: string; key: string },
  role: Role,
): EntryName {
  const collection = found(collectionsFor(role).find((each) => each.name === name));
  // A picture's key is its path, which is only ever a key in a file.
  const form = collection === pictures ? /^[^./\\].{0,499}\.\w+$/ : /^[^./\\][^/\\]{0,199}$/;
  const isKey = collection.layout.type === 'single' ? key === name : form.test(key);
  return found(
    isKey && !reservedKeys(collection).includes(key.toLowerCase()) ? { collection, key } : undefined,
  );
}

export function entryReply(
  copy: WorkingCopy,
  name: EntryName,
  entry: Opened,
  locale: Locale,
  isUnknownId?: IsUnknownId,
): EditedEntry {
  const { versions, published, clashes, isRemoval, row } = entry;
  const mistakes = mistakesIn(copy, name.collection, name.key, versions, isUnknownId);
  return {
    ...{ versions, published, clashes },
    draft: row ? { savedBy: row.saved_by, savedAt: row.saved_at, isRemoval } : null,
    mistakes: mistakes.map(({ path, mistake }) => ({ path, message: wordMistake(mistake, locale) })),
  };
}

export function notEditedHere(): Refusal {
  return new Refusal('conflict', { message: (locale) => outlineMessages(locale).notEditedHere });
}

/** A file that cannot be read is described in English and by its path, which is for the log and not for staff. */
export function explainingFiles({ log }: Services, answers: Answer[]): Answer[] {
  return answers.map(({ call, handler }) => ({
    call,
    async handler(context, next) {
      try {
        return (await handler(context, next)) as Response;
      } catch (err) {
        if (!(err instanceof Problem)) throw err;
        log.warn({ err }, 'content unreadable');
        throw new Refusal('conflict', { message: (locale) => outlineMessages(locale).unreadable });
      }
    },
  }));
}

/** Only the versions of the countries that take the collection from the files. An edit to an outside one is refused. */
function ownVersions(
  copy: WorkingCopy,
  { collection }: EntryName,
  edit: { base: Versions; versions: Versions },
): [Versions, Versions] {
  const codes = copy.foldersOf(collection).map(({ country }) => country.code);
  const outside = copy.folders
    .map(({ country }) => country)
    .filter((each) => isOutside(absenceOf(collection, each)));
  if (!codes.length || outside.some(({ code }) => !isSame(edit.base[code], edit.versions[code])))
    throw notEditedHere();
  const own = (all: Versions): Versions =>
    Object.fromEntries(codes.flatMap((code) => (all[code] ? [[code, all[code]]] : [])));
  return [own(edit.base), own(edit.versions)];
}

export function draftRoutes(services: Services): Answer[] {
  const { db, workspace } = services;

  async function reply(
    copy: WorkingCopy,
    name: EntryName,
    entry: Opened,
    rivals: Rivals,
    locale: Locale,
  ): Promise<{ data: EditedEntry }> {
    const isUnknownId = await unknownIdsOf(db, copy, referencesIn(name.collection, entry.versions));
    const data = entryReply(copy, name, entry, locale, isUnknownId);
    for (const { path, mistake } of await rivals.takenAddresses(entry))
      data.mistakes.push({ path, message: wordMistake(mistake, locale) });
    return { data };
  }

  return explainingFiles(services, [
    answer(draftCalls.get, async ({ context, params, actor }) => {
      const [copy, name] = [workingCopyOf(workspace), entryNamed(params, actor.role)];
      const entry = found(opened(copy, name, await findDraft(db, name)));
      return reply(copy, name, entry, new Rivals(services, copy, name), replyLocale(context));
    }),

    answer(draftCalls.save, async ({ context, params, body, actor }) => {
      const [copy, name] = [workingCopyOf(workspace), entryNamed(params, actor.role)];
      const [base, sent] = ownVersions(copy, name, body);
      const [rivals, published] = [new Rivals(services, copy, name), opened(copy, name)?.versions];
      if (!published && !(await rivals.allowKey())) throw new Refusal('notFound');
      const withOwnId = await rivals.idKeeper(published);

      const settled = new Set(body.settled.map(String));
      const entry = await changeDraft(services, copy, name, actor.name, (current) => {
        // Someone may have deleted the entry under an editor's hands. What they typed makes it anew.
        const { versions, clashes } = merge(base, sent, current?.versions ?? base);
        const open = current?.clashes.filter(({ path }) => !settled.has(String(path))) ?? [];
        return {
          versions: withOwnId(versions, current?.versions),
          clashes: [...followClashes(open, current?.versions ?? {}, versions), ...clashes].filter(
            ({ path }) => path[1] !== 'id',
          ),
          isRemoval: current?.isRemoval ?? false,
        };
      });
      return reply(copy, name, entry, rivals, replyLocale(context));
    }),

    answer(draftCalls.discard, ({ params, actor }) => dropDraft(db, entryNamed(params, actor.role))),
  ]);
}
