/** Every read and write of the back office, on the calls that src/contracts declares. */
import { useStore } from '@nanostores/react';
import { keepPreviousData, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isHTTPError, type Options } from 'ky';
import { request, send } from '#src/browser/calls.ts';
import { ADMIN_BASE, type Paged } from '#src/contracts/back-office.ts';
import {
  addressOf,
  type Call,
  type InputOf,
  type QueryOf,
  type Reply,
  type ReplyOf,
  type TargetOf,
} from '#src/contracts/call.ts';
import type { ErrorReply } from '#src/contracts/errors.ts';
import { sessionCalls } from '#src/contracts/staff.ts';
import { $openDialogs, $preferences, $session } from './state.ts';
import { common } from './words.ts';

/** Nothing outlives the screen that shows it, so whoever logs in next finds none of it. */
export const queryClient = new QueryClient({
  defaultOptions: {
    // ky does the retrying. With no network a call fails, and the screen says so.
    queries: { gcTime: 0, retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { gcTime: 0, networkMode: 'always' },
  },
});

const OPTIONS: Options = {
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
};

function forCountry<Input extends { query?: object }>(call: Call, input: Input): Input {
  if (call.base !== ADMIN_BASE) return input;
  return { ...input, query: { country: $preferences.get().country, ...input.query } };
}

/** Makes a call for the chosen country. Screens read with `useRead`, and write with a `Form` or an `Action`. */
export function ask<C extends Call>(call: C, input: InputOf<C>, options?: Options): Promise<ReplyOf<C>> {
  return send(call, forCountry(call, input), { ...OPTIONS, ...options });
}

export function readFile<C extends Call>(call: C, input: InputOf<C>): Promise<Blob> {
  return request(call, forCountry(call, input), OPTIONS).blob();
}

interface ReadOptions {
  everyMs?: number | false;
  /** Not read again after each write, such as when it takes the server seconds. */
  once?: boolean;
  /** It is what an open dialog shows, and so goes on being read. */
  isInDialog?: boolean;
}

/** Keeps a call's reply up to date. The last one stays on screen while the next is fetched. */
export function useRead<C extends Call>(
  call: C,
  input: InputOf<C>,
  { everyMs = false, once, isInDialog = false }: ReadOptions = {},
): UseQueryResult<ReplyOf<C>> {
  const openDialogs = useStore($openDialogs);
  return useQuery({
    queryKey: [once ? 'once' : 'followed', addressOf(call, input), input.body, $preferences.get()],
    queryFn: ({ signal }) => ask(call, input, { signal }),
    placeholderData: keepPreviousData,
    // A row must not move away from under the dialog that is about it.
    refetchInterval: (isInDialog || openDialogs === 0) && everyMs,
  });
}

export const POLL_MS = 60_000;

export type PagedCall = Call & { reply: Reply<Paged<object>> };

/** How many rows a list has, kept up to date. */
export function useTotal<C extends PagedCall>(call: C, query: QueryOf<C>): number {
  const input = { query: { ...query, limit: 1 } } as TargetOf<C> as InputOf<C>;
  return useRead(call, input, { everyMs: POLL_MS }).data?.meta.total ?? 0;
}

/** Reads again what is on screen. */
export function refresh(): void {
  void queryClient.invalidateQueries({ queryKey: ['followed'] });
}

export function statusOf(error: unknown): number | undefined {
  return isHTTPError(error) ? error.response.status : undefined;
}

export function refusalOf(error: unknown): ErrorReply['error'] | undefined {
  return isHTTPError<Partial<ErrorReply>>(error) && typeof error.data === 'object'
    ? error.data?.error
    : undefined;
}

/** The server's own words for a refusal. */
export function explain(error: unknown, otherwise = common.unreachable): string {
  const refusal = refusalOf(error);
  return Object.values(refusal?.fields ?? {})[0] ?? refusal?.message ?? otherwise;
}

export async function loadSession(): Promise<void> {
  $session.set((await ask(sessionCalls.get, {})).data);
}

export async function signOut(): Promise<void> {
  // A 401 means that another tab has logged in as someone else, which is not this tab's to end.
  await ask(sessionCalls.logOut, {}, { throwHttpErrors: (status) => status !== 401 });
  $session.set(null);
}
