import { basename } from 'node:path';
import type { ViteUserConfig } from 'astro';
import type { Locale } from '#src/domain/countries.ts';
import { packagePath } from '#src/settings/paths.ts';

export type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

/** For a plugin that changes only the browser's scripts, and only in a build. */
export const FOR_BROWSER = {
  apply: 'build',
  applyToEnvironment: ({ name }: { name: string }) => name === 'client',
} as const;

/**
 * Makes each entry name every file that it will need. A browser finds an import only after it has
 * fetched the importer, and on a slow network each such step is over half a second.
 */
export function hoistImports(): Plugin {
  return {
    name: 'vereda:hoist-imports',
    ...FOR_BROWSER,
    generateBundle(_, bundle) {
      for (const entry of Object.values(bundle)) {
        if (entry.type !== 'chunk' || !entry.isEntry) continue;
        // A set's loop also visits what is added to it on the way.
        const needed = new Set(entry.imports);
        for (const file of needed) {
          const chunk = bundle[file];
          if (chunk?.type === 'chunk') chunk.imports.forEach((next) => needed.add(next));
        }
        const indirect = [...needed].filter(
          (file) => !entry.imports.includes(file) && file !== entry.fileName,
        );
        // After the others, which have by then run these in their own order.
        entry.code += indirect.map((file) => `\nimport"./${basename(file)}";`).join('');
      }
    },
  };
}

/** The back office's copies have a query, and keep both languages. */
const MESSAGE_FILE = /i18n.messages.[\w-]+\.ts$/;
/** A language's block in such a file, as Prettier writes it: on one line, or closed at its own indent. */
const BLOCK = /^ {2}'(?<locale>es-mx|pt-br)': \{(?:.*\},$|\n[^]*?^ {2}\},$)/gm;

/** A site has one language, so its scripts are spared the other. A test holds that each has every message. */
export function oneLanguage(locale: Locale): Plugin {
  return {
    name: 'vereda:one-language',
    ...FOR_BROWSER,
    enforce: 'pre',
    transform: {
      filter: { id: MESSAGE_FILE },
      handler: (code) =>
        code.replace(BLOCK, (block, name: string) => (name === locale ? block : `  '${name}': {},`)),
    },
  };
}

/** The components that thousands of pages have with the same properties. This list changes speed alone. */
const COMMON_COMPONENTS =
  /components.\w+.(Header|FooterMenus|FooterLegal|Widgets|ConsentBanner|CourseDialog|LeadSuccess|CourseCard|SaleCard)\.astro$/;

export function renderOncePlugin(): Plugin {
  const from = JSON.stringify(packagePath('src/build/render-once.ts'));
  return {
    name: 'vereda:render-once',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'prerender',
    transform: {
      filter: { id: COMMON_COMPONENTS },
      handler: (code) =>
        `import { renderOnce } from ${from};${code.replace(/export default ([\w$]+)/, 'export default renderOnce($1)')}`,
    },
  };
}

/** Vite's helper for dynamic imports also loads style sheets, which no script here has. Ours is 400 B lighter. */
export function lightPreload(): Plugin {
  return {
    name: 'vereda:light-preload',
    ...FOR_BROWSER,
    enforce: 'pre',
    load: {
      filter: { id: /vite.preload-helper/ },
      handler: () => `export * from ${JSON.stringify(packagePath('src/browser/preload.ts'))};`,
    },
  };
}

/** Leaves out the scripts that Astro writes before a page's first island, since islands/hydrate.ts does their work. */
export function lightIslands(): Plugin {
  return {
    name: 'vereda:light-islands',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /@astrojs.runtime.*server.scripts\.js/ },
      handler: () =>
        `export const determineIfNeedsHydrationScript = () => false, determinesIfNeedsDirectiveScript = () => false, getPrescripts = () => '';`,
    },
  };
}

/** As docs/hosting/browsers.md states them. The build rewrites newer syntax for them, but adds no missing function. */
const OLDEST_BROWSERS = ['chrome105', 'firefox121', 'safari16', 'ios16'];

/** Astro asks for the newest syntax, and takes no option for the browser's scripts. */
export function oldestBrowsers(): Plugin {
  return {
    name: 'vereda:oldest-browsers',
    apply: 'build',
    config: () => ({ build: { cssTarget: OLDEST_BROWSERS } }),
    configEnvironment(name, { build }) {
      if (name === 'client' && build) build.target = OLDEST_BROWSERS;
    },
  };
}
