/** Adds where the visitor came from to any form marked `data-tracked`, as it is sent. */
import { MAX_VALUE_LENGTH, REMEMBERED_FIELDS, type TrackingField } from '#src/contracts/tracking.ts';
import { conversionFields, reportRefusal } from './analytics/conversions.ts';
import { analyticsClientId } from './analytics/data-layer.ts';
import type { Visit } from './before-paint.ts';
import { consentStore } from './consent.ts';
import { readCookie, writeCookie, YEAR_SECONDS } from './cookies.ts';
import { afterLoad } from './load-script.ts';
import { settings } from './settings.ts';
import { readStored } from './storage.ts';

const CLICK_IDS = ['gclid', 'fbclid'];

function visit(): Partial<Visit> {
  return readStored<Visit>('localStorage', 'visit');
}

function campaign(): URLSearchParams {
  return new URLSearchParams(visit().campaign || location.search);
}

function trackingFields(): Partial<Record<TrackingField | `${'first' | 'last'}_touch`, string | number>> {
  const { referrer, entrance, count, touches } = visit();
  const now = new Date();
  return {
    gclid: readCookie('gclid'),
    fbclid: readCookie('fbclid'),
    ...Object.fromEntries(
      [...campaign()].filter(([name]) => /^(utm_[a-z]+|(gcl|fbcl|[gw]bra)id)$/.test(name)),
    ),
    window_height: innerHeight,
    window_width: innerWidth,
    Referrer: document.referrer,
    PageUrl: location.origin + location.pathname + location.search,
    UserTimestamp: now.getTime(),
    UserDate: now.toString(),
    UserAgent: navigator.userAgent,
    ga_cid: analyticsClientId(),
    experiments: document.documentElement.dataset.ab?.replaceAll(' ', ','),
    _fbp: readCookie('_fbp'),
    current_page: location.pathname,
    referrer_url: referrer,
    entrance_point: entrance,
    visits_count: count,
    first_touch: touches?.[0],
    last_touch: touches?.[1],
    ...(import.meta.env.HAS_CONVERSIONS && conversionFields()),
  };
}

addEventListener('formdata', ({ target, formData }) => {
  if (!(target as Element).matches('[data-tracked]')) return;
  const remembered = REMEMBERED_FIELDS.map((name) => [name, readCookie(name)] as const);
  for (const [name, value] of [...Object.entries(trackingFields()), ...remembered]) {
    if (value) formData.set(name, String(value).slice(0, MAX_VALUE_LENGTH));
  }
  // The whole query is one field, so that a link cannot overwrite the form's own fields.
  if (location.search) formData.set('page_query', location.search.slice(1, 4000));
});

// Each cookie is a call into the browser's process, so these wait until the page is up.
afterLoad(() => {
  writeCookie('locale', settings.locale, YEAR_SECONDS);

  // A click id outlives the visit only with consent.
  consentStore().subscribe((consent) => {
    if (import.meta.env.HAS_CONVERSIONS && consent === 'denied') reportRefusal();
    for (const name of CLICK_IDS) {
      const id = campaign().get(name);
      if (consent === 'granted' && id) writeCookie(name, id.slice(0, MAX_VALUE_LENGTH), YEAR_SECONDS);
      if (consent === 'denied') writeCookie(name, '', -1);
    }
  });
});
