import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const SCRIPT_TAG = /<script type="module" src="(\/_astro\/[^"]+)"><\/script>/g;
const IMPORT = /\b(?:from|import)"(\.\/[^"]+)"/g;
/** What the bundler leaves of an entry whose code it moved into a shared file. */
const ONLY_AN_IMPORT = /^import"[^"]+";\s*$/;

/**
 * Gives the way to rewrite a page's script tags, to which Astro allows no attributes. No first
 * paint needs them, so they yield to the font and the pictures. A file that one imports gets a tag
 * too: the browser would find it a round trip later, and give it a high priority.
 */
export function scriptTagsFor(assets: string): (html: string) => string {
  const known = new Map<string, string[]>();
  const filesOf = (entry: string): string[] => {
    if (!known.has(entry)) {
      const code = readFileSync(join(assets, entry), 'utf8');
      const imported = [...code.matchAll(IMPORT)].map(([, file = '']) =>
        posix.join(posix.dirname(entry), file),
      );
      known.set(entry, ONLY_AN_IMPORT.test(code) ? imported : [...imported, entry]);
    }
    return known.get(entry) as string[];
  };
  return (html) => {
    const named = new Set<string>();
    return html.replace(SCRIPT_TAG, (_, entry: string) =>
      filesOf(entry)
        .filter((file) => !named.has(file) && named.add(file))
        .map((file) => `<script type="module" fetchpriority="low" src="${file}"></script>`)
        .join(''),
    );
  };
}
