import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import {
  fieldErrors,
  type ErrorCode,
  type ErrorReply,
  type FieldErrors,
  type FieldIssue,
} from '#src/contracts/errors.ts';
import type { Locale } from '#src/domain/countries.ts';
import { failureMessages } from '#src/i18n/messages/failures.ts';
import { ruleWords } from '#src/i18n/messages/office-rules.ts';
import { isOutage } from '../db/outage.ts';

const STATUSES: Record<ErrorCode, ContentfulStatusCode> = {
  unauthorised: 401,
  wrongLogin: 401,
  notRegistered: 401,
  forbidden: 403,
  chatClosed: 403,
  notFound: 404,
  linkExpired: 410,
  exists: 409,
  keyReused: 409,
  conflict: 409,
  soldOut: 409,
  priceChanged: 409,
  tooLarge: 413,
  unsupportedType: 415,
  invalid: 422,
  tooManyRequests: 429,
  internal: 500,
  unavailable: 503,
};

/** Words that wait for the reply's language, which staff choose apart from the country. */
export type Wording<Words = string> = (locale: Locale) => Words;

interface RefusalDetails {
  issues?: readonly FieldIssue[];
  /** Words for the issues that the shared messages lack. */
  messages?: Wording<FieldErrors> | undefined;
  message?: Wording;
  fields?: Record<string, Wording>;
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** Thrown by a handler to answer with an error that the visitor may read. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly status: ContentfulStatusCode;
  readonly headers: Record<string, string>;
  readonly #details: RefusalDetails;

  constructor(code: ErrorCode, details: RefusalDetails = {}) {
    const { retryAfterSeconds, cause } = details;
    super(code, { cause });
    this.code = code;
    this.status = STATUSES[code];
    this.headers = retryAfterSeconds ? { 'Retry-After': String(retryAfterSeconds) } : {};
    this.#details = details;
  }

  /** Any other error is the server's own fault, and its details stay in the log. */
  static from(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (isOutage(error)) return new Refusal('unavailable', { cause: error, retryAfterSeconds: 5 });
    return new Refusal('internal', { cause: error });
  }

  static field(name: string, message: string, messages?: Wording<FieldErrors>): Refusal {
    return new Refusal('invalid', { issues: [{ path: [{ key: name }], message, input: '' }], messages });
  }

  reply(locale: Locale): ErrorReply {
    const t = failureMessages(locale);
    const standing: Partial<Record<ErrorCode, string>> = t;
    const message = this.#details.message?.(locale) ?? standing[this.code] ?? t.internal;
    return { error: { code: this.code, message, fields: this.#fieldErrors(locale) } };
  }

  #fieldErrors(locale: Locale): FieldErrors | undefined {
    const { issues, messages, fields } = this.#details;
    if (issues) {
      const rules = issues.map((issue) => [issue.message, statedRule(issue, locale)] as const);
      return fieldErrors(issues, locale, { ...Object.fromEntries(rules), ...messages?.(locale) });
    }
    return fields && Object.fromEntries(Object.entries(fields).map(([name, word]) => [name, word(locale)]));
  }
}

export function parseOrRefuse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  messages?: Wording<FieldErrors>,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortPipeEarly: true });
  if (!result.success) throw new Refusal('invalid', { issues: result.issues, messages });
  return result.output;
}

/** The rule that a field broke, for a schema's check that has no words of its own. */
function statedRule(
  issue: FieldIssue & Partial<Omit<v.BaseIssue<unknown>, 'path'>>,
  locale: Locale,
): string | undefined {
  const t = ruleWords(locale);
  const { type, requirement, input, expected, message } = issue;
  if (message === 'theirName' || message === 'theirEmail') return t[message];
  if (type === 'integer' || type === 'safe_integer') return t.notWhole;
  if (type === 'picklist' && expected)
    return t.notAmong(expected.replace(/["()]/g, '').replaceAll(' |', ','));
  if (typeof requirement !== 'number') return undefined;

  const limit = requirement.toLocaleString(locale);
  if (type === 'max_value') return t.atMost(limit);
  if (type === 'min_value') return t.atLeast(limit);
  if (type === 'max_length') return typeof input === 'string' ? t.tooLong(limit) : t.atMost(limit);
  return undefined;
}

/** Answers 404 for what is not there. */
export function found<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new Refusal('notFound');
  return item;
}
