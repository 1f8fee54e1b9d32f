import * as v from 'valibot';
import type { Clash, Typed, VersionPath, Versions } from '#src/domain/versions.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { ADMIN_BASE } from './back-office.ts';
import { call, data, NO_CONTENT } from './call.ts';

const MAX_DEPTH = 10;
const MAX_DRAFT_BYTES = 4 * 1024 * 1024;

function typed(depth: number): v.GenericSchema<Typed> {
  if (!depth) return v.string();
  const inner = typed(depth - 1);
  return v.union([v.string(), v.array(inner), v.record(v.string(), inner)]);
}

const versions: v.GenericSchema<Versions> = v.record(
  v.picklist(COUNTRY_CODES),
  v.record(v.string(), typed(MAX_DEPTH)),
);

/** An entry with its draft, if it has one. */
export interface EditedEntry {
  versions: Versions;
  /** What the files hold. Null for an entry that was never published. */
  published: Versions | null;
  draft: { savedBy: string; savedAt: string; isRemoval: boolean } | null;
  /** These and the mistakes keep the draft from being published, but never from being saved. */
  clashes: Clash[];
  mistakes: { path: VersionPath; message: string }[];
}

export const draftCalls = {
  get: call(ADMIN_BASE, 'GET /content/:collection/:key', 'editor', { reply: data<EditedEntry>() }),
  save: call(ADMIN_BASE, 'PUT /content/:collection/:key/draft', 'editor', {
    body: v.object({
      /** The versions that this edit began from, by which others' edits since then are kept. */
      base: versions,
      versions,
      /** The paths of the clashes that the editor has decided. */
      settled: v.optional(v.array(v.array(v.union([v.string(), v.number()]))), []),
    }),
    reply: data<EditedEntry>(),
    maxBytes: MAX_DRAFT_BYTES,
    isAutomatic: true,
  }),
  discard: call(ADMIN_BASE, 'DELETE /content/:collection/:key/draft', 'editor', { reply: NO_CONTENT }),
};
