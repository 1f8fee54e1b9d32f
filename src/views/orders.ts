import type { OrderSite } from '#islands/payment/screens.ts';
import { contactLinks } from './navigation.ts';
import type { Site } from './site.ts';

export function orderSiteOf(site: Site): OrderSite {
  const { url, settings } = site;
  return {
    contacts: Object.values(contactLinks(site)),
    paths: {
      courses: url('courses'),
      logIn: settings.lmsLoginUrl ?? url('login'),
      offer: url('offer'),
      loan: url('loan-request'),
      loanResult: url('loan-result'),
    },
  };
}
