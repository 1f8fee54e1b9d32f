import type { ViteUserConfig } from 'astro';
import type { Locale } from '#src/domain/countries.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

/** The back office's copies have a query, and keep both languages. */
const MESSAGE_FILE = /i18n.messages.[\w-]+\.ts$/;
/** A language's block in such a file, as Prettier writes it: on one line, or closed at its own indent. */
const BLOCK = /^ {2}'(?<locale>es-mx|pt-br)': \{(?:.*\},$|\n[^]*?^ {2}\},$)/gm;

/** A site has one language, so its scripts are spared the other. A test holds that each has every message. */
export function oneLanguage(locale: Locale): Plugin {
  return {
    name: 'vereda:one-language',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: MESSAGE_FILE },
      handler: (code) =>
        code.replace(BLOCK, (block, name: string) => (name === locale ? block : `  '${name}': {},`)),
    },
  };
}
