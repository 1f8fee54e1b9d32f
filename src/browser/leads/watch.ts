import { unsentLeads } from './unsent.ts';

for (const type of ['load', 'online']) {
  addEventListener(type, () => {
    if (!navigator.onLine) return;
    for (const lead of unsentLeads()) void import('./resend.ts').then(({ resendLead }) => resendLead(lead));
  });
}
