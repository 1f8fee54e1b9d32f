import ky, { type Options } from 'ky';
import { addressOf, type Call, type InputOf, type ReplyOf } from '#src/contracts/call.ts';

/** The browser's one HTTP client. Outside islands, import it on demand: it weighs 10 KB. */
export const http = ky.create({ timeout: 30_000 });

/** Makes a declared call. A refusal is thrown as ky's `HTTPError`. */
export async function send<C extends Call>(
  call: C,
  input: InputOf<C>,
  options?: Options,
): Promise<ReplyOf<C>> {
  const response = await http<ReplyOf<C>>(addressOf(call, input), {
    method: call.method,
    json: input.body,
    ...options,
  });
  return call.reply.status === 204 ? undefined : response.json();
}
