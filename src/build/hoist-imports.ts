import { basename } from 'node:path';
import type { ViteUserConfig } from 'astro';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

/**
 * Makes each entry name every file that it will need. A browser finds an import only after it has
 * fetched the importer, and on a slow network each such step is over half a second.
 */
export function hoistImports(): Plugin {
  return {
    name: 'vereda:hoist-imports',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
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
