/** Google Tag Manager under Consent Mode v2. Its script is not even requested without consent. */
import { consentStore } from '../consent.ts';
import { loadScript } from '../load-script.ts';
import { trackCommerce } from './commerce.ts';
import { track } from './data-layer.ts';

const PAGE_VIEW_DELAY_MS = 250;
const CONSENT_TYPES = ['ad_storage', 'ad_user_data', 'ad_personalization', 'analytics_storage'];

/** The tag manager recognises a command by its being an `arguments` object, and ignores an array. */
const asCommand: (...parts: unknown[]) => IArguments = function () {
  // eslint-disable-next-line prefer-rest-params
  return arguments;
};

function consentCommand(kind: 'default' | 'update', state: string): IArguments {
  return asCommand('consent', kind, Object.fromEntries(CONSENT_TYPES.map((type) => [type, state])));
}

export function startTagManager(script: string): void {
  const dataLayer = (window.dataLayer ??= []);
  dataLayer.unshift(consentCommand('default', 'denied'));

  let isStarted = false;
  consentStore().subscribe((consent) => {
    if (isStarted) dataLayer.push(consentCommand('update', consent ?? 'denied'));
    if (isStarted || consent !== 'granted') return;
    isStarted = true;
    // Ahead of the events that waited for it, or their tags would fire as if it were denied.
    dataLayer.splice(1, 0, consentCommand('update', consent), { event: 'gtm.js', 'gtm.start': Date.now() });
    // An ad blocker is the visitor's choice, and no error.
    loadScript(script).catch(() => undefined);
  });

  setTimeout(() => {
    const { route, ab } = document.documentElement.dataset;
    track('page_view', { page_path: location.pathname, page_title: document.title, route, experiments: ab });
    trackCommerce();
  }, PAGE_VIEW_DELAY_MS);
}
