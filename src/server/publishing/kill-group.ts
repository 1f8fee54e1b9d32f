import type { ChildProcess } from 'node:child_process';

/** Kills a child that was started `detached`, and whatever it has started. */
export function killGroup(child: ChildProcess): void {
  try {
    process.kill(-Number(child.pid), 'SIGKILL');
  } catch {
    // It has just ended.
    child.kill('SIGKILL');
  }
}
