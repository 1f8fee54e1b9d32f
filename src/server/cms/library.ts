import { fingerprintFiles } from '#src/content-files/fingerprint.ts';
import { ContentFolder } from '#src/content-files/folder.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Paths } from '#src/settings/paths.ts';
import { readCampaigns, type Campaigns } from './campaigns.ts';
import type { PostReply } from '#src/snapshot/blog/cms.ts';
import { readPosts } from './blog.ts';
import { readCatalogue, type Catalogue } from './catalogue.ts';
import { recordFirstStart } from './first-start.ts';
import { ContentReader } from './reader.ts';

/** All that the built-in CMS serves for one country. */
export interface Content extends Campaigns {
  catalogue: Catalogue;
  /** Rejected when a post's file is wrong, which fails only the calls that ask for posts. */
  posts: Promise<PostReply[]>;
  media: Map<string, string>;
}

/** How long the folder is trusted not to have changed; looking costs a stat of every file. */
const RECHECK_MS = 1000;

async function readContent(paths: Paths, settings: CountrySettings): Promise<Content> {
  const reader = new ContentReader(await ContentFolder.open(paths.content, settings));
  const catalogue = await readCatalogue(reader, settings);
  const campaigns = await readCampaigns({ reader, settings, catalogue }, paths.firstStart);
  const posts = readPosts(reader, settings, catalogue);
  await Promise.allSettled([posts]);
  return { catalogue, ...campaigns, posts, media: reader.media };
}

/** The content folder, parsed once per country and again after an editor saves. */
export class Library {
  readonly #paths: Paths;
  readonly #contents = new Map<CountryCode, Promise<Content>>();
  #fingerprint = '';
  #checkedAt = -Infinity;

  constructor(paths: Paths) {
    this.#paths = paths;
    recordFirstStart(paths.firstStart);
  }

  /** A snapshot asks for it `asFirstRead`, so that a save cannot give it half of two versions. */
  contentFor(settings: CountrySettings, { asFirstRead = false } = {}): Promise<Content> {
    if (!asFirstRead && performance.now() - this.#checkedAt > RECHECK_MS) {
      const fingerprint = fingerprintFiles([this.#paths.content]);
      if (fingerprint !== this.#fingerprint) this.#contents.clear();
      this.#fingerprint = fingerprint;
      this.#checkedAt = performance.now();
    }
    const content = this.#contents.get(settings.code) ?? readContent(this.#paths, settings);
    this.#contents.set(settings.code, content);
    return content;
  }
}
