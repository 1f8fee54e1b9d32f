#!/usr/bin/env node
// Plain JavaScript with no dependencies, since it runs on Node 20 in a fresh clone.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureDependencies } from './setup/dependencies.mjs';
import { provideProgram } from './setup/installed.mjs';
import { isSupportedNode, provideNode, relaunch } from './setup/node.mjs';

// npm runs a script through a shell, which dies of SIGTERM without passing it on.
if (process.env.npm_lifecycle_event) {
  const shell = process.ppid;
  setInterval(() => process.ppid === shell || process.kill(process.pid, 'SIGTERM'), 200).unref();
}

try {
  if (isSupportedNode(process.versions.node)) {
    ensureDependencies();
    await import(pathToFileURL(join(provideProgram(), 'scripts/cli.ts')).href);
  } else {
    relaunch(provideNode());
  }
} catch (error) {
  console.error(error instanceof Error && error.name === 'SetupError' ? error.message : error);
  process.exitCode = 1;
}
