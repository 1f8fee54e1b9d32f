import { pictures } from '#src/content/collections/picture.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import type { Role } from '#src/contracts/back-office.ts';
import { draftCalls, type EditedEntry } from '#src/contracts/drafts.ts';
import type { Locale } from '#src/domain/countries.ts';
import { merge } from '#src/domain/versions.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import { answer, type Answer } from '../http/answer.ts';
import { found } from '../http/refusal.ts';
import { replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import {
  changeDraft,
  collectionsFor,
  findDraft,
  opened,
  workingCopyOf,
  type EntryName,
  type Opened,
} from './drafts.ts';

/** A key becomes a folder's name, so it can name no other place. */
export function entryNamed(
  { collection: name, key }: { collection: string; key: string },
  role: Role,
): EntryName {
  const collection = found(collectionsFor(role).find((each) => each.name === name));
  // A picture's key is its path, which is only ever a key in a file.
  const form = collection === pictures ? /^[^./\\].{0,499}\.\w+$/ : /^[^./\\][^/\\]{0,199}$/;
  const isKey = collection.layout.type === 'single' ? key === name : form.test(key);
  return found(isKey ? { collection, key } : undefined);
}

export function entryReply(copy: WorkingCopy, name: EntryName, entry: Opened, locale: Locale): EditedEntry {
  const { versions, published, clashes, isRemoval, row } = entry;
  const mistakes = mistakesIn(copy, name.collection, name.key, versions);
  return {
    ...{ versions, published, clashes },
    draft: row ? { savedBy: row.saved_by, savedAt: row.saved_at, isRemoval } : null,
    mistakes: mistakes.map(({ path, mistake }) => ({ path, message: wordMistake(mistake, locale) })),
  };
}

export function draftRoutes(services: Services): Answer[] {
  const { db, workspace } = services;
  return [
    answer(draftCalls.get, async ({ context, params, actor }) => {
      const [copy, name] = [workingCopyOf(workspace), entryNamed(params, actor.role)];
      const entry = found(opened(copy, name, await findDraft(db, name)));
      return { data: entryReply(copy, name, entry, replyLocale(context)) };
    }),

    answer(draftCalls.save, async ({ context, params, body, actor }) => {
      const [copy, name] = [workingCopyOf(workspace), entryNamed(params, actor.role)];
      const settled = new Set(body.settled.map(String));
      const entry = await changeDraft(services, copy, name, actor.name, (current) => {
        // Someone may have deleted the entry under an editor's hands. What they typed makes it anew.
        const { versions, clashes } = merge(body.base, body.versions, current?.versions ?? body.base);
        const open = current?.clashes.filter(({ path }) => !settled.has(String(path))) ?? [];
        return { versions, clashes: [...open, ...clashes], isRemoval: current?.isRemoval ?? false };
      });
      return { data: entryReply(copy, name, entry, replyLocale(context)) };
    }),

    answer(draftCalls.discard, async ({ params, actor }) => {
      const { collection, key } = entryNamed(params, actor.role);
      await db
        .deleteFrom('drafts')
        .where('collection', '=', collection.name)
        .where('key', '=', key)
        .execute();
    }),
  ];
}
