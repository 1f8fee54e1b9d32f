import { tagKey } from '#src/contracts/attribution.ts';
import type { Figures } from '#src/contracts/back-office.ts';

export interface Group extends Figures {
  name: string;
  detail: string;
  spend: number;
}

export function sum(rows: Figures[]): Figures {
  const of = (figure: keyof Figures): number => rows.reduce((total, row) => total + row[figure], 0);
  return { leads: of('leads'), orders: of('orders'), revenue: of('revenue') };
}

/** Tests a campaign against a filter, which lets all through if it was not sent. */
export function campaignFilter(wanted: string | undefined): (campaign: string) => boolean {
  if (wanted === undefined) return () => true;
  const [key, known] = [tagKey(wanted), new Map<string, boolean>()];
  return (campaign) => {
    const isWanted = known.get(campaign) ?? tagKey(campaign) === key;
    known.set(campaign, isWanted);
    return isWanted;
  };
}

/** Figures added up by name. Names that differ only in case or spacing share a row, spelt as it first came. */
export class Groups {
  readonly #byKey = new Map<string, Group>();
  /** A year has the same few names many thousand times. */
  readonly #bySpelling = new Map<string, Group>();

  add(name: string, detail: string, figures: Partial<Figures & { spend: number }>): void {
    const group = this.#bySpelling.get(`${name}\n${detail}`) ?? this.#find(name, detail);
    group.leads += figures.leads ?? 0;
    group.orders += figures.orders ?? 0;
    group.revenue += figures.revenue ?? 0;
    group.spend += figures.spend ?? 0;
  }

  #find(name: string, detail: string): Group {
    const key = `${tagKey(name)}\n${tagKey(detail)}`;
    const group = this.#byKey.get(key) ?? { name, detail, leads: 0, orders: 0, revenue: 0, spend: 0 };
    this.#byKey.set(key, group);
    this.#bySpelling.set(`${name}\n${detail}`, group);
    return group;
  }

  largestFirst(): Group[] {
    return [...this.#byKey.values()].sort(
      (one, other) => other.revenue - one.revenue || other.spend - one.spend || other.leads - one.leads,
    );
  }
}
