import { bringUploads, keepUpload } from '#src/content/editing/uploads.ts';
import { Problem } from '#src/content/problems.ts';
import { uploadCalls } from '#src/contracts/library.ts';
import { FILE_KINDS, wordsOfFile } from '#src/domain/uploads.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import { answer, type Answer } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';

function refuse(error: unknown): never {
  const mistake = error instanceof Problem && error.mistakes[0]?.mistake;
  if (!mistake) throw error;
  throw new Refusal('invalid', { fields: { file: (locale) => wordMistake(mistake, locale) } });
}

export function uploadRoutes({ workspace: { paths } }: Services): Answer[] {
  return FILE_KINDS.map((kind) =>
    answer(uploadCalls[kind], async ({ context, query }) => {
      const bytes = new Uint8Array(await context.req.arrayBuffer());
      const file = await keepUpload(paths, kind, bytes, query.name).catch(refuse);
      context.set('auditTarget', wordsOfFile(file));
      bringUploads(paths);
      return { data: { file } };
    }),
  );
}
