/** Reading every file of a large school takes seconds, which the thread that takes payments cannot spare. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Workspace } from '#src/settings/workspace.ts';
import { resolvePaths } from '#src/settings/paths.ts';
import { gapsInFiles } from '../readiness/gaps.ts';

const { environment, countries, workingFolder } = workerData as Workspace & { workingFolder: string };
parentPort?.postMessage(
  gapsInFiles({ environment, countries, paths: resolvePaths(environment, workingFolder) }),
);
