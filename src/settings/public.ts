import type { PublicSettings } from '#src/contracts/public-settings.ts';
import { withQuery } from '#src/routing/urls.ts';
import type { CountrySettings } from './country-schema.ts';

export function publicSettingsOf(settings: CountrySettings): PublicSettings {
  const { tagManager, recaptcha } = settings;
  return {
    country: settings.code,
    locale: settings.locale,
    apiOrigin: settings.apiOrigin ?? '',
    feedbackUrl: settings.feedbackUrl,
    ipLookups: settings.ipLookups,
    tagManagerScript: tagManager && withQuery(tagManager.script, { id: tagManager.id }),
    abToolScript: settings.abToolScript,
    supportScript: settings.supportScript,
    recaptcha: recaptcha && {
      siteKey: recaptcha.siteKey,
      script: withQuery(recaptcha.script, { render: recaptcha.siteKey }),
    },
  };
}
