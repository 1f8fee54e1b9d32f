import { analyticsClientId } from '#src/browser/analytics/data-layer.ts';
import { consentStore } from '#src/browser/consent.ts';
import { http } from '#src/browser/http.ts';
import { reportHandled } from '#src/browser/monitoring/report.ts';
import { settings } from '#src/browser/settings.ts';

const MAX_WAIT_MS = 2000;
const POLL_MS = 100;

/** Analytics sets its id a moment after it loads. With analytics off, there is nothing to wait for. */
export async function awaitedClientId(): Promise<string | undefined> {
  if (!import.meta.env.HAS_TAG_MANAGER) return analyticsClientId();
  const isRunning = consentStore().get() === 'granted';
  const deadline = performance.now() + MAX_WAIT_MS - POLL_MS;
  while (isRunning && !analyticsClientId() && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return analyticsClientId();
}

/** The first address that a lookup gives, as bare text, an `ip=` line or JSON. */
export async function lookUpAddress(): Promise<string | undefined> {
  if (!import.meta.env.HAS_IP_LOOKUPS) return undefined;
  for (const lookup of settings.ipLookups) {
    try {
      const answer = await http.get(lookup, { timeout: MAX_WAIT_MS, retry: 0 }).text();
      const address = /(?:^|\bip=|"ip":\s*")([\da-f]*[.:][\da-f.:]+)/i.exec(answer.trim())?.[1];
      if (address) return address;
    } catch (error) {
      reportHandled(error);
    }
  }
  return undefined;
}
