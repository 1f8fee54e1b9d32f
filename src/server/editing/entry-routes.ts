/** What is done to an entry as a whole. */
import type { Collection } from '#src/content/collection.ts';
import { pages } from '#src/content/collections/page.ts';
import type { Country } from '#src/content/country.ts';
import { blankVersions, copiedVersions, readyVersions } from '#src/content/editing/first-versions.ts';
import { isRemovable, switchFieldOf, titleOf } from '#src/content/editing/outline.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { contentCalls } from '#src/contracts/content.ts';
import { asText, type Versions } from '#src/domain/versions.ts';
import { outlineMessages } from '#src/i18n/messages/office-content.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { found, Refusal } from '../http/refusal.ts';
import { idempotencyKey, replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import { createEntry } from './create.ts';
import { entryNamed, explainingFiles, notEditedHere } from './draft-routes.ts';
import { changeDraft, findDraft, opened, workingCopyOf, type EntryName, type Opened } from './drafts.ts';
import { collectionNamed } from './list-routes.ts';
import { moveEntry } from './order.ts';
import { markForRemoval, referrersOf } from './removal.ts';

function editedCountries(copy: WorkingCopy, collection: Collection): Country[] {
  const countries = copy.foldersOf(collection).map(({ country }) => country);
  if (!countries.length) throw notEditedHere();
  return countries;
}

export function entryRoutes(services: Services): Answer[] {
  const { db, workspace, now } = services;

  /** The entry that the address names, if its collection `allows` the step. */
  async function target(
    { context, params, actor }: Asked<typeof contentCalls.remove>,
    allows: (collection: Collection) => unknown,
  ): Promise<{ copy: WorkingCopy; name: EntryName; entry: Opened; countries: Country[] }> {
    const [copy, name] = [workingCopyOf(workspace), entryNamed(params, actor.role)];
    const countries = editedCountries(copy, name.collection);
    if (!allows(name.collection))
      throw new Refusal('conflict', { message: (locale) => outlineMessages(locale).notPossible });
    const entry = found(opened(copy, name, await findDraft(db, name)));
    context.set('auditDetails', { subject: titleOf(name.collection, entry.versions, replyLocale(context)) });
    return { copy, name, entry, countries };
  }

  async function created(
    { context, actor }: Asked,
    copy: WorkingCopy,
    collection: Collection,
    versions: Versions,
  ): Promise<{ data: { key: string } }> {
    context.set('auditDetails', { subject: titleOf(collection, versions, replyLocale(context)) });
    const creation = { versions, actor: actor.name, attempt: idempotencyKey(context) };
    return { data: { key: await createEntry(services, copy, collection, creation) } };
  }

  return explainingFiles(services, [
    answer(contentCalls.create, (asked) => {
      const { context, params, body, actor } = asked;
      const [copy, collection] = [workingCopyOf(workspace), collectionNamed(params.collection, actor.role)];
      const countries = editedCountries(copy, collection);
      if (collection.plural && !body.name)
        throw new Refusal('invalid', { fields: { name: (locale) => outlineMessages(locale).needsName } });
      const blank = blankVersions(collection, countries, body.name, replyLocale(context), now());
      const { name, start, course, event, isInAllLanguages } = body;
      if (collection !== pages || !start) return created(asked, copy, collection, blank);
      const chosen = { start, name, course: course?.toString(), event: event?.toString() };
      return created(asked, copy, collection, readyVersions(blank, countries, chosen, isInAllLanguages));
    }),

    answer(contentCalls.duplicate, async (asked) => {
      const { copy, name, entry, countries } = await target(asked, ({ plural }) => plural);
      return created(
        asked,
        copy,
        name.collection,
        copiedVersions(name.collection, countries, entry.versions),
      );
    }),

    answer(contentCalls.move, async (asked) => {
      const { copy, name } = await target(asked, ({ fields }) => fields.sort);
      const move = { ...asked.body, country: asked.country.code, actor: asked.actor.name };
      return { data: { changed: await moveEntry(services, copy, name, move) } };
    }),

    answer(contentCalls.setVisible, async (asked) => {
      const { copy, name, countries } = await target(asked, switchFieldOf);
      const [field, wanted] = [switchFieldOf(name.collection) ?? '', String(asked.body.isVisible)];
      const fallback = String(name.collection.fields[field]?.fallback);
      await changeDraft(services, copy, name, asked.actor.name, (current) => {
        const entry = found(current);
        const versions = countries.map(({ code }) => {
          // Put back as it is published, it leaves no draft.
          const published = entry.published?.[code]?.[field];
          return [
            code,
            {
              ...entry.versions[code],
              [field]: (asText(published) || fallback) === wanted ? published : wanted,
            },
          ];
        });
        return { ...entry, versions: Object.fromEntries(versions) as Versions };
      });
    }),

    answer(contentCalls.referrers, async (asked) => {
      const { copy, name } = await target(asked, isRemovable);
      return { data: await referrersOf(services, copy, name, replyLocale(asked.context)) };
    }),

    answer(contentCalls.remove, async (asked) => {
      const { copy, name } = await target(asked, isRemovable);
      await markForRemoval(services, copy, name, asked.actor.name);
    }),

    answer(contentCalls.keep, async (asked) => {
      const { copy, name } = await target(asked, isRemovable);
      await changeDraft(services, copy, name, asked.actor.name, (current) => ({
        ...found(current),
        isRemoval: false,
      }));
    }),
  ]);
}
