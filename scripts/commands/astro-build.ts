/** The child process that builds one country. */
import { build } from 'astro';
import { buildTarget } from '#src/build/target.ts';
import { astroProject } from './astro-process.ts';

const target = buildTarget();
await build({ ...astroProject(target, target.settings.code), logLevel: 'warn' });
