import { readBanners, type BannerReply } from './banners.ts';
import { readBrandings, type Branding } from './brandings.ts';
import type { DatedSource, Source } from './campaign-source.ts';
import type { EventReply } from './event-replies.ts';
import { readEvents } from './events.ts';
import { readFirstStart } from './first-start.ts';
import { readSales, type Sales } from './sales.ts';

/** What is served beside the catalogue. A faulty file rejects only the parts that need it. */
export interface Campaigns {
  sales: Promise<Sales>;
  banners: Promise<BannerReply[]>;
  events: Promise<EventReply[]>;
  brandings: Promise<Branding[]>;
}

/** Resolves once every part is read, and so has noted its media, or has failed. */
export async function readCampaigns(source: Source, firstStartFile: string): Promise<Campaigns> {
  const { settings } = source;
  const dated = Promise.resolve().then((): DatedSource => ({
    ...source,
    calendar: { timeZone: settings.timeZone, firstStart: readFirstStart(firstStartFile) },
  }));
  const sales = dated.then(readSales);
  const campaigns: Campaigns = {
    sales,
    banners: settings.saleBanner ? dated.then((from) => readBanners(from, sales)) : Promise.resolve([]),
    events: settings.withWebinars ? dated.then((from) => readEvents(from, sales)) : Promise.resolve([]),
    brandings: readBrandings(source),
  };
  await Promise.allSettled(Object.values(campaigns));
  return campaigns;
}
