import { isRunning } from '#src/domain/sales.ts';
import { fillPath } from '#src/routing/urls.ts';
import { isOffered, type DatedSource } from './campaign-source.ts';
import { References } from './references.ts';
import { bannersFile } from './sale-files.ts';
import type { Sales } from './sales.ts';

const FILE = 'sale-banners.yaml';

export interface BannerReply {
  /** The banner's key, by which a visitor's closing it can be remembered. */
  slug: string;
  name: string;
  link: string;
  linkLabel: string | undefined;
  backgroundColor: string | undefined;
  startDate: string | undefined;
  endDate: string | undefined;
  eternal: boolean;
}

/** In the file's order. A banner takes what it leaves out from its sale, and exists only where that does. */
export async function readBanners(
  { reader, settings, calendar }: DatedSource,
  sales: Promise<Sales>,
): Promise<BannerReply[]> {
  const entries = Object.entries(await reader.readIfPresent(FILE, () => bannersFile(calendar)));
  const offered = entries.filter(([, banner]) => isOffered(banner, settings));
  const salesByKey = offered.some(([, { sale }]) => sale) ? await sales : {};
  const references = new References();
  const named = references.from(reader.folder.shown(FILE));

  const banners = offered.flatMap(([slug, banner]): BannerReply[] => {
    const sale = named(`${slug}.sale`, banner.sale ? [banner.sale] : [], salesByKey, 'sales/').flat()[0]
      ?.reply;
    if (banner.sale && !sale) return [];
    const { name, linkLabel, backgroundColor } = banner;
    const link = banner.link ?? fillPath('/sale/{slug}', settings.locale, sale);
    const startDate = banner.startDate ?? sale?.startDate;
    const endDate = banner.eternal ? undefined : (banner.endDate ?? sale?.endDate);
    return [{ slug, name, link, linkLabel, backgroundColor, startDate, endDate, eternal: !endDate }];
  });
  references.throwProblems();
  return banners;
}

export function bannerAt(banners: BannerReply[], now: Date): BannerReply | undefined {
  return banners.find((banner) => isRunning(banner, now.getTime()));
}
