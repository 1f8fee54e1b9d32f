import { setImmediate } from 'node:timers/promises';
import type { Context } from 'hono';
import type { Country } from '#src/content/country.ts';
import { Problem } from '#src/content/problems.ts';
import { readCatalogue, type Catalogue } from '#src/content/sheets/catalogue.ts';
import { planImport } from '#src/content/sheets/plan.ts';
import { readTabs } from '#src/content/sheets/read-file.ts';
import { courseSheet, exampleSheet, type Written } from '#src/content/sheets/write-cells.ts';
import { sheetCalls, type SheetFormat, type SheetPreview } from '#src/contracts/sheets.ts';
import { isSame } from '#src/domain/versions.ts';
import { sheetWords } from '#src/i18n/messages/sheets.ts';
import { changeDraft, opened, workingCopyOf } from '../editing/drafts.ts';
import { catchUpToRead } from '../editing/journal.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import { replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import { sheetFile } from './write-file.ts';

type Upload = Asked<typeof sheetCalls.import>;
type Reason = 'outsideCms' | 'brokenFiles' | 'editedMeanwhile' | 'notReady';

const TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

function refusal(code: 'conflict' | 'invalid', why: Reason): Refusal {
  return new Refusal(code, { message: (locale) => sheetWords(locale)[why] });
}

/** The courses as staff see them, drafts included. */
async function catalogueOf(services: Services, country: Country): Promise<Catalogue> {
  const { db, workspace, log } = services;
  if (country.api.cms) throw refusal('conflict', 'outsideCms');
  await catchUpToRead(services);
  const copy = workingCopyOf(workspace);
  return readCatalogue(copy, country, async (collection) => {
    const rows = await db
      .selectFrom('drafts')
      .selectAll()
      .where('collection', '=', collection.name)
      .execute();
    return new Map(rows.map((row) => [row.key, () => opened(copy, { collection, key: row.key }, row)]));
  }).catch((err: unknown) => {
    if (!(err instanceof Problem)) throw err;
    log.warn({ err }, 'the courses cannot be read');
    throw refusal('conflict', 'brokenFiles');
  });
}

async function planned(services: Services, asked: Upload): Promise<[SheetPreview, Catalogue]> {
  const [{ file, choices }, locale] = [asked.body, replyLocale(asked.context)];
  const refuseFile = (error: unknown): never => {
    if (!(error instanceof Problem)) throw error;
    throw new Refusal('invalid', { fields: { file: () => error.message } });
  };
  const tabs = await readTabs(Buffer.from(file, 'base64'), sheetWords(locale)).catch(refuseFile);
  const catalogue = await catalogueOf(services, asked.country);
  const options = { choices, locale, now: services.now() };
  return [await planImport(tabs, catalogue, options).catch(refuseFile), catalogue];
}

async function importDrafts(services: Services, asked: Upload): Promise<SheetPreview> {
  const [preview, { copy, shelves }] = await planned(services, asked);
  if (preview.issues.length) throw refusal('invalid', 'notReady');

  await services.db.transaction().execute(async (db) => {
    for (const { collection, changes, created } of Object.values(shelves)) {
      for (const [entry, versions] of changes) {
        const [name, base] = [
          { collection, key: entry.key },
          created.has(entry) ? undefined : entry.versions,
        ];
        await changeDraft({ db, now: services.now }, copy, name, asked.actor.name, (current) => {
          // Someone saved it while the sheet was being read.
          if (!isSame(current?.versions, base)) throw refusal('conflict', 'editedMeanwhile');
          return { versions, clashes: current?.clashes ?? [], isRemoval: false };
        });
        await setImmediate();
      }
    }
  });
  return preview;
}

async function sendSheet(
  context: Context,
  rows: Written[][],
  format: SheetFormat,
  country: Country,
): Promise<Response> {
  return context.body(new Uint8Array(await sheetFile(rows, format, country)), 200, {
    'Content-Type': TYPES[format],
    'Content-Disposition': `attachment; filename="cursos-${country.code}.${format}"`,
  });
}

export function sheetRoutes(services: Services): Answer[] {
  // One at a time: a sheet sent twice then finds its own drafts, and several large ones do not fill the memory.
  let last = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = last.then(work);
    last = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }

  return [
    answer(sheetCalls.preview, async (asked) => ({
      data: (await inTurn(() => planned(services, asked)))[0],
    })),
    answer(sheetCalls.import, async (asked) => ({ data: await inTurn(() => importDrafts(services, asked)) })),
    answer(sheetCalls.export, async ({ context, query, country }) =>
      sendSheet(context, courseSheet(await catalogueOf(services, country)), query.format, country),
    ),
    answer(sheetCalls.example, ({ context, query, country }) =>
      sendSheet(context, exampleSheet(country), query.format, country),
    ),
  ];
}
