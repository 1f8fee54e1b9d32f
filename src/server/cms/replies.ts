import type { Snapshot } from '#src/content/snapshot.ts';
import type { Paged } from '#src/contracts/back-office.ts';
import type { ServerEnv } from '../http/env.ts';
import { listReply } from '../http/request.ts';

export interface CmsEnv extends ServerEnv {
  Variables: ServerEnv['Variables'] & { content: Snapshot; now: number };
}

/** Only the page that was asked for is put into its reply's shape. */
export function pageOf<Item>(
  items: Item[],
  query: { limit: number; offset: number },
  replyOf: (item: Item) => object,
): Paged<object> {
  const { data, meta } = listReply(items, query);
  return { data: data.map((item) => replyOf(item)), meta };
}
