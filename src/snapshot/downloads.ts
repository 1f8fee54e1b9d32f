import type { KyInstance } from 'ky';
import { memo } from '#src/domain/memo.ts';
import { requestFailed, shownAddress } from './http.ts';
import type { MediaCollector } from './media.ts';
import type { Picture, Video } from './schema.ts';

const pictures = memo<Promise<Picture>>();
const attachments = memo<Promise<string>>();

/** Fetches a source's files into the snapshot, each address once. */
export class Downloads {
  readonly media: MediaCollector;
  readonly #http: KyInstance;

  constructor(http: KyInstance, media: MediaCollector) {
    this.#http = http;
    this.media = media;
  }

  picture(address: string): Promise<Picture> {
    return pictures(this, address, async () =>
      this.media.picture(await this.#bytes(address), shownAddress(address)),
    );
  }

  pdf(address: string): Promise<string> {
    return this.#attachment(address, ['pdf']);
  }

  /** A video file is served with the site. Any other address is a page on a video service. */
  async video(address: string): Promise<Video> {
    if (!/\.(mp4|webm)$/i.test(new URL(address).pathname)) return { page: address };
    return { file: await this.#attachment(address, ['mp4', 'webm']) };
  }

  #attachment(address: string, types: string[]): Promise<string> {
    return attachments(this, `${types.join()} ${address}`, async () =>
      this.media.attachment(await this.#bytes(address), shownAddress(address), types),
    );
  }

  #bytes(address: string): Promise<Uint8Array> {
    return this.#http.get(address).bytes().catch(requestFailed(address));
  }
}
