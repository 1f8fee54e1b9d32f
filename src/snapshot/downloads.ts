import type { KyInstance } from 'ky';
import { requestFailed, shownAddress } from './http.ts';
import type { MediaCollector } from './media.ts';
import type { Picture, Video } from './schema.ts';

/** Fetches a source's files into the snapshot, each address once. */
export class Downloads {
  readonly media: MediaCollector;
  readonly #http: KyInstance;
  readonly #pictures = new Map<string, Promise<Picture>>();

  constructor(http: KyInstance, media: MediaCollector) {
    this.#http = http;
    this.media = media;
  }

  picture(address: string): Promise<Picture> {
    const picture =
      this.#pictures.get(address) ??
      this.#bytes(address).then((bytes) => this.media.picture(bytes, shownAddress(address)));
    this.#pictures.set(address, picture);
    return picture;
  }

  async pdf(address: string): Promise<string> {
    return this.media.attachment(await this.#bytes(address), shownAddress(address), ['pdf']);
  }

  /** A video file is served with the site. Any other address is a page on a video service. */
  async video(address: string): Promise<Video> {
    if (!/\.(mp4|webm)$/i.test(new URL(address).pathname)) return { page: address };
    const bytes = await this.#bytes(address);
    return { file: await this.media.attachment(bytes, shownAddress(address), ['mp4', 'webm']) };
  }

  #bytes(address: string): Promise<Uint8Array> {
    return this.#http.get(address).bytes().catch(requestFailed(address));
  }
}
