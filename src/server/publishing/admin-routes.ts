import { setTimeout as pause } from 'node:timers/promises';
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
import { readPointer } from '../site/release-files.ts';
import { NO_CHANGES } from './changes.ts';
import { problemOf, publishReply } from './findings.ts';
import { findPublish, requestPublish, rollBack, type Request } from './requests.ts';

function requestOf(context: Context<ServerEnv>): Request {
  return {
    country: context.var.country.code,
    requestedBy: context.var.actor.name,
    idempotencyKey: idempotencyKey(context),
  };
}

export function publishingAdminRoutes(services: Services): Hono<ServerEnv> {
  const { workspace, db, publisher } = services;
  return new Hono<ServerEnv>()
    .get(PATHS.changes, async (context) => {
      const { code, currency } = context.var.country;
      const { result = NO_CHANGES, findings } = await publisher.preview(code);
      const data: PendingChanges = { ...result, currency, problems: findings.map(problemOf) };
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
      const { live, kept } = readPointer(workspace.paths.releases(context.var.country.code));
      const data = kept.map(({ id, publishedAt }): KeptRelease => ({
        id,
        isLive: id === live,
        createdAt: publishedAt,
      }));
      return context.json({ data });
    })

    .post(PATHS.rollback, async (context) => {
      const request = { ...requestOf(context), ...(await readOptionalJson(context, rollbackRequest)) };
      const rollback = await rollBack(services, request);
      publisher.wake();
      // Answered once every server has had the time to notice.
      await pause(RECHECK_MS);
      return context.json({ data: publishReply(rollback) });
    });
}
