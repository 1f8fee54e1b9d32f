import { resetSchool } from '../../scripts/bench/workspace.ts';
import { serve } from '../../scripts/commands/serve.ts';
import { prepare } from '../../scripts/commands/start.ts';
import { BUILT_COUNTRIES, sampleWorkspace } from './sample-site.ts';

resetSchool(sampleWorkspace);
await prepare(sampleWorkspace, BUILT_COUNTRIES);
await serve(sampleWorkspace);
