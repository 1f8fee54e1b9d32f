import { consentStore } from './consent.ts';
import { afterLoad, loadScript } from './load-script.ts';
import { settings } from './settings.ts';

function startTags(): void {
  if (document.querySelector('[data-no-tags]')) return;
  const { tagManagerScript, abToolScript } = settings;
  if (tagManagerScript) {
    import('./analytics/tag-manager.ts').then(
      ({ startTagManager }) => startTagManager(tagManagerScript),
      () => undefined,
    );
  }
  consentStore().subscribe((consent) => {
    if (abToolScript && consent === 'granted') loadScript(abToolScript).catch(() => undefined);
  });
}

if (import.meta.env.HAS_TAG_MANAGER || import.meta.env.HAS_AB_TOOL) afterLoad(startTags);
