import {
  addEventProcessor,
  addIntegration,
  browserTracingIntegration,
  captureException,
  getClient,
  getReplay,
  init,
  replayIntegration,
} from '@sentry/astro';
import { isHTTPError, isNetworkError, isTimeoutError } from 'ky';
import { MONITORING_PATH } from '#src/contracts/paths.ts';
import { consentStore } from '../consent.ts';
import { settings } from '../settings.ts';
import { readStored } from '../storage.ts';
import { holdsContactDetails, scrub } from './scrub.ts';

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
  init({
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
  addIntegration(browserTracingIntegration());
  // A recording starts with the page's whole address, and that part cannot be edited.
  if (holdsContactDetails(location.search)) return;
  addEventProcessor((event) => (event.type === 'replay_event' ? scrub(event) : event));
  addIntegration(
    replayIntegration({ maskAllText: true, maskAllInputs: true, beforeAddRecordingEvent: scrub }),
  );
}

export function startSentry(): Monitor {
  const hasConsent = consentStore().get() === 'granted';
  configure(hasConsent);
  consentStore().listen((consent) => {
    if (!hasConsent || consent === 'granted') return;
    void getReplay()?.stop();
    void getClient()?.close();
  });

  return (error) => {
    const { score } = readStored<{ score: number }>('sessionStorage', 'captcha');
    captureException(error, { tags: { http_error: httpErrorKind(error), captcha_score: score } });
  };
}
