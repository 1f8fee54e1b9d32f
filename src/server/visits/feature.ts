/** The small calls of any page, which store nothing. */
import ky from 'ky';
import * as v from 'valibot';
import { paging, wholeNumber } from '#src/contracts/query.ts';
import {
  getLatestPosts,
  getTime,
  getViewerCountry,
  POST_INDEX_PATH,
  relayError,
  verifyCaptcha,
  type PostEntry,
} from '#src/contracts/visits.ts';
import { codesOf } from '#src/settings/countries.ts';
import { askGoogle } from '../captcha/verify.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { readQuery } from '../http/request.ts';
import type { Services } from '../services.ts';

const MAX_REPORTS_A_MINUTE = 600;
const postsQuery = { offset: paging.offset, per_page: v.optional(wholeNumber, '4') };

function envelopeAddress(dsn: string): string {
  const { origin, pathname, username } = new URL(dsn);
  return `${origin}${pathname.replace(/\/(\d+)$/, '/api/$1/envelope/')}?sentry_version=7&sentry_key=${username}`;
}

function visitRoutes({ workspace, releases, log, now }: Services): Answer[] {
  const reports = new RateLimit(MAX_REPORTS_A_MINUTE, 60);

  return [
    answer(getTime, () => ({ data: { now: now().getTime() } })),

    // Anyone can send the CDN's header, so it must never decide more than a hint.
    answer(getViewerCountry, ({ context, country: { viewerCountryHeader } }) => {
      if (!viewerCountryHeader) throw new Refusal('notFound');
      const code = context.req.header(viewerCountryHeader)?.toLowerCase();
      return { data: { country: codesOf(workspace).find((each) => each === code) ?? null } };
    }),

    // For a landing page on any other host to show.
    answer(getLatestPosts, ({ context, country }) => {
      const { offset, per_page } = readQuery(context, postsQuery);
      const release = releases.of(country.code);
      if (!release?.files.has(POST_INDEX_PATH)) throw new Refusal('notFound');
      context.header('Access-Control-Allow-Origin', '*');
      return (JSON.parse(release.text(POST_INDEX_PATH)) as PostEntry[]).slice(offset, offset + per_page);
    }),

    // To the country's own DSN only. A report is not worth the outbox.
    answer(relayError, async ({ context, country: { sentryDsn, code } }) => {
      if (!sentryDsn) throw new Refusal('notFound');
      reports.enforce(code);
      await ky
        .post(envelopeAddress(sentryDsn), { body: await context.req.arrayBuffer(), timeout: 5000 })
        .catch(() => log.warn({ country: code }, 'error report not relayed'));
    }),

    answer(verifyCaptcha, async ({ context, country }) => {
      if (!country.recaptcha) throw new Refusal('notFound');
      const { token } = readQuery(context, { token: v.string() });
      return { data: await askGoogle(token, country, workspace.environment) };
    }),
  ];
}

export const visits: Feature = { calls: [visitRoutes] };
