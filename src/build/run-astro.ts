import { build, type AstroInlineConfig, type AstroIntegration } from 'astro';
import { packagePath } from '#src/settings/paths.ts';
import { keepBundle } from './bundle.ts';
import type { BuildFiles } from './files.ts';
import type { Rendered } from './render-pages.ts';

/** Astro compiles the site, and waits while `render` writes its pages. */
export async function runAstro(
  project: AstroInlineConfig,
  files: BuildFiles,
  render: () => Promise<Rendered>,
): Promise<Rendered> {
  const { promise: rendered, resolve } = Promise.withResolvers<Rendered>();
  const prerenderer: AstroIntegration = {
    name: 'vereda:prerenderer',
    hooks: {
      'astro:build:start': ({ setPrerenderer }) =>
        setPrerenderer((standard, { outputDirectories }) => ({
          name: 'vereda',
          getStaticPaths: async () => {
            keepBundle(files, outputDirectories);
            resolve(await render());
            return [];
          },
          render: standard.render,
        })),
      'astro:build:setup': ({ updateConfig }) => {
        const input = packagePath('src/build/render-thread.ts');
        updateConfig({ environments: { prerender: { build: { rolldownOptions: { input } } } } });
      },
    },
  };

  await build({ ...project, integrations: [prerenderer], logLevel: 'warn' });
  return rendered;
}
