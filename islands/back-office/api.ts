import ky from 'ky';
import { ADMIN_BASE, STAFF_BASE } from '#src/contracts/back-office.ts';
import type { StaffSession } from '#src/contracts/staff.ts';
import { $preferences, $session, refresh } from './state.ts';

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
        // With no ADMIN_TOKEN set, a session that has ended gets 404.
        const mayHaveEnded = [401, 404].includes(response.status) && request.url.includes(ADMIN_BASE);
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

export async function signOut(): Promise<void> {
  await client.delete(`${STAFF_BASE}/session`);
  $session.set(null);
}
