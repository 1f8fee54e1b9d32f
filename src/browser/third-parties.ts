import { $consent } from './consent.ts';
import { afterLoad, loadScript } from './load-script.ts';
import { settings } from './settings.ts';

afterLoad(() => {
  if (document.querySelector('[data-no-tags]')) return;
  const { tagManagerScript, abToolScript } = settings;
  if (tagManagerScript) {
    import('./analytics/tag-manager.ts').then(
      ({ startTagManager }) => startTagManager(tagManagerScript),
      () => undefined,
    );
  }
  $consent.subscribe((consent) => {
    if (abToolScript && consent === 'granted') loadScript(abToolScript).catch(() => undefined);
  });
});
