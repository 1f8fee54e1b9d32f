/** What was typed into forms and not yet sent. It ends with the tab, or at a change of user. */
import { readStored, store } from './storage.ts';

export type Draft = Record<string, string>;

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
