import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const SCRIPT_TAG = /<script type="module" src="(\/_astro\/[^"]+)">/g;
/** What the bundler leaves of an entry whose code it moved into a shared file. */
const ONLY_AN_IMPORT = /^import"([^"]+)";\s*$/;

/**
 * Gives the way to rewrite a page's script tags, to which Astro allows no attributes. No first
 * paint needs them, so they yield to the font and the pictures, and none costs a request that
 * only names another file.
 */
export function scriptTagsFor(assets: string): (html: string) => string {
  const tags = new Map<string, string>();
  const tagFor = (_: string, entry: string): string => {
    if (!tags.has(entry)) {
      const [, target] = ONLY_AN_IMPORT.exec(readFileSync(join(assets, entry), 'utf8')) ?? [];
      const src = target ? posix.join(posix.dirname(entry), target) : entry;
      tags.set(entry, `<script type="module" fetchpriority="low" src="${src}">`);
    }
    return tags.get(entry) as string;
  };
  return (html) => html.replace(SCRIPT_TAG, tagFor);
}
