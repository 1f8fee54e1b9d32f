import { mkdirSync, rmSync } from 'node:fs';
import { serve } from '../../scripts/commands/serve.ts';
import { prepare } from '../../scripts/commands/start.ts';
import { BUILT_COUNTRIES, sampleWorkspace } from './sample-site.ts';

const { workingFolder, database } = sampleWorkspace.paths;
mkdirSync(workingFolder, { recursive: true });
for (const suffix of ['', '-wal', '-shm']) rmSync(database + suffix, { force: true });

await prepare(sampleWorkspace, BUILT_COUNTRIES);
await serve(sampleWorkspace);
