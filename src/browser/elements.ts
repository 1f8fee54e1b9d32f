/** What any page may need, as one small file that is cached across the site. */
import './account/watch.ts';
import './attribution.ts';
import './back-to-top.ts';
import './cache-time.ts';
import './chunk-reload.ts';
import './consent-choice.ts';
import './course-dialog.ts';
import './leads/success.ts';
import './leads/watch.ts';
import './loading.ts';
import './prefetch.ts';
import './sheet.ts';
import './slider.ts';
import './support.ts';
import './third-parties.ts';
import './timed.ts';
import './video-dialog.ts';
