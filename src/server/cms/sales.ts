import { marked } from 'marked';
import { z } from 'zod';
import { SHOWCASE_TYPES } from '#src/snapshot/cms/replies.ts';
import type { PrizeReply } from '#src/snapshot/sales/replies.ts';
import { readFolders, type DatedSource } from './campaign-source.ts';
import { mapValues, type CatalogueItem } from './catalogue.ts';
import { imageReply } from './course-replies.ts';
import { References } from './references.ts';
import { saleFile, saleTextFile, type SaleFiles } from './sale-files.ts';
import { saleItems } from './sale-items.ts';

type AsWritten =
  | 'id'
  | 'slug'
  | 'name'
  | 'summary'
  | 'startDate'
  | 'endDate'
  | 'main'
  | 'design'
  | 'backgroundColor'
  | 'basketType'
  | 'referralCampaignId';

export interface SaleReply extends Pick<SaleFiles, AsWritten> {
  title: string;
  description: string;
  image: { url: string } | undefined;
  modes: { twoForOne: boolean; twoForOneWithoutProfessions: boolean };
  options: Pick<SaleFiles, 'displayMode' | 'promoCode' | 'promoPercent'>;
  /** The type filter that the sale opens on: '' for all, '0' for courses, '1' for professions. */
  defaultSaleType: string;
  /** By course slug. */
  images: Record<string, { url: string } | undefined>;
  fortuneWheel: { label: string }[] | undefined;
  forEvent?: true | undefined;
}

export interface Sale {
  reply: SaleReply;
  items: CatalogueItem[];
  /** The wheel's prizes with their odds, which only a snapshot is given. */
  prizes: PrizeReply[];
}

/** Every sale folder. One that this country does not offer has an empty list. */
export type Sales = Record<string, Sale[]>;

function replyOf(sale: SaleFiles, items: CatalogueItem[]): SaleReply {
  const { id, slug, name, summary, startDate, endDate, main, design, backgroundColor } = sale;
  return {
    ...{ id, slug, name, summary, startDate, endDate, main, design, backgroundColor },
    title: sale.title ?? name,
    description: marked.parse(sale.body, { async: false }),
    image: imageReply(sale.image),
    basketType: sale.basketType,
    modes: {
      twoForOne: sale.mode === 'twoForOne',
      twoForOneWithoutProfessions: sale.mode === 'twoForOneWithoutProfessions',
    },
    options: { displayMode: sale.displayMode, promoCode: sale.promoCode, promoPercent: sale.promoPercent },
    defaultSaleType: sale.defaultSaleType ? String(SHOWCASE_TYPES[sale.defaultSaleType]) : '',
    referralCampaignId: sale.referralCampaignId,
    images: Object.fromEntries(items.map(({ showcase }) => [showcase.slug, showcase.images.saleImage])),
    fortuneWheel: sale.fortuneWheel?.map(({ label }) => ({ label })),
  };
}

const eventPromo = z.object({ promo: z.object({ sale: z.string().toLowerCase() }) });

/** The sales that any event names, even a draft or one that this country does not show. */
async function salesOfEvents({ reader: { folder } }: DatedSource): Promise<(string | undefined)[]> {
  const promos = folder
    .subfolders('events')
    .map((key) => folder.read(`events/${key}/event.yaml`, eventPromo).catch(() => undefined));
  return (await Promise.all(promos)).map((event) => event?.promo.sale);
}

export async function readSales(source: DatedSource): Promise<Sales> {
  const { reader, settings, catalogue, calendar } = source;
  const references = new References();
  const folders = await readFolders(
    source,
    { name: 'sale', facts: (fields) => saleFile(fields, settings.currency, calendar), words: saleTextFile },
    references,
  );

  const ofEvents = await salesOfEvents(source);
  const sales = mapValues(folders, (offered, key) =>
    offered.map((sale): Sale => {
      const named = references.from(reader.folder.shown(`sales/${key}/sale.yaml`));
      const prizes = (sale.fortuneWheel ?? []).flatMap(({ course, ...prize }): PrizeReply[] => {
        if (!course) return [prize];
        const offered = named('fortuneWheel', [course], catalogue.itemsByKey, 'courses/').flat();
        return offered.map(({ showcase }) => ({ ...prize, courseId: showcase.id }));
      });
      const items = saleItems(sale, catalogue, named);
      return {
        reply: { ...replyOf(sale, items), forEvent: ofEvents.includes(key) || undefined },
        items,
        prizes,
      };
    }),
  );
  references.throwProblems();
  return sales;
}

export async function findSale(
  sales: Promise<Sales>,
  matches: (reply: SaleReply) => boolean,
): Promise<Sale | undefined> {
  return Object.values(await sales)
    .flat()
    .find(({ reply }) => matches(reply));
}
