import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { consultantCalls } from '#src/contracts/consultants.ts';
import { deskCalls, UNASSIGNED } from '#src/contracts/desk.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { isCountryCode } from '#src/domain/countries.ts';
import { STAGES } from '#src/domain/stages.ts';
import { readFile, useRead } from '../../api.ts';
import { csvDelimiter, moment } from '../../format.ts';
import { Download } from '../../parts/Action.tsx';
import { Heading, phoneLink, twoLines } from '../../parts/display.tsx';
import { allOr, optionsOf } from '../../parts/fields.tsx';
import { List, searchBox, useFilters } from '../../parts/List.tsx';
import { $preferences, $session, may, schoolCountries } from '../../state.ts';
import { common, countries, leads, screens } from '../../words.ts';
import { Contact } from './Contact.tsx';
import { NextStep, StageBadges } from './standing.tsx';
import { desk as t, stages } from './words.ts';

function ContactList({ consultants }: { consultants: { id: string; name: string }[] }): ReactNode {
  const navigate = useNavigate();
  const { locale } = $preferences.get();
  const filters = useFilters({
    search: searchBox(leads.searchHint),
    stage: { label: t.stage, options: [['', t.anyStage], ...optionsOf(STAGES, stages)] },
    consultant: {
      label: common.consultant,
      options: [
        ['', common.all],
        [UNASSIGNED, t.unassigned],
        ...consultants.map(({ id, name }) => [id, name] as const),
      ],
    },
    due: { label: t.nextStep, options: allOr(['true'], { true: t.dueOnly }) },
    ...(schoolCountries().length > 1 && {
      place: {
        label: common.country,
        options: [['', common.all], ...schoolCountries().map((code) => [code, countries[code]] as const)],
      },
    }),
    campaign: { label: leads.campaign },
    from: { label: leads.from, type: 'date' },
    to: { label: leads.to, type: 'date' },
  });
  const { place = '', campaign, ...others } = filters.values;
  const query = {
    ...others,
    country: isCountryCode(place) ? place : ('' as const),
    campaign: campaign === leads.noCampaign ? NOT_SET : campaign,
  };
  const csv = (): Promise<Blob> =>
    readFile(deskCalls.csv, { query: { ...query, language: locale, delimiter: csvDelimiter() } });

  return (
    <>
      <Heading about={t.about}>
        {may(deskCalls.csv) && (
          <Download file={csv} name={`${screens.contacts}.csv`} label={common.exportCsv} />
        )}
      </Heading>
      <List
        call={deskCalls.list}
        query={query}
        filters={filters}
        empty={t.nobody}
        onOpen={({ id }) => void navigate({ to: '/contacts/{-$person}', params: { person: id } })}
        columns={[
          [common.name, ({ name, email }) => (name ? twoLines(name, email) : email)],
          [common.phone, ({ phone }) => phoneLink(phone)],
          [t.stage, (person) => <StageBadges {...person} />],
          [common.consultant, ({ consultant }) => consultant?.name],
          [t.nextStep, ({ nextStep }) => nextStep && <NextStep {...nextStep} />],
          [
            t.since,
            ({ createdAt, campaign }) =>
              twoLines(<span className="whitespace-nowrap">{moment(createdAt)}</span>, campaign),
          ],
        ]}
      />
    </>
  );
}

function EveryonesContacts(): ReactNode {
  return <ContactList consultants={useRead(consultantCalls.list, {}).data?.data ?? []} />;
}

export default function Contacts(): ReactNode {
  const { person } = useParams({ strict: false });
  if (person) return <Contact key={person} id={person} />;
  if (may(consultantCalls.list)) return <EveryonesContacts />;
  return <ContactList consultants={[{ id: $session.get()?.id ?? '', name: t.mine }]} />;
}
