import * as Sentry from '@sentry/astro';
import { isHTTPError, isNetworkError, isTimeoutError } from 'ky';
import { MONITORING_PATH } from '#src/contracts/paths.ts';
import { consentStore } from '../consent.ts';
import { settings } from '../settings.ts';
import { readStored } from '../storage.ts';

const EMAIL = /[\w.+%-]+(@|%40)[\w-]+(\.[\w-]+)+/g;
/** With the character before it, since Safari has no lookbehind until 16.4. */
const PHONE = /(^|[^\w.:-])\+?\(?\d[\d ()-]{7,}\d(?![\w.])/g;
const QUERY = /([^\s?#"']*\/[^\s?#"']*)[?#][^\s"']*/g;

/** Sentry's own identifiers can look like phone numbers. */
const IDENTIFIERS = /(_ids?|^sid|timestamp|^release)$/;

function holdsContactDetails(text: string): boolean {
  return [EMAIL, PHONE].some((pattern) => text.search(pattern) >= 0);
}

/** A copy with no query, e-mail address or phone number in any of its text. */
function scrub<Data extends object>(data: Data): Data {
  const clean = (key: string, value: unknown): unknown => {
    if (key === 'sdkProcessingMetadata' || /(^|\.)(query|fragment)$/.test(key)) return undefined;
    if (typeof value !== 'string' || IDENTIFIERS.test(key)) return value;
    return value.replace(QUERY, '$1').replace(EMAIL, '[email]').replace(PHONE, '$1[phone]');
  };
  return JSON.parse(JSON.stringify(data, clean)) as Data;
}

export type Monitor = (error: unknown) => void;

/** Noise from browsers, extensions and in-app views, which says nothing about this site. */
const IGNORED = [
  /ResizeObserver loop/,
  /^Script error\.?$/,
  /Non-Error promise rejection captured/,
  /AbortError|play\(\) request was interrupted/,
  /Java object is gone|instantSearchSDKJSBridge|_AutofillCallbackHandler|__gCrWeb/,
];

function httpErrorKind(error: unknown): string | undefined {
  if (isTimeoutError(error)) return 'timeout';
  if (isHTTPError(error)) return 'server';
  return isNetworkError(error) ? 'network' : undefined;
}

/** Traces and replay go straight to Sentry, so they wait for consent. Errors go through our server. */
function configure(hasConsent: boolean): void {
  Sentry.init({
    dsn: import.meta.env.SENTRY_DSN,
    tunnel: hasConsent ? undefined : settings.apiOrigin + MONITORING_PATH,
    initialScope: { tags: { country: settings.country, route: document.documentElement.dataset.route } },
    tracesSampleRate: 0.25,
    replaysSessionSampleRate: 0.01,
    replaysOnErrorSampleRate: 'signedIn' in document.documentElement.dataset ? 1 : 0.1,
    ignoreErrors: IGNORED,
    denyUrls: [/^(chrome|moz|safari(-web)?)-extension:/],
    sendClientReports: false,
    dataCollection: { userInfo: false, cookies: false, httpBodies: [], urlQueryParams: false },
    // watch.ts already listens for errors, and has done since before this file arrived.
    integrations: (defaults) =>
      defaults.filter(({ name }) => !/GlobalHandlers|BrowserApiErrors|BrowserTracing|Session/.test(name)),
    beforeSend: scrub,
    beforeSendSpan: scrub,
    beforeBreadcrumb: scrub,
  });
  if (!hasConsent) return;
  Sentry.addIntegration(Sentry.browserTracingIntegration());
  // A recording starts with the page's whole address, and that part cannot be edited.
  if (holdsContactDetails(location.search)) return;
  Sentry.addEventProcessor((event) => (event.type === 'replay_event' ? scrub(event) : event));
  Sentry.addIntegration(
    Sentry.replayIntegration({ maskAllText: true, maskAllInputs: true, beforeAddRecordingEvent: scrub }),
  );
}

export function startSentry(): Monitor {
  const hasConsent = consentStore().get() === 'granted';
  configure(hasConsent);
  consentStore().listen((consent) => {
    if (!hasConsent || consent === 'granted') return;
    void Sentry.getReplay()?.stop();
    void Sentry.getClient()?.close();
  });

  return (error) => {
    const { score } = readStored<{ score: number }>('sessionStorage', 'captcha');
    Sentry.captureException(error, { tags: { http_error: httpErrorKind(error), captcha_score: score } });
  };
}
