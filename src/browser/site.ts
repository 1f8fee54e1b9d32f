/** What any page may need, as one small file that is cached across the site. */
import './account/watch.ts';
import './attribution.ts';
import './chunk-reload.ts';
import './consent-choice.ts';
import './course-dialog.ts';
import './elements.ts';
import './floating.ts';
import './links.ts';
import './sale/banner.ts';
import './third-parties.ts';
import './timed.ts';
import { unsentLeads } from './leads/unsent.ts';
import { afterLoad } from './load-script.ts';

// For styles that hold a picture back until then.
afterLoad(() => document.documentElement.toggleAttribute('data-loaded', true));

// Editors add `cache_time` to get past a CDN's copy. A new value makes each reload do so too.
const address = new URL(location.href);
if (address.searchParams.has('cache_time')) {
  address.searchParams.set('cache_time', String(Date.now()));
  history.replaceState(history.state, '', address);
}

for (const type of ['load', 'online']) {
  addEventListener(type, () => {
    if (!navigator.onLine) return;
    for (const lead of unsentLeads())
      void import('./leads/post.ts').then(({ resendLead }) => resendLead(lead));
  });
}
