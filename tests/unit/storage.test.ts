import { afterEach, expect, test, vi } from 'vitest';
import { forgetStored, readStored, store } from '#src/browser/storage.ts';

function refuse() {
  throw new DOMException('refused');
}

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['null', { localStorage: null }],
  ['forbidden', Object.defineProperty({}, 'localStorage', { get: refuse })],
  ['full', { localStorage: { getItem: () => null, setItem: refuse, removeItem: () => undefined } }],
])('storage that is %s lasts the page', (_, window) => {
  vi.stubGlobal('window', window);
  expect(store('localStorage', 'basket', { items: [1] })).toBe(false);
  store('localStorage', 'login', { isRemembered: true });
  expect(readStored('localStorage', 'login')).toEqual({ isRemembered: true });

  forgetStored('localStorage', ['basket']);
  expect(readStored('localStorage', 'login')).toEqual({});
  expect(readStored('localStorage', 'basket')).toEqual({ items: [1] });
});
