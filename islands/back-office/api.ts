import ky, { isHTTPError } from 'ky';
import { ADMIN_BASE, STAFF_BASE } from '#src/contracts/back-office.ts';
import type { ErrorReply } from '#src/contracts/errors.ts';
import type { StaffSession } from '#src/contracts/staff.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { $preferences, $session, refresh, texts } from './state.ts';

export type Query = Record<string, string | number | undefined>;

/** `POST /staff`, as the table of grants writes it. */
export type Call = `${'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;

const client = ky.create({
  // Comparing a large catalogue with its live release is the slowest call.
  timeout: 180_000,
  hooks: {
    beforeRequest: [({ request }) => request.headers.set('Accept-Language', $preferences.get().locale)],
    afterResponse: [
      ({ request, response }) => {
        // With no ADMIN_TOKEN set, a session that has ended gets 404. A 403 may mean a new role.
        const mayHaveEnded = [401, 403, 404].includes(response.status) && request.url.includes(ADMIN_BASE);
        if (mayHaveEnded) void loadSession().catch(() => undefined);
      },
    ],
  },
});

/** For the chosen country, unless the query names another or, with `''`, all of them. */
export function adminUrl(path: string, query: Query = {}): string {
  const entries = Object.entries({ country: $preferences.get().country, ...query }).filter(
    ([, value]) => value,
  );
  return `${ADMIN_BASE}${path}?${new URLSearchParams(entries).toString()}`;
}

export function read<Reply>(url: string, signal: AbortSignal): Promise<Reply> {
  return client.get(url, { signal }).json<Reply>();
}

export function readFile(url: string): Promise<Blob> {
  return client.get(url).blob();
}

/** The server's own words for a refusal. */
export function explain(error: unknown): string {
  const refusal = isHTTPError(error) ? (error.data as Partial<ErrorReply> | undefined)?.error : undefined;
  return Object.values(refusal?.fields ?? {})[0] ?? refusal?.message ?? texts(officeMessages).unreachable;
}

/** Gives the answer's `data`. Even a refusal may mean that the screen is out of date. */
export async function write<Data>(call: Call, json: object, idempotencyKey?: string): Promise<Data> {
  const [method, path = '', search] = call.split(/[ ?]/);
  const response = await client(adminUrl(path, Object.fromEntries(new URLSearchParams(search))), {
    method,
    json,
    headers: { 'Idempotency-Key': idempotencyKey },
  }).finally(refresh);
  return (response.status === 204 ? undefined : (await response.json<{ data: Data }>()).data) as Data;
}

export async function loadSession(): Promise<void> {
  $session.set((await client.get(`${STAFF_BASE}/session`).json<{ data: StaffSession | null }>()).data);
}

export async function signIn(way: 'session' | 'password' | 'first', json: object): Promise<void> {
  $session.set((await client.post(`${STAFF_BASE}/${way}`, { json }).json<{ data: StaffSession }>()).data);
}

/** Whose password a link sets. A used one is refused. */
export async function checkLink(token: string): Promise<string | null> {
  const reply = client.post(`${STAFF_BASE}/link`, { json: { token } });
  return (await reply.json<{ data: { email: string | null } }>()).data.email;
}

export async function signOut(): Promise<void> {
  // A 401 means that another tab has logged in as someone else, which is not this tab's to end.
  await client.delete(`${STAFF_BASE}/session`, { throwHttpErrors: (status) => status !== 401 });
  $session.set(null);
}
