import { $consent } from '../consent.ts';
import { afterLoad } from '../load-script.ts';

afterLoad(() =>
  $consent.subscribe((consent) => {
    if (consent === 'granted') import('./send.ts').catch(() => undefined);
  }),
);
