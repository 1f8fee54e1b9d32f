/** The editor's lists, and what it does to an entry as a whole. Each change is a draft. */
import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Absence, Outline } from '#src/domain/outline.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json, NO_CONTENT } from './call.ts';
import { line, optionalId } from './fields.ts';
import { paging } from './query.ts';

export type EntryState = 'published' | 'changed' | 'new' | 'removal';
export const ENTRY_FILTERS = ['onSite', 'offSite', 'drafts', 'mistakes'] as const;
const MAX_NAME_LENGTH = 200;
export const READY_PAGES = ['launch', 'webinar', 'guide', 'about', 'blank'] as const;
export type ReadyPage = (typeof READY_PAGES)[number];

export interface EntryLink {
  collection: string;
  key: string;
  /** What it is, such as "Curso". */
  label: string;
  title: string;
}

export interface ListedEntry extends EntryLink {
  id: string | undefined;
  state: EntryState;
  /** Empty if it has none, and undefined if its collection has no pictures. */
  picture: string | undefined;
  /** Where it is on the site, once its draft is published. */
  countries: CountryCode[];
  isSwitchedOff: boolean;
  hasMistakes: boolean;
  /** Its file cannot be read. */
  isBroken: boolean;
  /** Its place in the list has a meaning, so it cannot be moved. */
  isFixed: boolean;
  saved: { by: string; at: string } | undefined;
  /** Only for one from an outside source, which has no form. */
  facts?: [label: string, value: string][];
}

export interface ContentOverview {
  collections: (Pick<Outline, 'name' | 'label' | 'plural' | 'help' | 'isSingle'> & {
    /** The school's own details and settings, as against its pages. */
    isSchool: boolean;
    count: number;
    drafts: number;
    absence: Absence | undefined;
  })[];
  /** The latest few. */
  drafts: ListedEntry[];
}

export interface Referrer extends EntryLink {
  /** Why it cannot go without the entry: it would be incomplete, or would take in every course. */
  obstacle: 'needed' | 'widens' | undefined;
}

const made = data<{ key: string }>(201);

export const contentCalls = {
  outline: call(ADMIN_BASE, 'GET /outlines/:collection', 'editor', { reply: data<Outline>() }),
  overview: call(ADMIN_BASE, 'GET /content', 'editor', { reply: data<ContentOverview>() }),
  list: call(ADMIN_BASE, 'GET /content/:collection', 'editor', {
    query: {
      ...paging,
      search: line(MAX_NAME_LENGTH),
      show: v.optional(v.picklist(ENTRY_FILTERS)),
      /** Only those with these keys or ids, between slashes. */
      keys: v.optional(v.string()),
      ids: v.optional(v.string()),
    },
    reply: json<Paged<ListedEntry>>(),
  }),
  /** A page that the site has only one of needs no name. All else in the body is for a page of blocks. */
  create: call(ADMIN_BASE, 'POST /content/:collection', 'editor', {
    body: v.object({
      name: line(MAX_NAME_LENGTH),
      start: v.optional(v.picklist(READY_PAGES)),
      course: optionalId,
      event: optionalId,
      isInAllLanguages: v.optional(v.boolean()),
    }),
    reply: made,
  }),
  duplicate: call(ADMIN_BASE, 'POST /content/:collection/:key/copy', 'editor', { reply: made }),
  move: call(ADMIN_BASE, 'PUT /content/:collection/:key/place', 'editor', {
    /** Without `of`, before or after all the others. */
    body: v.object({ side: v.picklist(['before', 'after']), of: v.optional(v.string()) }),
    reply: data<{ changed: number }>(),
  }),
  setVisible: call(ADMIN_BASE, 'PUT /content/:collection/:key/visibility', 'editor', {
    body: v.object({ isVisible: v.boolean() }),
    reply: NO_CONTENT,
  }),
  referrers: call(ADMIN_BASE, 'GET /content/:collection/:key/referrers', 'editor', {
    reply: data<Referrer[]>(),
  }),
  /** One that was never published goes at once. */
  remove: call(ADMIN_BASE, 'PUT /content/:collection/:key/removal', 'editor', { reply: NO_CONTENT }),
  keep: call(ADMIN_BASE, 'DELETE /content/:collection/:key/removal', 'editor', { reply: NO_CONTENT }),
};
