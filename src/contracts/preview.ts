import * as v from 'valibot';
import { ADMIN_BASE } from './back-office.ts';
import { call, data, NO_CONTENT } from './call.ts';

export const PREVIEW_PATH = '/preview';
export const SHARED_LINK_DAYS = 7;

/** Without `allow-same-origin`: a preview has no origin, and so no cookies, no storage and no way to the back office. */
export const PREVIEW_SANDBOX = 'allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox';

/** As `2027-03-05T19:00`, on the country's clock. Left out, it is whenever the page is opened. */
const moment = v.optional(v.pipe(v.string(), v.maxLength(30)));

export interface EntryPreview {
  /** Of the page that shows the entry. Null while nothing can be drawn. */
  address: string | null;
  /** False when no page of this country shows the entry, and the home page stands in. */
  hasPage: boolean;
  /** The labels of the fields that are unfinished. If there is a page, it has their published values. */
  unfinished: string[];
  /** When it begins, typed as a `moment`. */
  start: string | null;
  /** False outside the dates of a sale or a banner. */
  isRunning: boolean;
}

export interface PreviewLink {
  id: string;
  address: string;
  moment: string | null;
  hasOtherDrafts: boolean;
  expiresAt: string;
}

/** What a framed preview tells the pane, so that the next draft opens at the same place. */
export interface PreviewPlace {
  address: string;
  scrollY: number;
  /** Whether a link led there, and not the pane or a redirect. */
  isFollowed: boolean;
}

/** What the pane tells its frame while the form has blocks. */
export interface EditedBlocks {
  /** Of the entry's own page, without the link. Another page's blocks are not the form's. */
  path: string;
  /** The one that is open in the form, or -1. */
  open: number;
}

/** The frame's answer, and what it says when a block is clicked. */
export type BlockNews = { lacksOpen: boolean } | { clicked: number };

export const previewCalls = {
  open: call(ADMIN_BASE, 'POST /content/:collection/:key/preview', 'editor', {
    body: v.object({ moment }),
    reply: data<EntryPreview>(),
    isAutomatic: true,
  }),
  links: call(ADMIN_BASE, 'GET /content/:collection/:key/preview-links', 'editor', {
    reply: data<PreviewLink[]>(),
  }),
  share: call(ADMIN_BASE, 'POST /content/:collection/:key/preview-links', 'editor', {
    body: v.object({ moment, hasOtherDrafts: v.optional(v.boolean(), false) }),
    reply: data<PreviewLink>(201),
  }),
  revoke: call(ADMIN_BASE, 'DELETE /content/:collection/:key/preview-links/:id', 'editor', {
    reply: NO_CONTENT,
  }),
};
