import type { Collection } from '#src/content/collection.ts';
import { pictures } from '#src/content/collections/picture.ts';
import type { Country } from '#src/content/country.ts';
import { absenceOf } from '#src/content/editing/absence.ts';
import { outlineOf, titleFieldOf } from '#src/content/editing/outline.ts';
import { entryKeys } from '#src/content/editing/read-versions.ts';
import type { Role } from '#src/contracts/back-office.ts';
import { contentCalls, type ContentOverview, type ListedEntry } from '#src/contracts/content.ts';
import type { ReplyOf } from '#src/contracts/call.ts';
import { isOutside } from '#src/domain/outline.ts';
import { containsEveryWord, foldText } from '#src/domain/text.ts';
import { asText } from '#src/domain/versions.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { found } from '../http/refusal.ts';
import { listReply, replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import { explainingFiles } from './draft-routes.ts';
import { collectionsFor, workingCopyOf } from './drafts.ts';
import { factsOf, listed, listedFromOutside, mistakeFinder, storedIn } from './listed.ts';
import { inOrder } from './order.ts';
import {
  findSummary,
  idOf,
  summariesOf,
  turnTaker,
  unknownIdsOf,
  unlessBroken,
  type Summary,
} from './summaries.ts';

const LATEST_DRAFTS = 6;

type ListCall = typeof contentCalls.list;

/** The library edits what is said of pictures. */
const withLists = (role: Role): Collection[] => collectionsFor(role).filter((each) => each !== pictures);

export function collectionNamed(name: string, role: Role): Collection {
  return found(withLists(role).find((each) => each.name === name));
}

function matcher({
  search = '',
  keys,
  ids,
}: Asked<ListCall>['query']): (key: string, id: string, words: () => string) => boolean {
  const [wantedKeys, wantedIds] = [keys, ids].map((each) => each && new Set(each.toLowerCase().split('/')));
  return (key, id, words) =>
    (!wantedKeys || wantedKeys.has(key.toLowerCase())) &&
    (!wantedIds || wantedIds.has(id)) &&
    (!search || containsEveryWord(foldText(words()), search));
}

async function outsideEntries(
  { content }: Services,
  collection: Collection,
  { code }: Country,
): Promise<Record<string, unknown>[]> {
  // Before the first publish, nothing has come.
  const snapshot = await content.of(code).catch(() => undefined);
  return snapshot ? storedIn(snapshot, collection) : [];
}

async function outsideList(
  services: Services,
  collection: Collection,
  { context, country, query }: Asked<ListCall>,
): Promise<ReplyOf<ListCall>> {
  const matches = matcher(query);
  const rows = (await outsideEntries(services, collection, country))
    .map((stored) => ({ stored, row: listedFromOutside(collection, stored, country) }))
    .filter(({ row }) => matches(row.key, row.key, () => row.title));
  const { data, meta } = listReply(rows, query);
  return {
    data: data.map(({ stored, row }) => ({
      ...row,
      facts: factsOf(collection, stored, country, replyLocale(context)),
    })),
    meta,
  };
}

async function ownList(
  { db, workspace }: Services,
  collection: Collection,
  { context, country, query }: Asked<ListCall>,
): Promise<ReplyOf<ListCall>> {
  const [copy, locale, title] = [
    workingCopyOf(workspace),
    replyLocale(context),
    titleFieldOf(collection) ?? '',
  ];
  const all = await summariesOf(db, copy, collection);
  const isUnknownId = await unknownIdsOf(
    db,
    copy,
    all.flatMap(({ references }) => references),
  );
  const [matches, hasMistakes, takeTurn] = [
    matcher(query),
    mistakeFinder(copy, collection, all, isUnknownId),
    turnTaker(),
  ];
  const filters = {
    onSite: ({ countries, state }: Summary) => countries.length > 0 && state !== 'new',
    offSite: ({ countries }: Summary) => !countries.length,
    drafts: ({ state }: Summary) => state !== 'published',
    mistakes: hasMistakes,
  };

  const wanted: Summary[] = [];
  for (const summary of all) {
    await takeTurn();
    const { key, brief, isBroken } = summary;
    const names = (): string =>
      isBroken ? key : [...new Set(Object.values(brief).map((version) => asText(version[title])))].join(' ');
    if (matches(key, idOf(summary), names) && (!query.show || filters[query.show](summary)))
      wanted.push(summary);
  }
  const { data, meta } = listReply(inOrder(collection, wanted, country.code), query);
  const rows: ListedEntry[] = [];
  for (const summary of data) {
    await takeTurn();
    rows.push({ ...listed(collection, summary, country.code, locale), hasMistakes: hasMistakes(summary) });
  }
  return { data: rows, meta };
}

/** It reads no entry but the latest drafts, so it is quick whatever the catalogue's size. */
async function overviewOf(services: Services, { context, country, actor }: Asked): Promise<ContentOverview> {
  const { db, workspace } = services;
  const [copy, locale, known] = [workingCopyOf(workspace), replyLocale(context), withLists(actor.role)];
  const rows = await db
    .selectFrom('drafts')
    .select(['collection', 'key'])
    .orderBy('saved_at', 'desc')
    .execute();

  const collections = known.map(async (collection) => {
    const { name, label, plural, help, isSingle, countries } = outlineOf(
      collection,
      Object.values(workspace.countries),
      locale,
    );
    const drafts = rows.filter((row) => row.collection === name).map(({ key }) => key);
    const isFromOutside = isOutside(absenceOf(collection, country));
    const entries = isFromOutside
      ? await outsideEntries(services, collection, country)
      : [...new Set([...(unlessBroken(() => entryKeys(copy, collection)) ?? []), ...drafts])];
    return {
      ...{ name, label, plural, help, isSingle, count: entries.length, drafts: drafts.length },
      isSchool: isSingle && !collection.layout.path.startsWith('pages/'),
      absence: isFromOutside || !countries.length ? absenceOf(collection, country) : undefined,
    };
  });
  const latest = rows
    .flatMap(({ collection: name, key }) =>
      known.filter((each) => each.name === name).map((collection) => ({ collection, key })),
    )
    .slice(0, LATEST_DRAFTS)
    .map(async (name) => {
      const summary = await findSummary(db, copy, name);
      return summary ? [listed(name.collection, summary, country.code, locale)] : [];
    });
  const [all, drafts] = await Promise.all([Promise.all(collections), Promise.all(latest)]);
  return { collections: all, drafts: drafts.flat() };
}

export function listRoutes(services: Services): Answer[] {
  return explainingFiles(services, [
    answer(contentCalls.outline, ({ context, params, actor }) => {
      const countries = Object.values(services.workspace.countries);
      return {
        data: outlineOf(collectionNamed(params.collection, actor.role), countries, replyLocale(context)),
      };
    }),

    answer(contentCalls.overview, async (asked) => ({ data: await overviewOf(services, asked) })),

    answer(contentCalls.list, (asked) => {
      const collection = collectionNamed(asked.params.collection, asked.actor.role);
      return (isOutside(absenceOf(collection, asked.country)) ? outsideList : ownList)(
        services,
        collection,
        asked,
      );
    }),
  ]);
}
