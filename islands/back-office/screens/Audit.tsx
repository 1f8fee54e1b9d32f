import type { ReactNode } from 'react';
import type { AuditEntry } from '#src/contracts/staff.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeStaffMessages } from '#src/i18n/messages/office-staff.ts';
import { moment } from '../format.ts';
import { Badge, Heading, twoLines } from '../parts/display.tsx';
import { PagedTable } from '../parts/PagedTable.tsx';
import { useFilters } from '../parts/use-filters.tsx';
import { texts } from '../state.ts';
import { actionNames } from './action-names.ts';

function outcomeOf({ status }: AuditEntry): ReactNode {
  const t = texts(officeStaffMessages);
  if (!status) return <Badge tone="waiting">{t.unfinished}</Badge>;
  return status < 400 ? <Badge tone="good">{t.done}</Badge> : <Badge tone="bad">{t.refused(status)}</Badge>;
}

export function Audit(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeStaffMessages)];
  const names = actionNames();
  const [query, filters] = useFilters([
    { name: 'search', label: common.search, type: 'search', placeholder: t.auditHint },
  ]);
  return (
    <>
      <Heading screen="audit" about={t.aboutAudit} />
      {filters}
      <PagedTable<AuditEntry>
        path="/audit"
        query={query}
        columns={[
          [t.action, ({ route, target }) => twoLines(names[route] ?? route, target)],
          [t.actor, ({ actor }) => actor],
          [common.country, ({ country }) => country && texts(countryNames)[country]],
          [common.date, ({ createdAt }) => moment(createdAt)],
          [common.status, outcomeOf],
        ]}
      />
    </>
  );
}
