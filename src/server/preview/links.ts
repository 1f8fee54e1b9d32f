import { randomUUID } from 'node:crypto';
import { PREVIEW_PATH } from '#src/contracts/preview.ts';
import { newSecret } from '../accounts/secrets.ts';
import type { Services } from '../services.ts';
import type { Subject } from './drafted-content.ts';
import type { PreviewLinkRow } from './tables.ts';

type Terms = Omit<PreviewLinkRow, 'id' | 'token' | 'expires_at'>;

export function baseOf({ token }: PreviewLinkRow): string {
  return `${PREVIEW_PATH}/${token}`;
}

export function subjectOf({ country, collection, key, has_other_drafts }: PreviewLinkRow): Subject {
  return { country, collection, key, hasOtherDrafts: Boolean(has_other_drafts) };
}

export function momentOf({ moment }: PreviewLinkRow, now: Date): number {
  return moment ? Date.parse(moment) : now.getTime();
}

/** Asking again on the same terms gives the same link, and starts its time anew. */
export async function openLink({ db, now }: Services, terms: Terms, hours: number): Promise<PreviewLinkRow> {
  await db.deleteFrom('preview_links').where('expires_at', '<=', now().toISOString()).execute();
  const expires_at = new Date(now().getTime() + hours * 3_600_000).toISOString();
  return db
    .insertInto('preview_links')
    .values({ ...terms, id: randomUUID(), token: newSecret(), expires_at })
    .onConflict((conflict) =>
      conflict
        .columns(['collection', 'key', 'country', 'moment', 'has_other_drafts', 'owner'])
        .doUpdateSet({ expires_at }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function liveLinks({ db, now }: Services, wanted: Partial<PreviewLinkRow>): Promise<PreviewLinkRow[]> {
  return db
    .selectFrom('preview_links')
    .selectAll()
    .where((link) => link.and(wanted))
    .where('expires_at', '>', now().toISOString())
    .orderBy('expires_at', 'desc')
    .execute();
}
