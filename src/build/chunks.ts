import { withoutBackOffice } from './back-office.ts';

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
  { name: 'react', test: /node_modules.(react-dom.client|react.jsx-runtime)|islands.ui.roots/ },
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
  codeSplitting: { groups: GROUPS.map(withoutBackOffice) },
  postBanner: ({ moduleIds }: { moduleIds: string[] }): string =>
    moduleIds.some((id) => COMPILED_AHEAD.test(id)) ? COMPILE_HINT : '',
};
