import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Problem, shownPath } from '../problems.ts';

/** Recorded once, so that the sample's dates hold still across restarts and rebuilds. */
export function recordFirstStart(file: string): void {
  if (existsSync(file)) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, `${new Date().toISOString()}\n`);
}

export function readFirstStart(file: string): Date {
  recordFirstStart(file);
  const firstStart = new Date(readFileSync(file, 'utf8').trim());
  if (Number.isNaN(firstStart.getTime())) {
    throw new Problem(`${shownPath(file)}: is not a date; delete the file to count from now`);
  }
  return firstStart;
}
