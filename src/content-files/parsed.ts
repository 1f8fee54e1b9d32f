/** Parsing YAML is a third of a large snapshot's time, and an edit changes a file or two. */
import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

type Entry = [file: string, parsed: { text: string; data: unknown }];

const parsed = new Map<Entry[0], Entry[1]>();

/** The result is shared between callers, who must not change it. */
export function parseOnce(file: string, text: string, parse: () => unknown): unknown {
  const known = parsed.get(file);
  if (known?.text === text) return known.data;
  const data = parse();
  parsed.set(file, { text, data });
  return data;
}

export function loadParsed(cache: string): void {
  for (const entry of JSON.parse(readFileSync(cache, 'utf8')) as Entry[]) parsed.set(...entry);
}

export function saveParsed(cache: string): Promise<void> {
  return writeFileAtomic(cache, JSON.stringify([...parsed]), { fsync: false });
}
