import type { Context, Handler } from 'hono';
import * as v from 'valibot';
import type { Call, Checked, ParamsOf, ReplyOf, Unchecked } from '#src/contracts/call.ts';
import type { FieldErrors } from '#src/contracts/errors.ts';
import type { Locale } from '#src/domain/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { ServerEnv } from './env.ts';
import { parseOrRefuse, Refusal } from './refusal.ts';
import { readForm, readJsonObject, readQuery } from './request.ts';

/** What a handler gets: the request's checked parts, beside what the middleware has found out. */
export type Asked<C = unknown> = Context<ServerEnv>['var'] & {
  context: Context<ServerEnv>;
  params: Record<ParamsOf<C>, string>;
  query: C extends { query: infer Entries extends v.ObjectEntries } ? Checked<Entries> : unknown;
  body: C extends { body: infer Schema extends v.GenericSchema }
    ? v.InferOutput<Schema>
    : C extends { body: { encoding: 'form' } }
      ? Record<string, string>
      : C extends { body: Unchecked }
        ? Record<string, unknown>
        : unknown;
};

/** The declared reply, or a response of the handler's own making, such as a file or a redirect. */
type Result<C extends Call, Nothing = void> =
  (ReplyOf<C> extends undefined ? Nothing : never) | ReplyOf<C> | Response;

export interface Answer {
  call: Call;
  handler: Handler<ServerEnv>;
}

/** Words for the issues of one call that the shared messages lack. */
type OwnMessages = (locale: Locale, country: CountrySettings) => FieldErrors;

async function bodyOf(context: Context<ServerEnv>, { body }: Call, messages?: OwnMessages): Promise<unknown> {
  if (!body) return undefined;
  if ('encoding' in body) return body.encoding === 'form' ? readForm(context) : readJsonObject(context);
  // A call whose fields are all optional may come with no body.
  const isLeftOut = !(await context.req.text()) && v.is(body, {});
  const sent = isLeftOut ? {} : await readJsonObject(context);
  return parseOrRefuse(body, sent, messages && ((locale) => messages(locale, context.var.country)));
}

/** Ties a handler to a declared call. The app puts the check of `call.who` before it. */
export function answer<C extends Call>(
  call: C,
  respond: (asked: Asked<C>) => Result<C> | Promise<Result<C>>,
  messages?: OwnMessages,
): Answer {
  const handler: Handler<ServerEnv> = async (context) => {
    const params = context.req.param();
    // No id has a control character, and PostgreSQL fails on a NUL.
    if (/\p{Cc}/u.test(Object.values(params).join())) throw new Refusal('notFound');
    const query = call.query && !('encoding' in call.query) && readQuery(context, call.query);
    const body = await bodyOf(context, call, messages);

    context.status(call.reply.status);
    const result: unknown = await respond({ ...context.var, context, params, query, body } as Asked<C>);
    if (result instanceof Response) return result;
    return result === undefined ? context.body(null) : context.json(result);
  };
  return { call, handler };
}
