import type { ReactNode } from 'react';
import type { AdminLead } from '#src/contracts/back-office.ts';

import { COURSE_REQUEST_FORM } from '#src/contracts/orders.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { adminUrl } from '../api.ts';
import { csvDelimiter, moment } from '../format.ts';
import { Action } from '../parts/Action.tsx';
import { Facts, Heading, phoneLink, twoLines } from '../parts/display.tsx';
import { Download } from '../parts/Download.tsx';
import { optionsOf } from '../parts/fields.tsx';
import { PagedTable } from '../parts/PagedTable.tsx';
import { useFilters } from '../parts/use-filters.tsx';
import { texts } from '../state.ts';
import { Attribution } from './Attribution.tsx';
import { useCourses } from './billing/course-fields.tsx';
import { DeliveryBadge, Replay } from './delivery.tsx';

/** Answers a request from a company's catalogue. */
function GrantCourse({ lead: { name, email }, courseId }: { lead: AdminLead; courseId: number }): ReactNode {
  const t = texts(officeLeadMessages);
  const course = useCourses().find(({ id }) => id === courseId)?.name ?? String(courseId);
  return (
    <Action
      isMain
      label={t.grantCourse}
      about={t.aboutGrantCourse(email, course)}
      call="POST /enrolments"
      body={() => ({ name, email, courseIds: [courseId] })}
      result={() => <p role="status">{t.courseGranted}</p>}
    />
  );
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
          [t.form, lead.form],
          [t.courseId, lead.courseId],
          [t.consent, lead.consent ? common.yes : common.no],
          [t.delivery, <DeliveryBadge state={lead.delivery} />],
          [t.lastError, lead.deliveryError],
        ]}
      />
      <div className="actions">
        {lead.form === COURSE_REQUEST_FORM && lead.courseId !== null && (
          <GrantCourse lead={lead} courseId={lead.courseId} />
        )}
        {lead.delivery === 'dead' && <Replay id={lead.id} />}
      </div>
      <Attribution tracking={lead.tracking} />
    </>
  );
}

export function Leads(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeLeadMessages)];
  const [query, filters] = useFilters([
    { name: 'search', label: common.search, type: 'search', placeholder: t.searchHint },
    { name: 'campaign', label: t.campaign },
    { name: 'form', label: t.form },
    { name: 'from', label: t.from, type: 'date' },
    { name: 'to', label: t.to, type: 'date' },
    {
      name: 'delivery',
      label: t.delivery,
      options: [['', common.all], ...optionsOf(['pending', 'dead'], t)],
    },
  ]);
  return (
    <>
      <Heading screen="leads" about={t.aboutLeads}>
        <Download
          href={adminUrl('/leads.csv', { ...query, delimiter: csvDelimiter() })}
          name="leads.csv"
          label={common.exportCsv}
        />
      </Heading>
      {filters}
      <PagedTable<AdminLead>
        path="/leads"
        query={query}
        columns={[
          [common.name, ({ name, email }) => twoLines(name, email)],
          [common.phone, ({ phone }) => phone],
          [t.campaign, ({ campaign }) => campaign],
          [t.form, ({ form }) => form],
          [common.date, ({ createdAt }) => moment(createdAt)],
          [t.delivery, ({ delivery }) => <DeliveryBadge state={delivery} />],
        ]}
        detail={{ title: ({ name }) => name, content: (lead) => <LeadDetail lead={lead} /> }}
      />
    </>
  );
}
