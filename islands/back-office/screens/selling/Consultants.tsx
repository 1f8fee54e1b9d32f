import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { consultantCalls, type Seller } from '#src/contracts/consultants.ts';
import { staffCalls } from '#src/contracts/staff.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { useRead } from '../../api.ts';
import { count, inWords } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Caution, Empty, Heading, Loaded, Outcome, twoLines } from '../../parts/display.tsx';
import { freeText, tick, wholeNumber, type FieldSpec } from '../../parts/fields.tsx';
import { Table } from '../../parts/Table.tsx';
import { may, schoolCountries } from '../../state.ts';
import { common, countries, screens, staff } from '../../words.ts';
import { desk } from '../desk/words.ts';
import { roster as t } from './words.ts';

const isConsultant = ({ role }: Seller): boolean => role === 'consultant';
const namesOf = (codes: CountryCode[]): string => inWords(codes.map((code) => countries[code]));

export function recipientField(sellers: Seller[]): FieldSpec {
  const label = (seller: Seller): string =>
    isConsultant(seller) ? seller.name : `${seller.name} (${common[seller.role]})`;
  const consultantsFirst = sellers.toSorted(
    (one, other) => Number(isConsultant(other)) - Number(isConsultant(one)),
  );
  return {
    label: t.to,
    options: [
      ...consultantsFirst.map((seller) => [seller.id, label(seller)] as const),
      ['', desk.unassigned],
    ],
  };
}

/** It holds the ticked codes, with commas between them. */
function countriesField(seller: Seller): FieldSpec {
  const all = schoolCountries();
  const ticked = (typed: string): CountryCode[] => all.filter((code) => typed.includes(code));
  return {
    label: t.countries,
    defaultValue: (seller.countries ?? all).join(),
    rule: v.pipe(
      freeText,
      v.check(
        (typed) => ticked(typed).length > 0,
        () => t.needsCountry,
      ),
      v.transform((typed) => (ticked(typed).length < all.length ? ticked(typed) : null)),
    ),
    render: ({ value, onChange, id, ...control }) => (
      <div id={id} role="group" aria-label={t.countries} className="grid grid-cols-2">
        {all.map((code) => (
          <label key={code} className="choice">
            <input
              {...control}
              type="checkbox"
              checked={value.includes(code)}
              onChange={() => onChange(all.filter((each) => value.includes(each) !== (each === code)).join())}
            />
            {countries[code]}
          </label>
        ))}
      </div>
    ),
  };
}

function turnOf(seller: Seller): ReactNode {
  if (!isConsultant(seller)) return null;
  if (!seller.hasPassword) return <Badge tone="waiting">{staff.invited}</Badge>;
  return seller.receivesLeads ? (
    <Badge tone="good">{t.receiving}</Badge>
  ) : (
    <Badge tone="plain">{t.paused}</Badge>
  );
}

function Roster({ sellers }: { sellers: Seller[] }): ReactNode {
  const [outcome, setOutcome] = useState('');
  const rows = sellers.filter((seller) => isConsultant(seller) || seller.people);
  const receiving = sellers.filter(({ receivesLeads, hasPassword }) => receivesLeads && hasPassword);
  const unserved = schoolCountries().filter(
    (code) => !receiving.some((seller) => seller.countries?.includes(code) ?? true),
  );
  const hasCountries = schoolCountries().length > 1;

  const actions = (seller: Seller): ReactNode => (
    <>
      {isConsultant(seller) && (
        <Action
          label={t.setTerms}
          subject={seller.name}
          about={t.aboutTerms(seller.name)}
          call={consultantCalls.setTerms}
          params={{ id: seller.id }}
          fields={{
            receivesLeads: {
              label: t.receivesLeads,
              ...tick,
              defaultValue: seller.receivesLeads ? 'on' : '',
            },
            countries: hasCountries && countriesField(seller),
            discountLimit: {
              label: t.limitInPercent,
              ...wholeNumber,
              isHalf: false,
              defaultValue: String(seller.discountLimit),
              rule: v.pipe(
                wholeNumber.rule,
                v.transform((limit) => limit ?? 0),
              ),
            },
          }}
        />
      )}
      {seller.people > 0 && (
        <Action
          label={t.handOver}
          subject={seller.name}
          call={consultantCalls.handOver}
          params={{ id: seller.id }}
          fields={{ to: recipientField(sellers.filter((other) => other !== seller)) }}
          consequences={[
            t.allMove(seller.name, count(seller.people)),
            t.salesStay,
            seller.receivesLeads && t.stillReceives,
          ]}
          onDone={({ data }) => setOutcome(t.moved(count(data.moved)))}
        />
      )}
    </>
  );

  return (
    <>
      <Outcome>{outcome}</Outcome>
      {sellers.some(isConsultant) ? (
        <Caution>{unserved.length > 0 && t.unserved(namesOf(unserved))}</Caution>
      ) : (
        <Empty>
          {t.nobody}
          {may(staffCalls.invite) && (
            <Link className="button" to="/staff">
              {screens.staff}
            </Link>
          )}
        </Empty>
      )}
      {rows.length > 0 && (
        <Table
          rows={rows}
          actions={actions}
          columns={[
            [
              common.name,
              (seller) => twoLines(seller.name, isConsultant(seller) ? seller.email : common[seller.role]),
            ],
            [t.newLeads, turnOf],
            [
              t.countries,
              (seller) => isConsultant(seller) && (seller.countries ? namesOf(seller.countries) : common.all),
            ],
            [
              t.limit,
              (seller) =>
                isConsultant(seller) && (seller.discountLimit ? `${seller.discountLimit}%` : t.noDiscount),
            ],
            [
              screens.contacts,
              ({ id, people }) => (
                <Link
                  className="link -my-1 inline-block min-w-6 py-1"
                  to="/contacts/{-$person}"
                  params={{ person: undefined }}
                  search={{ consultant: id }}
                >
                  {count(people)}
                </Link>
              ),
            ],
          ]}
        />
      )}
    </>
  );
}

export default function Consultants(): ReactNode {
  return (
    <>
      <Heading about={t.about} />
      <Loaded read={useRead(consultantCalls.list, {})}>{({ data }) => <Roster sellers={data} />}</Loaded>
    </>
  );
}
