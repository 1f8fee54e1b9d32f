/** The page behind a marketing mail's last link. It has no script, and only a POST changes anything. */
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { unsubscribeMessages } from '#src/i18n/messages/follow-up-mail.ts';
import { readerOfDigest } from '../events/secrets.ts';
import type { ServerEnv } from '../http/env.ts';
import { chooseMail, UNSUBSCRIBE_PATH } from '../mail/choose.ts';
import { letterheadOf } from '../mail/compose.ts';
import { hasRefusedMarketing } from '../outbox/mail-choices.ts';
import type { Services } from '../services.ts';

/** It never shows the address: the mail may have been forwarded. */
async function page(
  services: Services,
  context: Context<ServerEnv>,
  step: 'ask' | 'done' | 'back' | 'dead',
): Promise<Response> {
  const { country } = context.var;
  const t = unsubscribeMessages(country.locale);
  const { from, palette } = await letterheadOf(services, country);
  const isOut = step === 'done';
  const form = html`<form method="post" action="?country=${country.code}${isOut ? '&undo' : ''}">
    <button class="${step === 'ask' ? 'main' : ''}">${isOut ? t.undo : t.confirm}</button>
  </form>`;

  context.header('Referrer-Policy', 'no-referrer');
  return context.html(
    html`<!doctype html>
      <html lang="${country.locale}">
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href="data:," />
        <title>${t[`${step}Title`]} | ${from.name}</title>
        <style>
          body {
            margin: 0;
            padding: 10vh 1rem;
            background: ${palette.ground};
            color: ${palette.ink};
            font:
              1rem/1.5 system-ui,
              sans-serif;
          }
          main {
            max-width: 28rem;
            margin: auto;
            padding: 1.75rem;
            border-radius: 1.25rem;
            background: #fff;
          }
          h1 {
            font-size: 1.5rem;
            line-height: 1.25;
          }
          a,
          b {
            color: ${palette['primary-strong']};
          }
          button {
            width: 100%;
            margin: 0.5rem 0 1.25rem;
            padding: 0.875rem;
            border: 1px solid;
            border-radius: 2rem;
            background: none;
            color: inherit;
            font: inherit;
            font-weight: 700;
            cursor: pointer;
          }
          .main {
            border-color: transparent;
            background: ${palette.button};
            color: ${palette['on-button']};
          }
        </style>
        <main>
          <b>${from.name}</b>
          <h1>${t[`${step}Title`]}</h1>
          ${step === 'back' ? '' : html`<p>${step === 'dead' ? t.deadText : t.askText}</p>`}
          ${step === 'dead' ? '' : form}
          <a href="${country.origin}">${t.toSite}</a>
        </main>
      </html>`,
    step === 'dead' ? 404 : 200,
  );
}

export function unsubscribeRoutes(services: Services): Hono<ServerEnv> {
  const { db } = services;

  async function readerOf(token: string): Promise<string | null | undefined> {
    if (!/^[\w-]+$/.test(token)) return undefined;
    const mail = await db
      .selectFrom('follow_ups')
      .select('email')
      .where('token', '=', token)
      .executeTakeFirst();
    return mail?.email ?? (await readerOfDigest(db, token));
  }

  return (
    new Hono<ServerEnv>()
      .get(`${UNSUBSCRIBE_PATH}/:token`, async (context) => {
        const email = await readerOf(context.req.param('token'));
        if (!email) return page(services, context, 'dead');
        return page(services, context, (await hasRefusedMarketing(db, email)) ? 'done' : 'ask');
      })
      // A mail program's one click comes here too, with no cookie and a body of its own, and follows no redirect.
      .post(`${UNSUBSCRIBE_PATH}/:token`, async (context) => {
        const email = await readerOf(context.req.param('token'));
        if (!email) return page(services, context, 'dead');
        const marketing = context.req.query('undo') !== undefined;
        await chooseMail(services, context.var.country, email, { marketing });
        return page(services, context, marketing ? 'back' : 'done');
      })
  );
}
