import { useId, type ReactNode } from 'react';
import type { ControlProps } from '#islands/ui/Field.tsx';
import { reportCalls } from '#src/contracts/back-office.ts';
import { campaignCalls, type Spend } from '#src/contracts/campaigns.ts';
import { useRead } from '../../api.ts';
import { countryFacts, fullDay, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { amount, day, type Editable, type FieldSpec } from '../../parts/fields.tsx';
import { List } from '../../parts/List.tsx';
import { leads } from '../../words.ts';
import { usePeriod } from './period.ts';
import { t } from './words.ts';

/** It suggests the recent campaigns, and takes any other: one that brought nobody has cost money too. */
function CampaignBox({ onChange, ...control }: ControlProps & Editable): ReactNode {
  const listId = useId();
  const recent = useRead(reportCalls.summary, { query: { days: 90 } }, { once: true }).data?.data.campaigns;
  return (
    <>
      <input
        {...control}
        className="field"
        autoComplete="off"
        list={listId}
        onChange={({ target }) => onChange(target.value)}
      />
      <datalist id={listId}>
        {recent?.map(({ campaign }) => campaign && <option key={campaign} value={campaign} />)}
      </datalist>
    </>
  );
}

function fieldsOf(entry: Partial<Spend>): Record<'campaign' | 'from' | 'to' | 'amount', FieldSpec> {
  const { currency } = countryFacts();
  return {
    campaign: {
      label: t.campaignAsTagged,
      defaultValue: entry.campaign,
      render: (props) => <CampaignBox {...props} />,
    },
    from: { label: leads.from, ...day, defaultValue: entry.from },
    to: { label: leads.to, ...day, defaultValue: entry.to },
    amount: {
      label: t.amount(currency),
      ...amount,
      defaultValue: entry.amount ? money(entry.amount) : '',
    },
  };
}

export function AddSpend(): ReactNode {
  const period = usePeriod();
  return (
    <Action
      isMain
      label={t.addSpend}
      about={t.aboutSpend}
      call={campaignCalls.addSpend}
      fields={fieldsOf(period)}
    />
  );
}

export function SpendList(): ReactNode {
  return (
    <List
      call={campaignCalls.spend}
      empty={t.noSpend}
      columns={[
        [t.campaign, ({ campaign }) => campaign],
        [leads.from, ({ from }) => fullDay(from)],
        [leads.to, ({ to }) => fullDay(to)],
        [t.spend, (entry) => money(entry.amount)],
      ]}
      actions={(entry) => {
        const target = { params: { id: entry.id }, subject: `${entry.campaign}, ${fullDay(entry.from)}` };
        return (
          <>
            <Action
              {...target}
              label={t.change}
              confirm={t.save}
              call={campaignCalls.changeSpend}
              fields={fieldsOf(entry)}
            />
            <Action
              {...target}
              label={t.remove}
              call={campaignCalls.removeSpend}
              consequences={[t.removal(money(entry.amount), entry.campaign)]}
            />
          </>
        );
      }}
    />
  );
}
