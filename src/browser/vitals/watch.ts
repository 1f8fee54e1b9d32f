import { consentStore } from '../consent.ts';
import { afterLoad } from '../load-script.ts';

afterLoad(() =>
  consentStore().subscribe((consent) => {
    if (consent === 'granted') import('./send.ts').catch(() => undefined);
  }),
);
