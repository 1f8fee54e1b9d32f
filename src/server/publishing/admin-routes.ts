import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Hono, type Context } from 'hono';
import {
  publishRequest,
  PUBLISHING_PATHS as PATHS,
  rollbackRequest,
  type KeptRelease,
  type PendingChanges,
} from '#src/contracts/publishing.ts';
import { pageOf } from '../db/page.ts';
import type { ServerEnv } from '../http/env.ts';
import { paging, readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey, readOptionalJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { RECHECK_MS } from '../site/live-releases.ts';
import { readPointer, type Pointer } from '../site/release-files.ts';
import { noteInAudit } from '../staff/audit.ts';
import { changesBetween, NO_CHANGES, releasedVersion } from './changes.ts';
import { problemOf, publishReply } from './findings.ts';
import { findPublish, requestPublish, rollBack, type Request } from './requests.ts';
import { READ_AT_START, shownSettings } from './shown-settings.ts';

function requestOf(context: Context<ServerEnv>): Request {
  return {
    country: context.var.country.code,
    requestedBy: context.var.actor.name,
    idempotencyKey: idempotencyKey(context),
  };
}

export function publishingAdminRoutes(services: Services): Hono<ServerEnv> {
  const { workspace, db, publisher } = services;
  const folderOf = (context: Context<ServerEnv>): string =>
    workspace.paths.releases(context.var.country.code);
  const keptAs = (context: Context<ServerEnv>, wanted: unknown): Pointer['kept'][number] | undefined =>
    readPointer(folderOf(context)).kept.find(({ id }) => id === wanted);
  const noteVersion = (context: Context<ServerEnv>, id: unknown): void => {
    const release = keptAs(context, id);
    if (release) noteInAudit(context, { version: release.publishedAt });
  };

  return new Hono<ServerEnv>()
    .get(PATHS.changes, async (context) => {
      const { country } = context.var;
      const { result, findings } = await publisher.preview(country.code);
      const running = shownSettings(country);
      const data: PendingChanges = {
        ...(result?.changes ?? NO_CHANGES),
        currency: country.currency,
        awaitingRestart: READ_AT_START.filter(
          (key) => result && !isDeepStrictEqual(result.settings[key], running[key]),
        ),
        problems: findings.map(problemOf),
      };
      return context.json({ data });
    })

    .post(PATHS.publishes, async (context) => {
      const request = { ...requestOf(context), ...(await readOptionalJson(context, publishRequest)) };
      const publish = await requestPublish(services, request);
      publisher.wake();
      return context.json({ data: publishReply(publish) }, 202);
    })

    .get(PATHS.publishes, async (context) => {
      const page = readQuery(context, paging);
      const own = db.selectFrom('publishes').where('country', '=', context.var.country.code);
      const ordered = own.selectAll().orderBy('turn', 'desc');
      return context.json(await pageOf(ordered, page, publishReply));
    })

    .get(`${PATHS.publishes}/:id`, async (context) => {
      const publish = await findPublish(db, context.req.param('id'));
      if (!publish) throw new Refusal('notFound');
      return context.json({ data: publishReply(publish) });
    })

    .get(PATHS.releases, (context) => {
      const { live, kept } = readPointer(folderOf(context));
      const data = kept.map(({ id, publishedAt }): KeptRelease => ({
        id,
        isLive: id === live,
        createdAt: publishedAt,
      }));
      return context.json({ data });
    })

    .get(`${PATHS.releases}/:id/changes`, async (context) => {
      const [folder, release] = [folderOf(context), keptAs(context, context.req.param('id'))];
      const version = release && (await releasedVersion(folder, release.id));
      if (!version) throw new Refusal('notFound');
      return context.json({ data: changesBetween(await releasedVersion(folder), version) });
    })

    .post(PATHS.rollback, async (context) => {
      const request = { ...requestOf(context), ...(await readOptionalJson(context, rollbackRequest)) };
      noteVersion(context, request.release);
      const rollback = await rollBack(services, request);
      // Only now is it known which one a request without a release meant.
      noteVersion(context, rollback.release_id);
      publisher.wake();
      // Answered once every server has had the time to notice.
      await pause(RECHECK_MS);
      return context.json({ data: publishReply(rollback) });
    });
}
