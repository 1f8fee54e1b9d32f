import type { ReactNode } from 'react';
import type { TargetOf } from '#src/contracts/call.ts';
import { previewCalls, SHARED_LINK_DAYS } from '#src/contracts/preview.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { useRead } from '../../api.ts';
import { moment as written } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { LinkToCopy, Loaded } from '../../parts/display.tsx';
import { tick } from '../../parts/fields.tsx';
import { Form } from '../../parts/Form.tsx';
import { countries, preview as t } from '../../words.ts';

interface Props {
  params: TargetOf<typeof previewCalls.share>['params'];
  country: CountryCode;
  moment: string;
}

/** Makes a link to what the pane shows, and lists the entry's links in that country. */
export function Share({ params, country, moment }: Props): ReactNode {
  const query = { country };
  const links = useRead(previewCalls.links, { params, query });
  return (
    <>
      <p className="text-muted">{t.aboutLinks(SHARED_LINK_DAYS)}</p>
      <Form
        call={previewCalls.share}
        {...{ params, query }}
        label={t.create}
        body={{ moment }}
        fields={{ hasOtherDrafts: { ...tick, label: t.withOthers } }}
      />
      <Loaded read={links}>
        {({ data }) =>
          data.map(({ id, address, moment: chosen, hasOtherDrafts, expiresAt }) => {
            const label = chosen
              ? t.linkOf(countries[country], written(chosen, country))
              : t.linkOfToday(countries[country]);
            return (
              <div key={id} className="grid grid-cols-1 gap-3 border-t border-line pt-4">
                <LinkToCopy url={location.origin + address} label={label} />
                <div className="actions justify-between">
                  <p className="text-sm text-muted">
                    {t.expires(written(expiresAt, country))} {hasOtherDrafts && t.hasOthers}
                  </p>
                  <Action
                    call={previewCalls.revoke}
                    params={{ ...params, id }}
                    label={t.revoke}
                    subject={label}
                    consequences={[t.revoked]}
                  />
                </div>
              </div>
            );
          })
        }
      </Loaded>
    </>
  );
}
