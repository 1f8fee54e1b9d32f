import { readCookie, writeCookie, YEAR_SECONDS } from '../cookies.ts';
import { onPlainClick, required } from '../dom.ts';
import { afterLoad } from '../load-script.ts';
import { clockReady, serverNow } from '../server-clock.ts';

const CLOCK_COOKIE = 'vereda_clock';
const CLOCK_SECONDS = 60 * 60;

onPlainClick(document, '[data-banner] button', (button) => {
  const banner = button.closest<HTMLElement>('[data-banner]');
  if (!banner) return;
  writeCookie(`vereda_banner_${banner.dataset.banner}`, 'closed', YEAR_SECONDS);
  banner.hidden = true;
  required(document, 'header a').focus();
});

// How far the visitor's clock is off, for pickBanner here and before the next page's first paint.
afterLoad(() => {
  if (readCookie(CLOCK_COOKIE) || !document.querySelector('[data-banner]')) return;
  void clockReady().then(() => {
    writeCookie(CLOCK_COOKIE, String(Math.round(serverNow() - Date.now())), CLOCK_SECONDS);
  });
});
