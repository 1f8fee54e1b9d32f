import * as v from 'valibot';
import type { Size } from '#src/domain/crop.ts';
import { FILE_KINDS, MEGABYTE, UPLOADS } from '#src/domain/uploads.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json, NO_CONTENT } from './call.ts';
import type { EditedEntry } from './drafts.ts';
import { paging } from './query.ts';

/** The body is the file itself. The reply has the name by which an entry uses it. */
const upload = { query: { name: v.optional(v.string(), '') }, reply: data<{ file: string }>(201) };

export const uploadCalls = {
  picture: call(ADMIN_BASE, 'POST /library/pictures', 'editor', {
    ...upload,
    maxBytes: UPLOADS.picture.megabytes * MEGABYTE,
  }),
  video: call(ADMIN_BASE, 'POST /library/videos', 'editor', {
    ...upload,
    maxBytes: UPLOADS.video.megabytes * MEGABYTE,
  }),
  pdf: call(ADMIN_BASE, 'POST /library/documents', 'editor', {
    ...upload,
    maxBytes: UPLOADS.pdf.megabytes * MEGABYTE,
  }),
  font: call(ADMIN_BASE, 'POST /library/fonts', 'editor', {
    ...upload,
    maxBytes: UPLOADS.font.megabytes * MEGABYTE,
  }),
};

export interface LibraryFile {
  /** What an entry holds. Staff see only the name. */
  file: string;
  name: string;
}

export interface FileUse {
  collection: string;
  key: string;
  /** What kind of entry it is. */
  label: string;
  name: string;
  /** Only its draft uses the file. */
  isDraft: boolean;
}

export interface FileDetails {
  uses: FileUse[];
  isDeletable: boolean;
  /** A picture's description and focal point: its entry in the collection `pictures`, even if it is empty. */
  notes: EditedEntry | null;
}

/** The size is the original's. */
export interface Thumbnail extends Size {
  /** A data address, since an `<img>` cannot send the login's proof. */
  src: string;
  fillsFrame: boolean;
}

export const THUMBNAIL_WIDTHS = { small: 320, large: 960 };

const file = v.pipe(v.string(), v.maxLength(500));

export const libraryCalls = {
  list: call(ADMIN_BASE, 'GET /library', 'editor', {
    query: { kind: v.optional(v.picklist(FILE_KINDS), 'picture'), q: v.optional(v.string(), ''), ...paging },
    reply: json<Paged<LibraryFile>>(),
  }),
  get: call(ADMIN_BASE, 'GET /library/file', 'editor', { query: { file }, reply: data<FileDetails>() }),
  thumbnail: call(ADMIN_BASE, 'GET /library/thumbnail', 'editor', {
    query: { file, size: v.optional(v.picklist(['small', 'large']), 'small') },
    reply: data<Thumbnail>(),
  }),
  remove: call(ADMIN_BASE, 'DELETE /library/file', 'editor', { query: { file }, reply: NO_CONTENT }),
};
