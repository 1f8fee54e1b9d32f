import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { leadCalls, reportCalls, type AdminLead } from '#src/contracts/back-office.ts';
import { COURSE_REQUEST_FORM } from '#src/contracts/orders.ts';
import { studentCalls } from '#src/contracts/students.ts';
import { AD_FIELDS, CONVERSION_FIELDS, NOT_SET } from '#src/contracts/tracking.ts';
import { wordFor } from '#src/i18n/messages/office-lead-words.ts';
import { readFile, useRead } from '../api.ts';
import { csvDelimiter, moment } from '../format.ts';
import { Action, Download } from '../parts/Action.tsx';
import { Facts, Heading, phoneLink, twoLines } from '../parts/display.tsx';
import { allOr } from '../parts/fields.tsx';
import { List, searchBox, useFilters } from '../parts/List.tsx';
import { $preferences } from '../state.ts';
import { common, consents, countries, forms, leads as t, outbox, screenings, sources } from '../words.ts';
import { DeliveryBadge, failureInWords, Replay, SendOlderLeads } from './delivery.tsx';
import { ContactLink } from './desk/ContactLink.tsx';
import { grantOutcome } from './Students.tsx';

const FOR_PROGRAMS = [...AD_FIELDS, ...CONVERSION_FIELDS];

/** Where a lead or an order came from, the campaign first. */
export function Attribution({ tracking }: { tracking: Record<string, string> }): ReactNode {
  const known = [...new Set([...Object.keys(sources), ...Object.keys(tracking)])].filter(
    (field) => tracking[field] && tracking[field] !== NOT_SET && !FOR_PROGRAMS.includes(field),
  );
  if (!known.length) return null;
  const shown: Record<string, string> = {
    ...tracking,
    screening: wordFor(screenings, tracking.screening ?? ''),
  };
  return (
    <>
      <h3>{t.attribution}</h3>
      <Facts of={known.map((field) => [wordFor(sources, field), shown[field]])} />
    </>
  );
}

/** Answers a request from a company's catalogue. */
function GrantCourse({ lead, courseId }: { lead: AdminLead; courseId: number }): ReactNode {
  const { name, email, courseName } = lead;
  return (
    <Action
      isMain
      label={t.grantCourse}
      about={t.aboutGrantCourse(email, courseName ?? String(courseId))}
      call={studentCalls.grant}
      body={{ name, email, courseIds: [courseId] }}
      result={(reply) => <p role="status">{grantOutcome(reply)}</p>}
    />
  );
}

function Consent({ lead: { consentRecord } }: { lead: AdminLead }): ReactNode {
  const { kind, wording, documents = [] } = consentRecord;
  return (
    <div className="grid gap-1">
      {consents[kind]}
      {wording && <q className="font-normal text-muted">{wording}</q>}
      <small className="font-normal text-muted wrap-anywhere">{documents.join('\n')}</small>
    </div>
  );
}

function formName({ form, pageTitle }: Pick<AdminLead, 'form' | 'pageTitle'>): string {
  return wordFor(forms, form, pageTitle);
}

/** The forms that the country's leads came from. A linked one is there before the list arrives. */
function useFormOptions(): [string, string][] {
  const { data: used = [], pageTitles = {} } = useRead(reportCalls.forms, {}).data ?? {};
  const { form } = useSearch({ strict: false });
  return [...new Set(form ? [form, ...used] : used)]
    .map((name): [string, string] => [name, formName({ form: name, pageTitle: wordFor(pageTitles, name) })])
    .sort(([, one], [, other]) => one.localeCompare(other));
}

function LeadDetail({ lead }: { lead: AdminLead }): ReactNode {
  return (
    <>
      <Facts
        of={[
          [
            common.email,
            <a className="link" href={`mailto:${encodeURIComponent(lead.email)}`}>
              {lead.email}
            </a>,
          ],
          [common.phone, phoneLink(lead.phone)],
          [t.company, lead.company],
          [t.comment, lead.comment],
          [common.country, countries[lead.country]],
          [common.date, moment(lead.createdAt)],
          [t.form, formName(lead)],
          [t.course, lead.courseName ?? lead.courseId],
          [t.consent, <Consent lead={lead} />],
          [t.delivery, <DeliveryBadge state={lead.delivery} />],
          [t.lastError, lead.deliveryError && failureInWords(lead.deliveryError)],
        ]}
      />
      {lead.answers.length > 0 && (
        <>
          <h3>{t.answers}</h3>
          <Facts of={lead.answers.map(({ label, value }) => [label, value])} />
        </>
      )}
      <div className="actions">
        <ContactLink email={lead.email} />
        {lead.form === COURSE_REQUEST_FORM && lead.courseId !== null && (
          <GrantCourse lead={lead} courseId={lead.courseId} />
        )}
        {lead.delivery === 'dead' && <Replay id={lead.id} />}
      </div>
      <Attribution tracking={{ ...lead.tracking, ...(lead.saleName && { sale: lead.saleName }) }} />
    </>
  );
}

export function Leads(): ReactNode {
  const filters = useFilters({
    search: searchBox(t.searchHint),
    campaign: { label: t.campaign },
    form: { label: t.form, options: [['', common.all], ...useFormOptions()] },
    from: { label: t.from, type: 'date' },
    to: { label: t.to, type: 'date' },
    delivery: { label: t.delivery, options: allOr(['pending', 'dead'], outbox) },
  });
  const { locale, country } = $preferences.get();
  const { campaign } = filters.values;
  const query = { ...filters.values, campaign: campaign === t.noCampaign ? NOT_SET : campaign };
  const csv = (): Promise<Blob> =>
    readFile(leadCalls.csv, { query: { ...query, language: locale, delimiter: csvDelimiter() } });
  return (
    <>
      <Heading about={t.aboutLeads}>
        <SendOlderLeads />
        <Download file={csv} name={`leads-${country}.csv`} label={common.exportCsv} />
      </Heading>
      <List
        call={leadCalls.list}
        query={query}
        filters={filters}
        empty={t.noLeads}
        columns={[
          [common.name, ({ name, email }) => twoLines(name, email)],
          [common.phone, ({ phone }) => phoneLink(phone)],
          [t.campaign, ({ campaign }) => campaign],
          [t.form, (lead) => twoLines(formName(lead), lead.courseName)],
          [common.date, ({ createdAt }) => moment(createdAt)],
          [t.delivery, ({ delivery }) => <DeliveryBadge state={delivery} />],
        ]}
        detail={{ title: ({ name }) => name, content: (lead) => <LeadDetail lead={lead} /> }}
      />
    </>
  );
}
