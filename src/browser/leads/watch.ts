import { unsentLead } from './unsent.ts';

for (const type of ['load', 'online']) {
  addEventListener(type, () => {
    const lead = unsentLead();
    if (lead && navigator.onLine) void import('./resend.ts').then(({ resendLead }) => resendLead(lead));
  });
}
