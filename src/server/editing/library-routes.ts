import { readFile } from 'node:fs/promises';
import { lookup } from 'mrmime';
import { libraryPath } from '#src/content/editing/library.ts';
import { bringUploads, deleteUpload, keepUpload } from '#src/content/editing/uploads.ts';
import { createHttp } from '#src/content/http.ts';
import { Media } from '#src/content/media/media.ts';
import { fillsFrame, isPhoto, variantName } from '#src/content/media/names.ts';
import { fileToServe } from '#src/content/media/variants.ts';
import { Problem } from '#src/content/problems.ts';
import { libraryCalls, THUMBNAIL_WIDTHS, uploadCalls, type Thumbnail } from '#src/contracts/library.ts';
import { FILE_KINDS, kindOfFile, uploadNamed, wordsOfFile } from '#src/domain/uploads.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import { libraryMessages } from '#src/i18n/messages/office-library.ts';
import { isBundledSample } from '#src/settings/paths.ts';
import { answer, type Answer } from '../http/answer.ts';
import { found, Refusal } from '../http/refusal.ts';
import { replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import { entryReply } from './draft-routes.ts';
import { findDraft, opened, workingCopyOf } from './drafts.ts';
import { notesOn, searchLibrary, usesOf } from './library.ts';

function refuse(error: unknown): never {
  const mistake = error instanceof Problem && error.mistakes[0]?.mistake;
  if (!mistake) throw error;
  throw new Refusal('invalid', { fields: { file: (locale) => wordMistake(mistake, locale) } });
}

/** Drawn as the site's pictures are, so a drawing is inert and a photo says nothing of its camera. */
async function thumbnailOf(path: string, cache: string, size: number): Promise<Thumbnail> {
  const picture = await new Media(cache, createHttp()).picture(path);
  const { file, width, height } = picture;
  const name = isPhoto(file) ? variantName({ source: file, size }) : file;
  const bytes = await readFile(found(await fileToServe({ sources: cache, cache }, name)));
  const src = `data:${lookup(name)};base64,${bytes.toString('base64')}`;
  return { src, width, height, fillsFrame: fillsFrame(picture) };
}

export function libraryRoutes(services: Services): Answer[] {
  const { db, workspace, log } = services;
  const { paths } = workspace;

  /** The upload is safe by now, and publishing brings it again. */
  function bringNow(): void {
    try {
      if (!isBundledSample(paths)) bringUploads(paths);
    } catch (err) {
      log.warn({ err }, 'uploads not copied to the content folder');
    }
  }

  return [
    ...FILE_KINDS.map((kind) =>
      answer(uploadCalls[kind], async ({ context, query }) => {
        const bytes = new Uint8Array(await context.req.arrayBuffer());
        const file = await keepUpload(paths, kind, bytes, query.name).catch(refuse);
        context.set('auditTarget', wordsOfFile(file));
        bringNow();
        return { data: { file } };
      }),
    ),

    answer(libraryCalls.list, async ({ context, query }) => {
      const { files, total } = await searchLibrary(services, query, replyLocale(context));
      return { data: files, meta: { total, limit: query.limit, offset: query.offset } };
    }),

    answer(libraryCalls.thumbnail, async ({ query: { file, size } }) => ({
      data: await thumbnailOf(
        found(libraryPath(paths, file)),
        paths.mediaCache,
        THUMBNAIL_WIDTHS[size],
      ).catch(refuse),
    })),

    answer(libraryCalls.get, async ({ context, query: { file } }) => {
      found(libraryPath(paths, file));
      const [copy, name, locale] = [workingCopyOf(workspace), notesOn(file), replyLocale(context)];
      const uses = await usesOf(services, copy, file, locale);
      const versions = Object.fromEntries(copy.folders.map(({ country }) => [country.code, {}]));
      const blank = { versions, published: null, clashes: [], isRemoval: false, row: undefined };
      const entry = opened(copy, name, await findDraft(db, name)) ?? blank;
      const notes = kindOfFile(file) === 'picture' ? entryReply(copy, name, entry, locale) : null;
      return { data: { uses, notes, isDeletable: !uses.length && Boolean(uploadNamed(file)) } };
    }),

    answer(libraryCalls.remove, async ({ context, query: { file } }) => {
      found(uploadNamed(file) && libraryPath(paths, file));
      context.set('auditTarget', wordsOfFile(file));
      if ((await usesOf(services, workingCopyOf(workspace), file, replyLocale(context))).length)
        throw new Refusal('conflict', { message: (locale) => libraryMessages(locale).inUse });
      await deleteUpload(paths, file);
      const { collection, key } = notesOn(file);
      await db
        .deleteFrom('drafts')
        .where('collection', '=', collection.name)
        .where('key', '=', key)
        .execute();
      bringNow();
    }),
  ];
}
