import type { Context } from 'hono';
import type { ViewerCountryReply } from '#src/contracts/viewer-country.ts';
import { isCountryCode } from '#src/domain/countries.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';

/** Where the CDN places the visitor. Anyone can send the header, so it must never decide more than a hint. */
export function viewerCountry(context: Context<ServerEnv>): Response {
  const { viewerCountryHeader } = context.var.country;
  if (!viewerCountryHeader) throw new Refusal('notFound');
  const code = context.req.header(viewerCountryHeader)?.toLowerCase();
  return context.json<ViewerCountryReply>({ data: { country: isCountryCode(code) ? code : null } });
}
