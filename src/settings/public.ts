import { LMS_BASE } from '#src/contracts/accounts.ts';
import type { PublicSettings } from '#src/contracts/public-settings.ts';
import type { CountrySettings } from './country-schema.ts';

function platformOf(settings: CountrySettings): PublicSettings['lms'] {
  const { api, apiOrigin = '', lmsLoginUrl: study } = settings;
  if (!api.lms) return { base: apiOrigin + LMS_BASE, outsidePages: {} };
  const { lmsRegistrationUrl: registration = study, lmsRestoreUrl: restorePassword = study } = settings;
  return { base: api.lms.replace(/\/$/, ''), outsidePages: { study, registration, restorePassword } };
}

function outsideBillingOf({ api }: CountrySettings): PublicSettings['outsideBilling'] {
  const { billing, cms = billing } = api;
  if (!billing || !cms) return undefined;
  return { base: billing.replace(/\/$/, ''), cart: `${cms.replace(/\/$/, '')}/shopping-cart` };
}

export function publicSettingsOf(settings: CountrySettings): PublicSettings {
  const { tagManager, recaptcha, documents } = settings;
  return {
    country: settings.code,
    locale: settings.locale,
    currency: settings.currency,
    phoneMask: settings.phoneMask,
    formWithCheckbox: settings.formWithCheckbox,
    apiOrigin: settings.apiOrigin ?? '',
    feedbackUrl: settings.feedbackUrl,
    documents: {
      terms: documents.terms?.link,
      privacy: documents.privacy?.link,
      serviceAgreement: documents.serviceAgreement?.link,
    },
    lms: platformOf(settings),
    outsideBilling: outsideBillingOf(settings),
    ipLookups: settings.ipLookups,
    tagManagerScript: tagManager && `${tagManager.script}?${new URLSearchParams({ id: tagManager.id })}`,
    abToolScript: settings.abToolScript,
    supportScript: settings.supportScript,
    recaptcha: recaptcha && {
      siteKey: recaptcha.siteKey,
      script: `${recaptcha.script}?${new URLSearchParams({ render: recaptcha.siteKey })}`,
    },
  };
}
