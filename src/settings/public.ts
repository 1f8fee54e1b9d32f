import { LMS_BASE } from '#src/contracts/accounts.ts';
import type { PublicSettings } from '#src/contracts/public-settings.ts';
import type { CountrySettings } from './country-schema.ts';

function platformOf(settings: CountrySettings): PublicSettings['lms'] {
  const {
    api,
    apiOrigin = '',
    lmsLoginUrl,
    lmsRegistrationUrl = lmsLoginUrl,
    lmsRestoreUrl = lmsLoginUrl,
  } = settings;
  if (!api.lms) return { base: apiOrigin + LMS_BASE, outsidePages: {} };
  return {
    base: api.lms.replace(/\/$/, ''),
    outsidePages: { study: lmsLoginUrl, registration: lmsRegistrationUrl, restorePassword: lmsRestoreUrl },
  };
}

function outsideBillingOf({
  api: { billing, cms = billing },
}: CountrySettings): PublicSettings['outsideBilling'] {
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
      terms: documents.terms.link,
      privacy: documents.privacy.link,
      serviceAgreement: documents.serviceAgreement.link,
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
