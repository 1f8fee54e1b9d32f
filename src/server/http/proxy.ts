import { BlockList, isIP } from 'node:net';
import type { Context } from 'hono';
import type { Log } from '../log.ts';
import type { ServerEnv } from './env.ts';

const PRIVATE = new BlockList();
for (const range of ['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '::1/128', 'fc00::/7']) {
  const [network = '', bits] = range.split('/');
  PRIVATE.addSubnet(network, Number(bits), familyOf(network));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4';
}

/** Only entries added by the proxies count; a visitor can write the ones before them. */
function forwardedFor(context: Context, hops: number): string | undefined {
  const entry = context.req.header('X-Forwarded-For')?.split(',').at(-hops)?.trim();
  return hops && entry && isIP(entry) ? entry : undefined;
}

type Caller = Pick<ServerEnv['Variables'], 'clientAddress' | 'trustedAddress' | 'mayBeProxy'>;

/** Tells who is calling through the proxies in front, and notices one that TRUST_PROXY_HOPS does not count. */
export class Proxies {
  readonly #hops: number | undefined;
  readonly #log: Log;
  isUncounted = false;

  constructor(hops: number | undefined, log: Log) {
    this.#hops = hops;
    this.#log = log;
  }

  callerOf(context: Context<ServerEnv>): Caller {
    const peer = context.env.incoming.socket.remoteAddress ?? '';
    if (this.#hops !== undefined) {
      const address = forwardedFor(context, this.#hops) ?? peer;
      return { clientAddress: address, trustedAddress: address, mayBeProxy: false };
    }

    const forwarded = forwardedFor(context, 1);
    if (forwarded) this.warn();
    // Nobody on the internet connects from a private address, so the header is then a proxy's.
    const isNear = PRIVATE.check(peer, familyOf(peer));
    if (isNear && forwarded) return { clientAddress: forwarded, trustedAddress: peer, mayBeProxy: false };
    return { clientAddress: peer, trustedAddress: peer, mayBeProxy: isNear || Boolean(forwarded) };
  }

  /** Once in the log, and from then on in the back office. */
  warn(): void {
    if (this.isUncounted) return;
    this.isUncounted = true;
    this.#log.warn(
      'requests seem to come through a proxy: have it send X-Forwarded-For, and set TRUST_PROXY_HOPS to the number of proxies, or to 0 if there is none',
    );
  }
}
