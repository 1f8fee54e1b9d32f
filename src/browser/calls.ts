/** Makes the calls that src/contracts declares. Apart from http.ts, which a lead form loads without this. */
import type { Options, ResponsePromise } from 'ky';
import { addressOf, type Call, type InputOf, type ReplyOf } from '#src/contracts/call.ts';
import { http } from './http.ts';

/** The same call on another host, such as an outside service that answers it alike. */
export function at<C extends Call>(base: string, call: C, path = call.path): C {
  return { ...call, base, path };
}

/** A refusal is thrown as ky's `HTTPError`. */
export function request<C extends Call>(
  call: C,
  input: InputOf<C>,
  options?: Options,
): ResponsePromise<ReplyOf<C>> {
  const fields: unknown = input.body;
  const isForm = call.body && 'encoding' in call.body && call.body.encoding === 'form';
  const body = isForm ? { body: new URLSearchParams(fields as Record<string, string>) } : { json: fields };
  return http(addressOf(call, input), { method: call.method, ...body, ...options });
}

/** Gives the reply's body. */
export async function send<C extends Call>(
  call: C,
  input: InputOf<C>,
  options?: Options,
): Promise<ReplyOf<C>> {
  const reply = request(call, input, options);
  // Only `json()` on the promise itself asks for JSON, without which a form is answered with a redirect.
  return call.reply.status === 204 ? reply.then(() => undefined) : reply.json();
}
