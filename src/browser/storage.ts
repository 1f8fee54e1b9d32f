type Area = 'localStorage' | 'sessionStorage';

/** Blocked or corrupt storage reads as empty. */
export function readStored<Value extends object>(area: Area, key: string): Partial<Value> {
  try {
    return { ...(JSON.parse(window[area].getItem(`vereda:${key}`) ?? '') as Value) };
  } catch {
    return {};
  }
}

/** Undefined removes the entry. False means that the browser would not store it. */
export function store(area: Area, key: string, value: object | undefined): boolean {
  try {
    if (value) window[area].setItem(`vereda:${key}`, JSON.stringify(value));
    else window[area].removeItem(`vereda:${key}`);
    return true;
  } catch {
    return false;
  }
}
