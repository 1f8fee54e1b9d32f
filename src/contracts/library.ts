import * as v from 'valibot';
import { MEGABYTE, UPLOADS } from '#src/domain/uploads.ts';
import { ADMIN_BASE } from './back-office.ts';
import { call, data } from './call.ts';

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
};
