type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'vereda:';

/** What the browser would not store: some in-app browsers have no storage, and any can be full. */
const unstored: Record<Area, Partial<Record<string, string>>> = { localStorage: {}, sessionStorage: {} };

/** A missing or corrupt entry reads as empty. */
export function readStored<Value extends object>(area: Area, key: string): Partial<Value> {
  try {
    const text = unstored[area][PREFIX + key] ?? window[area].getItem(PREFIX + key);
    return { ...(JSON.parse(text ?? '') as Value) };
  } catch {
    return {};
  }
}

/** Undefined removes the entry. False means that it lasts only as long as this page. */
export function store(area: Area, key: string, value: object | undefined): boolean {
  const [name, text] = [PREFIX + key, JSON.stringify(value)];
  unstored[area][name] = undefined;
  try {
    if (value) window[area].setItem(name, text);
    else window[area].removeItem(name);
    return true;
  } catch {
    unstored[area][name] = text;
    return false;
  }
}

/** Removes every entry of ours but those named. */
export function forgetStored(area: Area, keep: string[]): void {
  const names = Object.keys(unstored[area]);
  try {
    names.push(...Object.keys(window[area]));
  } catch {
    // The browser has no storage.
  }
  for (const name of names) {
    const key = name.slice(PREFIX.length);
    if (name.startsWith(PREFIX) && !keep.includes(key)) store(area, key, undefined);
  }
}

/** What was typed into forms and not yet sent. It ends with the tab, or at a change of user. */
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
