import type { ReactNode } from 'react';
import type { AdminLead } from '#src/contracts/back-office.ts';
import { COURSE_REQUEST_FORM } from '#src/contracts/orders.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { consentKinds, formNames, wordFor } from '#src/i18n/messages/office-lead-words.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { officeMailMessages } from '#src/i18n/messages/office-mail.ts';
import { adminUrl } from '../api.ts';
import { csvDelimiter, moment } from '../format.ts';
import { Action } from '../parts/Action.tsx';
import { Facts, Heading, phoneLink, twoLines } from '../parts/display.tsx';
import { Download } from '../parts/Download.tsx';
import { optionsOf } from '../parts/fields.tsx';
import { PagedTable } from '../parts/PagedTable.tsx';
import { useFilters } from '../parts/use-filters.tsx';
import { $preferences, texts } from '../state.ts';
import { placeQuery } from '../use-place.ts';
import { useResource } from '../use-resource.ts';
import { Attribution } from './Attribution.tsx';
import { DeliveryBadge, failureInWords, Replay, SendOlderLeads } from './delivery.tsx';

/** Answers a request from a company's catalogue. */
function GrantCourse({
  lead: { name, email, courseName },
  courseId,
}: {
  lead: AdminLead;
  courseId: number;
}): ReactNode {
  const t = texts(officeLeadMessages);
  return (
    <Action
      isMain
      label={t.grantCourse}
      about={t.aboutGrantCourse(email, courseName ?? String(courseId))}
      call="POST /enrolments"
      body={() => ({ name, email, courseIds: [courseId] })}
      result={() => <p role="status">{t.courseGranted}</p>}
    />
  );
}

function Consent({ lead: { consentRecord } }: { lead: AdminLead }): ReactNode {
  const { kind, wording, documents = [] } = consentRecord;
  return (
    <div className="grid gap-1">
      {texts(consentKinds)[kind]}
      {wording && <q className="font-normal text-muted">{wording}</q>}
      <small className="font-normal text-muted wrap-anywhere">{documents.join('\n')}</small>
    </div>
  );
}

function formName(form: string): string {
  return wordFor(texts(formNames), form);
}

/** The forms that the country's leads came from. A linked one is there before the list arrives. */
function useFormOptions(): [string, string][] {
  const used = useResource<{ data: string[] }>('/report/forms').reply?.data ?? [];
  const { form } = placeQuery();
  return [...new Set(form ? [form, ...used] : used)]
    .map((name): [string, string] => [name, formName(name)])
    .sort(([, one], [, other]) => one.localeCompare(other));
}

function LeadDetail({ lead }: { lead: AdminLead }): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeLeadMessages)];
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
          [common.country, texts(countryNames)[lead.country]],
          [common.date, moment(lead.createdAt)],
          [t.form, formName(lead.form)],
          [t.course, lead.courseName ?? lead.courseId],
          [t.consent, <Consent lead={lead} />],
          [t.delivery, <DeliveryBadge state={lead.delivery} />],
          [t.lastError, lead.deliveryError && failureInWords(lead.deliveryError)],
        ]}
      />
      <div className="actions">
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
  const [common, t] = [texts(officeMessages), texts(officeLeadMessages)];
  const [typed, filters] = useFilters([
    { name: 'search', label: common.search, type: 'search', placeholder: t.searchHint },
    { name: 'campaign', label: t.campaign },
    { name: 'form', label: t.form, options: [['', common.all], ...useFormOptions()] },
    { name: 'from', label: t.from, type: 'date' },
    { name: 'to', label: t.to, type: 'date' },
    {
      name: 'delivery',
      label: t.delivery,
      options: [['', common.all], ...optionsOf(['pending', 'dead'], texts(officeMailMessages))],
    },
  ]);
  const query = { ...typed, campaign: typed.campaign === t.noCampaign ? NOT_SET : typed.campaign };
  const { locale, country } = $preferences.get();
  return (
    <>
      <Heading screen="leads" about={t.aboutLeads}>
        <SendOlderLeads />
        <Download
          href={adminUrl('/leads.csv', { ...query, language: locale, delimiter: csvDelimiter() })}
          name={`leads-${country}.csv`}
          label={common.exportCsv}
        />
      </Heading>
      {filters}
      <PagedTable<AdminLead>
        path="/leads"
        query={query}
        empty={Object.values(typed).some(Boolean) ? common.nothing : t.noLeads}
        columns={[
          [common.name, ({ name, email }) => twoLines(name, email)],
          [common.phone, ({ phone }) => phoneLink(phone)],
          [t.campaign, ({ campaign }) => campaign],
          [t.form, ({ form, courseName }) => twoLines(formName(form), courseName)],
          [common.date, ({ createdAt }) => moment(createdAt)],
          [t.delivery, ({ delivery }) => <DeliveryBadge state={delivery} />],
        ]}
        detail={{ title: ({ name }) => name, content: (lead) => <LeadDetail lead={lead} /> }}
      />
    </>
  );
}
