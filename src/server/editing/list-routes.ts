import { outlineOf } from '#src/content/editing/outline.ts';
import { contentCalls } from '#src/contracts/content.ts';
import { answer, type Answer } from '../http/answer.ts';
import { found } from '../http/refusal.ts';
import { replyLocale } from '../http/request.ts';
import type { Services } from '../services.ts';
import { collectionsFor } from './drafts.ts';

export function listRoutes({ workspace }: Services): Answer[] {
  return [
    answer(contentCalls.outline, ({ context, params, actor }) => {
      const collection = found(collectionsFor(actor.role).find(({ name }) => name === params.collection));
      return { data: outlineOf(collection, Object.values(workspace.countries), replyLocale(context)) };
    }),
  ];
}
