import { constants, crc32, deflateRawSync, type ZlibOptions } from 'node:zlib';
import type { HonoRequest } from 'hono';
import { brotli, tighten } from './compress.ts';
import { accepts } from './send-file.ts';

/** Deflate, with no name, time or system (RFC 1952). */
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);

/** Ends on a whole byte and leaves the stream open, so that more blocks can follow. */
function openBlocks(content: Buffer, options?: ZlibOptions): Buffer {
  return deflateRawSync(content, { finishFlush: constants.Z_SYNC_FLUSH, ...options });
}

/** What many pages have around the part in which they differ. It is most of each, and is compressed once. */
export class Frame {
  readonly #before: Buffer;
  readonly #after: Buffer;
  readonly #opening: Buffer;
  readonly #closing: Buffer;

  constructor(before: string, after: string) {
    this.#before = Buffer.from(before);
    this.#after = Buffer.from(after);
    this.#opening = Buffer.concat([GZIP_HEADER, openBlocks(this.#before)]);
    this.#closing = deflateRawSync(this.#after);
  }

  around(own: Buffer): Buffer<ArrayBuffer> {
    return Buffer.concat([this.#before, own, this.#after]);
  }

  gzippedAround(own: Buffer): Buffer<ArrayBuffer> {
    const trailer = Buffer.alloc(8);
    trailer.writeUInt32LE(crc32(this.#after, crc32(own, crc32(this.#before))));
    trailer.writeUInt32LE(this.#before.length + own.length + this.#after.length, 4);
    // A decoder has just seen the header, so the list may refer back to it. That saves a tenth of its bytes.
    const dictionary = this.#before.subarray(-8192);
    return Buffer.concat([this.#opening, openBlocks(own, { level: 5, dictionary }), this.#closing, trailer]);
  }
}

const NO_FRAME = new Frame('', '');

/** A page that the server drew. Each of its encodings is made once: thousands may ask for it in a minute. */
export class RenderedPage {
  readonly #own: Buffer;
  readonly #frame: Frame;
  #gzip: Buffer<ArrayBuffer> | undefined;
  #brotli: Promise<Uint8Array<ArrayBuffer>> | undefined;

  constructor(html: string, frame = NO_FRAME) {
    this.#own = Buffer.from(html);
    this.#frame = frame;
  }

  text(): string {
    return this.#frame.around(this.#own).toString();
  }

  /** Brotli saves a tenth of the bytes for ten times the work, so a framed page gets it when asked for again. */
  send(request: HonoRequest, headers: Record<string, string>): Response | Promise<Response> {
    const reply = (body: Uint8Array<ArrayBuffer>, encoding: string): Response =>
      new Response(body, { headers: { ...headers, 'Content-Encoding': encoding } });
    const isFirst = this.#frame !== NO_FRAME && !this.#gzip;

    if (accepts(request, 'gzip') && (isFirst || !accepts(request, 'br')))
      return reply((this.#gzip ??= this.#frame.gzippedAround(this.#own)), 'gzip');
    if (!accepts(request, 'br')) return new Response(this.#frame.around(this.#own), { headers });

    this.#brotli ??= brotli(this.#frame.around(this.#own), 'text/html');
    return this.#brotli.then((body) => {
      // Filters make framed pages without end.
      if (this.#frame === NO_FRAME) tighten(body, (best) => void (this.#brotli = Promise.resolve(best)));
      return reply(body, 'br');
    });
  }
}
