import { setTimeout as pause } from 'node:timers/promises';
import type { Context } from 'hono';
import * as v from 'valibot';
import { publishingCalls, rebuildCalls, type PendingChanges } from '#src/contracts/publishing.ts';
import { codesOf } from '#src/settings/countries.ts';
import { pageOf } from '../db/page.ts';
import { catchUpToRead } from '../editing/journal.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit, type ServerEnv } from '../http/env.ts';
import { found, parseOrRefuse } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import type { Services } from '../services.ts';
import { RECHECK_MS } from '../site/live-content.ts';
import { readPointer, type Pointer } from '../site/release.ts';
import { changesBetween, NO_CHANGES, releasedVersion } from './changes.ts';
import { problemOf, publishReply } from './findings.ts';
import { findPublish, requestPublish, rollBack, type Request } from './queue.ts';

function requestOf(context: Context<ServerEnv>): Request {
  return {
    country: context.var.country.code,
    requestedBy: context.var.actor.name,
    idempotencyKey: idempotencyKey(context),
  };
}

export function publishingAdminRoutes(services: Services): Answer[] {
  const { workspace, db, publisher } = services;
  const folderOf = (context: Context<ServerEnv>): string =>
    workspace.paths.releases(context.var.country.code);
  const keptAs = (context: Context<ServerEnv>, wanted: unknown): Pointer['kept'][number] | undefined =>
    readPointer(folderOf(context)).kept.find(({ id }) => id === wanted);
  const noteVersion = (context: Context<ServerEnv>, id: unknown): void => {
    const release = keptAs(context, id);
    if (release) noteInAudit(context, { version: release.publishedAt });
  };
  return [
    answer(publishingCalls.changes, async ({ country }) => {
      await catchUpToRead(services);
      const { result, findings } = await publisher.preview(country.code);
      const data: PendingChanges = {
        ...(result?.changes ?? NO_CHANGES),
        currency: country.currency,
        problems: findings.map(problemOf),
      };
      return { data };
    }),

    answer(publishingCalls.publish, async ({ context, body }) => {
      const publish = await requestPublish(services, { ...requestOf(context), ...body });
      publisher.wake();
      return { data: publishReply(publish) };
    }),

    answer(publishingCalls.list, async ({ country, query }) => {
      const own = db.selectFrom('publishes').where('country', '=', country.code);
      const ordered = own.selectAll().orderBy('turn', 'desc');
      return pageOf(ordered, query, publishReply);
    }),

    answer(publishingCalls.get, async ({ params }) => ({
      data: publishReply(found(await findPublish(db, params.id))),
    })),

    answer(publishingCalls.releases, ({ context }) => {
      const { live, kept } = readPointer(folderOf(context));
      return {
        data: kept.map(({ id, publishedAt }) => ({ id, isLive: id === live, createdAt: publishedAt })),
      };
    }),

    answer(publishingCalls.releaseChanges, async ({ context, params }) => {
      const [folder, release] = [folderOf(context), keptAs(context, params.id)];
      const version = found(release && (await releasedVersion(folder, release.id)));
      return { data: changesBetween(await releasedVersion(folder), version) };
    }),

    answer(publishingCalls.rollback, async ({ context, body }) => {
      noteVersion(context, body.release);
      const rollback = await rollBack(services, { ...requestOf(context), ...body });
      // Only now is it known which one a request without a release meant.
      noteVersion(context, rollback.release_id);
      publisher.wake();
      // Answered once every server has had the time to notice.
      await pause(RECHECK_MS);
      return { data: publishReply(rollback) };
    }),

    answer(rebuildCalls.start, async ({ context, body }) => {
      const { country } = parseOrRefuse(v.object({ country: v.picklist(codesOf(workspace)) }), body);
      const request = { country, requestedBy: 'webhook', idempotencyKey: idempotencyKey(context) };
      const { id } = await requestPublish(services, request);
      publisher.wake();
      return { data: { id } };
    }),
    answer(rebuildCalls.status, async ({ params }) => ({
      data: { status: found(await findPublish(db, params.id)).status },
    })),
  ];
}
