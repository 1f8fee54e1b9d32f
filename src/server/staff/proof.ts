/**
 * The back office shares its host with the public pages, whose scripts send the staff cookie too. So a
 * browser's call also needs a proof, which only a log-in or a tab that opens /admin is given.
 */
import type { Context } from 'hono';
import { digestOf } from '../accounts/secrets.ts';
import type { StaffRow } from './tables.ts';

export const PROOF_HEADER = 'X-Staff-Proof';

/** The same for all of a member's sessions, so logging in again in one tab serves the others. */
export function proofOf({ password_hash }: StaffRow): string {
  return digestOf(`proof ${password_hash}`);
}

/** A page can neither forge nor remove Sec-Fetch-Site. A browser too old to send it is known by the proof. */
export function isFromPage({ req }: Context): boolean {
  return (req.header('Sec-Fetch-Site') ?? 'none') !== 'none' || req.header(PROOF_HEADER) !== undefined;
}

/**
 * Keeps the proof in the page's memory, and adds it to each call. The server supplies this and not the
 * release, so that restoring an old release cannot shut staff out.
 */
export const PROOF_SCRIPT = `{
  let proof = document.currentScript.dataset.proof;
  document.currentScript.remove();
  const send = fetch;
  window.fetch = async (...call) => {
    const request = new Request(...call);
    if (request.url.startsWith(location.origin + '/api/')) request.headers.set('${PROOF_HEADER}', proof);
    const response = await send(request);
    proof = response.headers.get('${PROOF_HEADER}') ?? proof;
    return response;
  };
}
`;
