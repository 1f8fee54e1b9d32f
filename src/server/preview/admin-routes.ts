import { formatInTimeZone } from '#date-fns-tz';
import type { Collection } from '#src/content/collection.ts';
import { instantOf } from '#src/content/fields/typed-date.ts';
import { Problem } from '#src/content/problems.ts';
import { previewCalls, SHARED_LINK_DAYS, type PreviewLink } from '#src/contracts/preview.ts';
import type { Locale } from '#src/domain/countries.ts';
import { isRunning } from '#src/domain/sales.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import { entryNamed } from '../editing/draft-routes.ts';
import { findDraft, opened, workingCopyOf } from '../editing/drafts.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { found, Refusal } from '../http/refusal.ts';
import { replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import { baseOf, liveLinks, momentOf, openLink, subjectOf } from './links.ts';
import type { PreviewLinkRow } from './tables.ts';

/** A pane's address shows every draft, so it ends soon after the pane last asked for it. */
const PANE_HOURS = 2;
const MINUTE_MS = 60_000;

function instantTyped(typed: string | undefined, timeZone: string): string {
  try {
    return typed ? instantOf(typed, { timeZone }, 'startOfDay').toISOString() : '';
  } catch (error) {
    const mistake = error instanceof Problem && error.mistakes[0]?.mistake;
    if (!mistake) throw error;
    throw new Refusal('invalid', { fields: { moment: (locale) => wordMistake(mistake, locale) } });
  }
}

/** The first whole minute, which is all that a date field can hold. */
function typedMoment(instant: string, timeZone: string): string {
  return formatInTimeZone(
    Math.ceil(Date.parse(instant) / MINUTE_MS) * MINUTE_MS,
    timeZone,
    "yyyy-MM-dd'T'HH:mm",
  );
}

function labelsOf({ fields }: Collection, names: string[], locale: Locale): string[] {
  return Object.entries(fields)
    .filter(([own, { inFile = own }]) => names.includes(inFile))
    .map(([, { pt, es }]) => (locale === 'pt-br' ? pt : es)[0]);
}

function linkReply(link: PreviewLinkRow): PreviewLink {
  const { id, moment, has_other_drafts, expires_at } = link;
  const terms = { moment: moment || null, hasOtherDrafts: Boolean(has_other_drafts), expiresAt: expires_at };
  return { id, address: baseOf(link), ...terms };
}

export function previewAdminRoutes(services: Services): Answer[] {
  const { db, workspace, previewer, now } = services;

  async function termsOf({
    params,
    country,
    body,
  }: Asked<typeof previewCalls.open>): Promise<
    Pick<PreviewLinkRow, 'collection' | 'key' | 'country' | 'moment'>
  > {
    // Settings need a new bundle, and only they are kept from editors.
    const name = entryNamed(params, 'editor');
    // A page can be edited before it has a file.
    if (name.collection.layout.type !== 'single')
      found((await findDraft(db, name)) ?? opened(workingCopyOf(workspace), name));
    return { ...params, country: country.code, moment: instantTyped(body.moment, country.timeZone) };
  }

  return [
    answer(previewCalls.open, async (asked) => {
      const { context, params, country, actor } = asked;
      const terms = await termsOf(asked);
      const link = await openLink(services, { ...terms, has_other_drafts: 1, owner: actor.name }, PANE_HOURS);
      const { path, hasPage, unfinished, period, start } = await previewer.ask('describe', subjectOf(link));
      return {
        data: {
          address: path ? baseOf(link) + path : null,
          hasPage,
          unfinished: labelsOf(entryNamed(params, 'editor').collection, unfinished, replyLocale(context)),
          start: start ? typedMoment(start, country.timeZone) : null,
          isRunning: isRunning(period, momentOf(link, now())),
        },
      };
    }),

    answer(previewCalls.links, async ({ params, country }) => {
      const links = await liveLinks(services, { ...params, country: country.code, owner: '' });
      return { data: links.map(linkReply) };
    }),

    answer(previewCalls.share, async (asked) => {
      const terms = {
        ...(await termsOf(asked)),
        has_other_drafts: asked.body.hasOtherDrafts ? 1 : 0,
      } as const;
      return { data: linkReply(await openLink(services, { ...terms, owner: '' }, SHARED_LINK_DAYS * 24)) };
    }),

    answer(previewCalls.revoke, async ({ params }) => {
      await db
        .deleteFrom('preview_links')
        .where((link) => link.and(params))
        .execute();
    }),
  ];
}
