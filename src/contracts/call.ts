/** A call is declared once. The server answers it with `answer`, and the browser makes it with `send`. */
import type { GenericSchema, InferInput, InferOutput, ObjectEntries, ObjectSchema } from 'valibot';

export type Role = 'editor' | 'consultant' | 'manager' | 'administrator';

/**
 * Who may make a call: `anyone`, a built-in `account`, a `student` of whichever platform the country
 * uses, the outside `cms` with REBUILD_TOKEN, or staff of a role. A manager is also a consultant,
 * and an administrator has every role.
 */
export type Who = 'anyone' | 'account' | 'student' | 'cms' | Role;

/**
 * A request that only the handler checks: its rules depend on the country, or its caller is a public
 * script with no room for a schema.
 */
export interface Unchecked<Fields = unknown> {
  encoding: 'json' | 'form';
  /** Never set. It carries the type. */
  fields?: Fields;
}

export interface Reply<Body = unknown> {
  status: 200 | 201 | 202 | 204;
  /** Never set. It carries the type. */
  body?: [Body];
}

interface Shape {
  query?: ObjectEntries | Unchecked;
  body?: GenericSchema | Unchecked;
  reply: Reply;
  /** A read that hands over personal data in bulk, and so is audited as a write is. */
  isExport?: true;
  /** A write that a screen makes by itself every few seconds, which would drown the audit log. */
  isAutomatic?: true;
  /** For a body that may pass the usual 64 KB. */
  maxBytes?: number;
}

export interface Call extends Shape {
  method: string;
  base: string;
  /** After the base. Each `:name` is a parameter. */
  path: string;
  who: Who;
}

type Route = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;

/** @__NO_SIDE_EFFECTS__ */
export function call<Base extends string, Name extends Route, Parts extends Shape>(
  base: Base,
  name: Name,
  who: Who,
  parts: Parts,
): Parts & Omit<Call, keyof Shape> & { base: Base; name?: Name } {
  const [method = '', path = ''] = name.split(' ');
  return { ...parts, method, base, path, who };
}

/** @__NO_SIDE_EFFECTS__ */
export function json<Body>(status: Reply['status'] = 200): Reply<Body> {
  return { status };
}

/**
 * The usual reply, `{ data }`.
 * @__NO_SIDE_EFFECTS__
 */
export function data<Data>(status?: Reply['status']): Reply<{ data: Data }> {
  return json(status);
}

export const NO_CONTENT: Reply<undefined> = { status: 204 };
/** Anything but JSON. Its handler makes the response. */
export const FILE: Reply<never> = { status: 200 };

/** @__NO_SIDE_EFFECTS__ */
export function unchecked<Fields>(): Unchecked<Fields> {
  return { encoding: 'json' };
}
export const FORM: Unchecked<Record<string, string>> & { encoding: 'form' } = { encoding: 'form' };

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;
export type ParamsOf<C> = C extends { name?: infer Name } ? ParamNames<Name> : never;

type QueryValue<Schema extends ObjectEntries[string]> =
  InferInput<Schema> | Extract<InferOutput<Schema>, number | boolean> | '' | undefined;

export type QueryOf<C> = (C extends { query: Unchecked<infer Fields> }
  ? Fields
  : C extends { query: infer Entries extends ObjectEntries }
    ? { [Name in keyof Entries]?: QueryValue<Entries[Name]> }
    : unknown) & { country?: string | undefined };

/** A field that takes `undefined` may be left out. */
type WithOptional<Fields> = Partial<Fields> & {
  [Name in keyof Fields as undefined extends Fields[Name] ? never : Name]: Fields[Name];
};

export type BodyOf<C> = C extends { body: infer Schema extends GenericSchema }
  ? WithOptional<InferInput<Schema>>
  : C extends { body: Unchecked<infer Fields> }
    ? Fields
    : undefined;

export type ReplyOf<C extends Call> = NonNullable<C['reply']['body']>[0];

/** A query as its handler gets it. */
export type Checked<Entries extends ObjectEntries> = InferOutput<ObjectSchema<Entries, 'required'>>;

export type TargetOf<C> = { query?: QueryOf<C> } & ([ParamsOf<C>] extends [never]
  ? { params?: undefined }
  : { params: Record<ParamsOf<C>, string | number> });

export type InputOf<C> = TargetOf<C> &
  (C extends { body: object } ? { body: BodyOf<C> } : { body?: undefined });

/** As the audit log stores it: `POST /orders/:id/cancel`. */
export function nameOf({ method, path }: Call): string {
  return `${method} ${path}`;
}

/** Empty values are left out of the query. */
export function addressOf<C extends Call>(call: C, target: TargetOf<C>): string {
  const params: Partial<Record<string, string | number>> = target.params ?? {};
  const query = (target.query ?? {}) as Partial<Record<string, string | number | boolean>>;
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query))
    if (value || value === 0 || value === false) search.set(name, String(value));
  const path = call.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  return call.base + path + String(search).replace(/^./, call.base.includes('?') ? '&$&' : '?$&');
}
