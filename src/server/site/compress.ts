import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants, gzip } from 'node:zlib';
import { ONE_ROUND_TRIP } from '#src/domain/network.ts';

export function isCompressible(type: string): boolean {
  return /^text\/|json|xml|javascript/.test(type);
}

const [QUICK, BEST] = [5, 11];
const MAX_WAITING = 20;

function brotliAt(content: Uint8Array, quality: number): Promise<Buffer<ArrayBuffer>> {
  return promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
}

/**
 * The best level takes eighty times as long for a tenth fewer bytes. Scripts and drawings get it,
 * since releases share them. Pages and data change with every edit, and start at the quick one.
 */
export function brotli(content: Uint8Array, type: string): Promise<Buffer<ArrayBuffer>> {
  return brotliAt(content, /javascript|svg/.test(type) ? BEST : QUICK);
}

let waiting = 0;
let queue: Promise<unknown> = Promise.resolve();
const tightened = new WeakSet<Uint8Array>();

/** Compresses a page that has visitors again, at the best level. One at a time, so that it takes one core at most. */
export function tighten(quick: Uint8Array, keep: (best: Buffer<ArrayBuffer>) => void): void {
  if (quick.length <= ONE_ROUND_TRIP || tightened.has(quick) || waiting >= MAX_WAITING) return;
  tightened.add(quick);
  waiting++;
  queue = queue
    .then(async () => {
      const best = await brotliAt(brotliDecompressSync(quick), BEST);
      tightened.add(best);
      keep(best);
    })
    // The quick form still serves.
    .catch(() => undefined)
    .finally(() => waiting--);
}

export function gzipped(content: Uint8Array): Promise<Buffer> {
  return promisify(gzip)(content);
}
