import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fingerprintFiles } from '#src/content/files/fingerprint.ts';
import { packagePath } from '#src/settings/paths.ts';
import { digestOf } from './digest.ts';

const PROGRAM_FILES = [
  'src',
  'islands',
  'public',
  'astro.config.mjs',
  'tailwind.config.ts',
  'package.json',
  'package-lock.json',
];

interface Step {
  /** Where the record of the last run is kept. */
  file: string;
  settings: unknown;
  /** Files that it reads, besides Vereda's own. */
  inputs?: string[];
  outputs: string[];
}

/** Records what a step last ran on, so that a later start can skip it. */
export class Stamp {
  readonly #step: Step;
  /** The digest of the code, the settings and the files that the step reads. */
  readonly inputs: string;

  constructor(step: Step) {
    const inputs = [...(step.inputs ?? []), ...PROGRAM_FILES.map((file) => packagePath(file))];
    this.#step = step;
    this.inputs = digestOf([process.version, step.settings]) + fingerprintFiles(inputs);
  }

  isCurrent(): boolean {
    return existsSync(this.#step.file) && readFileSync(this.#step.file, 'utf8') === this.#record();
  }

  async around<Result>(work: () => Promise<Result>): Promise<Result> {
    rmSync(this.#step.file, { force: true });
    const result = await work();
    this.save();
    return result;
  }

  save(): void {
    mkdirSync(dirname(this.#step.file), { recursive: true });
    writeFileSync(this.#step.file, this.#record());
  }

  #record(): string {
    return this.inputs + fingerprintFiles(this.#step.outputs);
  }
}
