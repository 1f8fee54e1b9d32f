import { FOR_BROWSER, type Plugin } from './plugins.ts';

const OWN_FOLDER = /islands.back-office./;
const COPY_MARK = '?back-office';
/** These have a file of their own that is sent whole, whoever imports them. */
const SHARED = /^(react|react-dom|ky)(\/|$)|\/ui\/(roots|CrashGuard)\.tsx$/;

function isBackOfficeModule(id: string): boolean {
  return OWN_FOLDER.test(id) || id.endsWith(COPY_MARK);
}

/**
 * Gives the back office its own copy of each module that it imports. A module shared with public
 * pages would carry them the functions that only staff use, or be split into one more request.
 */
export function isolateBackOffice(): Plugin {
  return {
    name: 'vereda:back-office',
    ...FOR_BROWSER,
    enforce: 'pre',
    async resolveId(source, importer = '') {
      if (!isBackOfficeModule(importer) || SHARED.test(source)) return null;
      const found = await this.resolve(source, importer.replace(COPY_MARK, ''));
      const isCopied = found && /^[^\0?]+\.(tsx?|m?js)$/.test(found.id) && !OWN_FOLDER.test(found.id);
      return isCopied ? { ...found, id: found.id + COPY_MARK } : found;
    },
  };
}

/**
 * Left alone, the bundler makes a file for each set of importers: dozens of them, each a request
 * and too small to compress. A group takes its modules and all they import, and earlier groups win.
 */
const GROUPS = [
  // What every page loads, and a few one-liners that must not bring a later group with them.
  {
    name: 'site',
    test: /Head\.astro\?.*script|monitoring.report|analytics.data-layer|i18n.define|browser.account.user-change|domain.(count(ries)?|typed-text)\.ts/,
  },
  // What talks to the server without React.
  { name: 'requests', test: /browser.(http|leads.post)\.ts/ },
  // Who is signed in, and the means to make a declared call. The basket needs all of it.
  { name: 'account', test: /browser.account.(auth|courses)\.ts/ },
  {
    name: 'react',
    test: /node_modules.(react-dom.client|react.jsx-runtime|@nanostores.react)|islands.ui.roots/,
  },
  // A tap on "add" waits for one request.
  { name: 'basket', test: /islands.basket.buttons/ },
  { name: 'forms', test: /islands.lead-form./ },
];

/**
 * Asks Chromium to compile a whole file on another thread as it downloads. Otherwise each function
 * is compiled at its first call, which for React and a form is during hydration and the first tap.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
const COMPILED_AHEAD = /node_modules.react-dom.client|islands.ui.use-form\.ts$/;

/** Every importer repeats a file's name, and Astro's are long: `Head.astro_astro_type_script_index_0_lang`. */
const fileName = ({ name }: { name: string }): string =>
  `_astro/${/[\w-]+/.exec(name)?.[0] ?? 'script'}.[hash].js`;

export const CHUNK_OPTIONS = {
  entryFileNames: fileName,
  chunkFileNames: fileName,
  codeSplitting: {
    // A group that names a module by its path would take the back office's copy of it too.
    groups: [
      ...GROUPS.map(({ name, test }) => ({
        name,
        test: (id: string) => test.test(id) && !isBackOfficeModule(id),
      })),
      // Only the back office's texts load it. With Tiptap in one file, every build would warn of its size.
      { name: 'prosemirror', test: /node_modules.prosemirror-/ },
    ],
  },
  postBanner: ({ moduleIds }: { moduleIds: string[] }): string =>
    moduleIds.some((id) => COMPILED_AHEAD.test(id)) ? COMPILE_HINT : '',
};
