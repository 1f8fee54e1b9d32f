import { Problem } from '#src/content-files/problems.ts';

export type Resolve = References['resolve'];

/** Checks what spans several files, and gathers the faults so that all are reported at once. */
export class References {
  readonly #problems: string[] = [];

  /** The entries that `keys` name. `where` is the file and field that names them. */
  resolve<Entry>(where: string, keys: string[], entries: Record<string, Entry>, source: string): Entry[] {
    return keys.flatMap((key) => {
      // Keys are read in lower case, but a folder's name may have capitals.
      const name = Object.hasOwn(entries, key)
        ? key
        : Object.keys(entries).find((other) => other.toLowerCase() === key);
      const entry = name === undefined ? undefined : entries[name];
      if (entry === undefined) this.#problems.push(`${where}: "${key}" is not in ${source}`);
      return entry ?? [];
    });
  }

  /** `resolve` for the fields of one file. */
  from(file: string): Resolve {
    return (field, ...rest) => this.resolve(`${file}: ${field}`, ...rest);
  }

  /** `places` pairs each value with the file and field that holds it. */
  requireUnique(places: [where: string, value: string | number][]): void {
    const firstPlace = new Map<string | number, string>();
    for (const [where, value] of places) {
      const first = firstPlace.get(value);
      if (first) this.#problems.push(`${where}: "${value}" is already taken by ${first}`);
      else firstPlace.set(value, where);
    }
  }

  throwProblems(): void {
    if (this.#problems.length) throw new Problem(this.#problems);
  }
}
