import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { FIELDS, soundValuesOf } from './bad-input.ts';

const PARAMETER = /:(\w+)(?:\{(?:[^{}]|\{[^}]*\})*\})?\??|\*/g;

export const parametersOf = ({ path }) => [...path.matchAll(PARAMETER)].map(([, name = '*']) => name);
export const fill = ({ path }, valueOf) => path.replace(PARAMETER, (_, name = '*') => valueOf(name));

/** Sends one request and keeps what a sweep needs to know of it. An event stream is left after its headers. */
export function callerOf(port, usualHeaders) {
  const caller = { calls: 0, slowestMs: 0, failures: new Map(), accepted: new Set() };

  caller.call = async (route, path, { headers, body } = {}) => {
    const started = performance.now();
    const outgoing = request({
      ...{ host: '127.0.0.1', port, path, method: route.method },
      headers: {
        ...{ host: 'br.localhost', accept: 'application/json', ...usualHeaders(route), ...headers },
        ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
      },
    });
    const [response] = await once(outgoing.end(body), 'response');
    const type = response.headers['content-type'] ?? '';
    const answer = type.includes('event-stream') ? void response.destroy() : await text(response);

    caller.calls++;
    caller.slowestMs = Math.max(caller.slowestMs, performance.now() - started);
    const status = response.statusCode;
    if (status < 300) caller.accepted.add(`${route.method} ${route.path}`);
    if (status >= 500)
      caller.failures.set(
        `${route.method} ${route.path}`,
        `${status} ${path.slice(0, 90)} ${String(body).slice(0, 90)}`,
      );
    const fields = status === 422 && type.includes('json') ? JSON.parse(answer).error?.fields : undefined;
    return { status, refused: Object.keys(fields ?? {}).map((name) => name.split('.')[0]) };
  };
  return caller;
}

/**
 * Gives every field the same bad value. Those that the answer names get sound ones, again and again, so
 * that the bad value reaches the handler in each field that lets it through. Gives the last request's
 * fields, and the names that were ever refused.
 */
export async function peel(bad, send) {
  const fields = Object.fromEntries(FIELDS.map((name) => [name, bad]));
  const untried = new Map();
  for (;;) {
    const { refused } = await send(fields);
    for (const name of refused) if (!untried.has(name)) untried.set(name, soundValuesOf(name));
    const mendable = refused.filter((name) => untried.get(name).length);
    if (!mendable.length) return { fields, named: [...untried.keys()] };
    for (const name of mendable) fields[name] = untried.get(name).shift();
  }
}

export function asQuery(fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return String(new URLSearchParams(given));
}
