/** What was typed into forms and not yet sent. It belongs to one tab, and ends with it. */
import { readStored, store } from './storage.ts';

export type Draft = Record<string, string>;

export const DRAFTS_FORGOTTEN = 'drafts:forgotten';

const drafts = (): Partial<Record<string, Draft>> => readStored('sessionStorage', 'drafts');

export function readDraft(name: string): Draft | undefined {
  return drafts()[name];
}

export function keepDraft(name: string, draft: Draft | undefined): void {
  store('sessionStorage', 'drafts', { ...drafts(), [name]: draft });
}

export function forgetDraft(name: string): void {
  keepDraft(name, undefined);
}

/** For a change of user. Forms on screen that keep a draft are emptied too. */
export function forgetDrafts(): void {
  store('sessionStorage', 'drafts', undefined);
  dispatchEvent(new Event(DRAFTS_FORGOTTEN));
}
