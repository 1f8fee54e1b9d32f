/** The process that runs one task. It reads the settings afresh, and is given no secret. */
import { once } from 'node:events';
import { buildTarget } from '#src/build/astro-process.ts';
import { Problem } from '#src/content/problems.ts';
import { keepAsLastGood } from '#src/settings/countries.ts';
import { findingOf, type TaskContext } from './findings.ts';
import type { ChildMessage, TaskName } from './run-task.ts';
import { tasks, type PublishOptions } from './tasks.ts';

function send(message: ChildMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

// With the parent gone nobody would use the result, and another server may be taking over.
process.on('disconnect', () => process.exit(1));

const [name, options] = JSON.parse(process.argv[2] ?? '') as [TaskName, PublishOptions];
try {
  const workspace = buildTarget();
  keepAsLastGood(workspace.paths, workspace.countries);
  const context: TaskContext = {
    workspace,
    country: workspace.settings.code,
    report: (news) => void send(news),
    turn: once(process, 'message'),
  };
  await send({ result: await tasks[name](context, options) });
} catch (error) {
  if (!(error instanceof Problem)) console.error(error);
  await send({ findings: [findingOf(error)] });
}
process.exit(0);
