type Area = 'localStorage' | 'sessionStorage';

/** What the browser would not store: some in-app browsers have no storage, and any can be full. */
const unstored = new Map<string, string | undefined>();

/** A missing or corrupt entry reads as empty. */
export function readStored<Value extends object>(area: Area, key: string): Partial<Value> {
  try {
    const text = unstored.has(area + key) ? unstored.get(area + key) : window[area].getItem(`vereda:${key}`);
    return { ...(JSON.parse(text ?? '') as Value) };
  } catch {
    return {};
  }
}

/** Undefined removes the entry. False means that it lasts only as long as this page. */
export function store(area: Area, key: string, value: object | undefined): boolean {
  const text = JSON.stringify(value);
  try {
    if (value) window[area].setItem(`vereda:${key}`, text);
    else window[area].removeItem(`vereda:${key}`);
    unstored.delete(area + key);
    return true;
  } catch {
    unstored.set(area + key, text);
    return false;
  }
}
