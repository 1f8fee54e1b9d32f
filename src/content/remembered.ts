/** Caches what each file, text and picture was parsed into, since an edit changes only a few of thousands. */
import { readFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

interface Reading {
  /** Differs when the data would. */
  signature: string;
  data: unknown;
}

const readings = new Map<string, Reading>();
const used = new Set<string>();

/** Its data is shared between callers, who must not change it. */
export function lastReading<Data>(key: string, signature: string): Data | undefined {
  used.add(key);
  const known = readings.get(key);
  return known?.signature === signature ? (known.data as Data) : undefined;
}

export function keepReading<Data>(key: string, signature: string, data: Data): Data {
  readings.set(key, { signature, data });
  return data;
}

export function remembered<Data>(key: string, signature: string, make: () => Data): Data {
  return lastReading<Data>(key, signature) ?? keepReading(key, signature, make());
}

export function loadParsed(cache: string): void {
  const entries = JSON.parse(readFileSync(cache, 'utf8')) as [string, Reading][];
  for (const entry of entries) readings.set(...entry);
}

export function saveParsed(cache: string): Promise<void> {
  const entries = [...readings].filter(([key]) => used.has(key));
  return writeFileAtomic(cache, JSON.stringify(entries), { fsync: false });
}
