/** Reading files is half of a large snapshot's time, and an edit changes a file or two. */
import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

interface Reading<Data> {
  /** Differs when the data would. */
  signature: string;
  data: Data;
}

const readings = new Map<string, Reading<unknown>>();
const used = new Set<string>();

/** Its data is shared between callers, who must not change it. */
export function lastReading<Data>(key: string): Reading<Data> | undefined {
  used.add(key);
  return readings.get(key) as Reading<Data> | undefined;
}

export function keepReading<Data>(key: string, reading: Reading<Data>): Data {
  readings.set(key, reading);
  return reading.data;
}

export function parseOnce(file: string, text: string, parse: () => unknown): unknown {
  const known = lastReading(file);
  return known?.signature === text ? known.data : keepReading(file, { signature: text, data: parse() });
}

export function loadParsed(cache: string): void {
  const entries = JSON.parse(readFileSync(cache, 'utf8')) as [string, Reading<unknown>][];
  for (const entry of entries) readings.set(...entry);
}

export function saveParsed(cache: string): Promise<void> {
  const entries = [...readings].filter(([key]) => used.has(key));
  return writeFileAtomic(cache, JSON.stringify(entries), { fsync: false });
}
