import type { Page } from '#src/routing/page.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { Site } from './site.ts';

/** Pages that are already selling, taking money, thanking or apologising. */
const WITHOUT_BANNER =
  /^(webinar|event|sale|courses|payment|offer|loan|error|not-found|lead-retry|admin)|thank-?you/;

/** Every banner that the page may show. Which one is running is for the moment of the visit to say. */
export function bannersOn({ settings, snapshot }: Site, page: Page): Snapshot['banners'] {
  return settings.saleBanner && !page.isLandingPage && !WITHOUT_BANNER.test(page.route)
    ? snapshot.banners
    : [];
}
