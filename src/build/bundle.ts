/** Astro compiles the templates and scripts. The bundle holds no content, so it serves many builds. */
import { cpSync, rmSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import type { CountryCode } from '#src/domain/countries.ts';
import { packagePath } from '#src/settings/paths.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { astroProject } from './astro-process.ts';
import { buildFiles } from './files.ts';
import { renderOncePlugin } from './plugins.ts';
import { Stamp } from './stamp.ts';

/** It is current while the code and the settings are those that the kept bundle was made from. */
export function bundleStamp({ paths, countries }: Workspace, code: CountryCode): Stamp {
  const { renderer, assets } = buildFiles(paths, code);
  return new Stamp({ file: `${renderer}.stamp`, settings: countries[code], outputs: [renderer, assets] });
}

export async function bundle(workspace: Workspace, code: CountryCode): Promise<void> {
  const { renderer } = buildFiles(workspace.paths, code);
  const keepRenderer: AstroIntegration = {
    name: 'vereda:keep-renderer',
    hooks: {
      'astro:build:setup': ({ updateConfig }) => {
        const input = packagePath('src/build/render-thread.ts');
        // Minified for the sake of the functions that pages inline.
        updateConfig({
          environments: { prerender: { build: { minify: true, rolldownOptions: { input } } } },
        });
      },
      // Astro renders nothing itself, and would delete the compiled templates afterwards.
      'astro:build:start': ({ setPrerenderer }) =>
        setPrerenderer(({ render }, { outputDirectories }) => ({
          name: 'vereda',
          render,
          getStaticPaths: () => {
            rmSync(renderer, { recursive: true, force: true });
            cpSync(outputDirectories.prerender, renderer, { recursive: true });
            return Promise.resolve([]);
          },
        })),
    },
  };
  const { build } = await import('astro');
  const vite = { plugins: [renderOncePlugin()] };
  await build({ ...astroProject(workspace, code), integrations: [keepRenderer], vite, logLevel: 'warn' });
}
