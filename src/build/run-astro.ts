import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { build, type AstroInlineConfig, type AstroIntegration } from 'astro';
import { packagePath } from '#src/settings/paths.ts';
import { keepBundle } from './bundle.ts';
import type { BuildFiles } from './files.ts';
import type { Rendered } from './render-pages.ts';

/** Astro compiles the site, waits while `render` writes its pages, and draws the images that they asked for. */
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
            const metadata = await render();
            resolve(metadata);
            return { paths: [], metadata };
          },
          render: standard.render,
        })),
      'astro:build:setup': ({ updateConfig }) => {
        const input = packagePath('src/build/render-thread.ts');
        updateConfig({ environments: { prerender: { build: { rolldownOptions: { input } } } } });
      },
    },
  };

  // Astro trusts any image in its cache, even one that a kill or a full disk cut short.
  const unfinished = `${files.astroCache}.unfinished`;
  if (existsSync(unfinished)) rmSync(files.astroCache, { recursive: true, force: true });
  writeFileSync(unfinished, '');
  await build({ ...project, integrations: [prerenderer], logLevel: 'warn' });
  rmSync(unfinished);
  return rendered;
}
