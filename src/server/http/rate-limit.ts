import { expandIPv6 } from 'hono/utils/ipaddr';
import { LRUCache } from 'lru-cache';
import { Refusal } from './refusal.ts';

/** What a limit counts a visitor by. One IPv6 line has a whole /64, and could use a new address each time. */
export function networkOf(address: string): string {
  return address.includes('.') ? address : expandIPv6(address).split(':', 4).join(':');
}

/** Counts events per key in fixed windows, in bounded memory. Each server counts for itself. */
export class RateLimit {
  readonly #limit: number;
  readonly #windows: LRUCache<string, { count: number }>;

  constructor(limit: number, windowSeconds: number) {
    this.#limit = limit;
    this.#windows = new LRUCache({ max: 50_000, ttl: windowSeconds * 1000 });
  }

  allows(key: string): boolean {
    const window = this.#windows.get(key) ?? { count: 0 };
    if (!window.count) this.#windows.set(key, window);
    return ++window.count <= this.#limit;
  }

  /** Looks without counting. */
  isSpent(key: string): boolean {
    return (this.#windows.get(key)?.count ?? 0) >= this.#limit;
  }

  enforce(key: string): void {
    if (this.allows(key)) return;
    const retryAfterSeconds = Math.max(1, Math.ceil(this.#windows.getRemainingTTL(key) / 1000));
    throw new Refusal('tooManyRequests', { retryAfterSeconds });
  }
}
