import { accessSync, constants, lstatSync, realpathSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { messageOf, Problem, shownPath } from '../problems.ts';

/** The fault is in how the school is hosted, and not in its content. */
export class Unwritable extends Problem {}

function nearestThere(path: string): string {
  return lstatSync(path, { throwIfNoEntry: false }) ? path : nearestThere(dirname(path));
}

/** Refuses a file that a link puts outside `root`, or whose folder is closed to this process. */
export function refuseUnwritable(root: string, file: string): void {
  try {
    if (!(realpathSync.native(nearestThere(file)) + sep).startsWith(realpathSync.native(root) + sep))
      throw new Error(`a link leads outside ${shownPath(root)}`);
    accessSync(nearestThere(dirname(file)), constants.W_OK);
  } catch (cause) {
    throw new Unwritable(`${shownPath(file)}: cannot be written (${messageOf(cause)})`, { cause });
  }
}
