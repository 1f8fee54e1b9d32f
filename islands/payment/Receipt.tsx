import removeIcon from 'lucide-static/icons/trash-2.svg?url';
import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { BasketLine, Totals } from '#src/domain/basket.ts';
import { formatMoney } from '#src/domain/money.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';

const t = basketMessages(settings.locale);
const REASONS = { pair: t.pair, code: t.byCode, gift: t.gift, included: t.included };

export function money(amount: number): string {
  return formatMoney(amount, settings.currency);
}

export function Lines({
  lines,
  onRemove,
}: {
  lines: BasketLine[];
  onRemove?: (line: BasketLine) => void;
}): ReactNode {
  return (
    <ul>
      {lines.map((line) => (
        <li key={line.id} className="flex items-center gap-3 border-b border-line py-3">
          <div className="min-w-0 grow">
            <p className="font-bold">{line.name}</p>
            {[...(line.reason ? [REASONS[line.reason]] : []), ...line.includes.map(t.includes)].map(
              (note) => (
                <p key={note} className="text-sm font-semibold text-leaf-strong">
                  {note}
                </p>
              ),
            )}
          </div>
          <p className="text-right whitespace-nowrap">
            {line.total < line.listPrice && (
              <s className="block text-sm text-muted">
                <span className="sr-only">{t.before}</span>
                {money(line.listPrice)}
              </s>
            )}
            <b>{line.total ? money(line.total) : t.free}</b>
          </p>
          {onRemove && line.reason !== 'gift' && (
            <button type="button" className="icon-button" onClick={() => onRemove(line)}>
              <img src={removeIcon} width={18} height={18} alt={t.remove(line.name)} />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Sums({ subtotal, discount, total }: Totals): ReactNode {
  const row = (label: string, amount: number, look: string): ReactNode => (
    <div className={`flex justify-between gap-3 ${look}`}>
      <dt>{label}</dt>
      <dd>{money(amount)}</dd>
    </div>
  );
  return (
    <dl className="mt-4 grid gap-1" data-sums>
      {discount > 0 && row(t.subtotal, subtotal, 'text-muted')}
      {discount > 0 && row(t.discount, -discount, 'font-semibold text-leaf-strong')}
      {row(t.total, total, 'text-subheading')}
    </dl>
  );
}
