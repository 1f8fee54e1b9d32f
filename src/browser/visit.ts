/**
 * Remembers how a visit began, and adds that to any form marked `data-tracked` as it is sent. It
 * imports no code, so it is inlined and has run before a visitor can leave the landing page.
 */
import type { TrackingField } from '#src/contracts/tracking.ts';

interface Visit {
  count: number;
  lastSeen: number;
  entrance: string;
  referrer: string;
  tags: Record<string, string>;
}

const STORAGE_KEY = 'vereda:visit';
const IDLE_LIMIT_MS = 30 * 60_000;

function storedVisit(): Partial<Visit> {
  try {
    return { ...(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '') as object) };
  } catch {
    return {};
  }
}

function currentVisit(): Visit {
  const stored = storedVisit();
  const isContinued = Date.now() - Number(stored.lastSeen) < IDLE_LIMIT_MS;
  const tags = [...new URLSearchParams(location.search)].filter(([name]) => name.startsWith('utm_'));
  return {
    entrance: location.href,
    referrer: document.referrer,
    ...(isContinued && stored),
    count: (Number(stored.count) || 0) + (isContinued ? 0 : 1),
    lastSeen: Date.now(),
    // The latest campaign wins as a whole, and outlives the visit that it began.
    tags: tags.length ? Object.fromEntries(tags) : { ...stored.tags },
  };
}

const visit = currentVisit();
try {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(visit));
} catch {
  // With storage blocked, this page's own tags still reach its forms.
}

addEventListener('formdata', (event) => {
  if (!(event.target as Element).matches('[data-tracked]')) return;
  const now = new Date();
  const fields: Partial<Record<TrackingField, string | number>> = {
    ...visit.tags,
    window_height: innerHeight,
    window_width: innerWidth,
    Referrer: document.referrer,
    PageUrl: location.href,
    UserTimestamp: now.getTime(),
    UserDate: now.toString(),
    current_page: location.pathname,
    referrer_url: visit.referrer,
    entrance_point: visit.entrance,
    visits_count: visit.count,
  };
  for (const [name, value] of Object.entries(fields)) event.formData.set(name, String(value).slice(0, 500));
});
