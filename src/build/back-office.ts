import type { ViteUserConfig } from 'astro';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

const OWN_FOLDER = /islands.back-office./;
const COPY_MARK = '?back-office';
/** These have a file of their own that is sent whole, whoever imports them. */
const SHARED = /^(react|react-dom|ky)(\/|$)/;

function isBackOfficeModule(id: string): boolean {
  return OWN_FOLDER.test(id) || id.endsWith(COPY_MARK);
}

/** A group that names a module by its path would take the back office's copy of it too. */
export function withoutBackOffice<Group extends { test: RegExp }>(
  group: Group,
): Omit<Group, 'test'> & { test: (id: string) => boolean } {
  return { ...group, test: (id) => group.test.test(id) && !isBackOfficeModule(id) };
}

/**
 * Gives the back office its own copy of each module that it imports. A module shared with public
 * pages would carry them the functions that only staff use, or be split into one more request.
 */
export function isolateBackOffice(): Plugin {
  return {
    name: 'vereda:back-office',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    async resolveId(source, importer = '') {
      if (!isBackOfficeModule(importer) || SHARED.test(source)) return null;
      const found = await this.resolve(source, importer.replace(COPY_MARK, ''));
      const isCopied = found && /^[^\0?]+\.(tsx?|m?js)$/.test(found.id) && !OWN_FOLDER.test(found.id);
      return isCopied ? { ...found, id: found.id + COPY_MARK } : found;
    },
  };
}
