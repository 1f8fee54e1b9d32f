import { useId, useState, type ReactNode } from 'react';
import { refundRequestCalls, type ListedRequest } from '#src/contracts/billing-admin.ts';
import { POLL_MS, useTotal } from '../../api.ts';
import { inWords, moment, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Outcome, Problem, twoLines } from '../../parts/display.tsx';
import { List } from '../../parts/List.tsx';
import { billing, common, requests as t, steps } from '../../words.ts';
import { OrderRecord } from './OrderRecord.tsx';

interface DecisionProps {
  request: ListedRequest;
  onEnd: (result: { outcome?: string; problem?: string }) => void;
}

function Decision({ request, onEnd }: DecisionProps): ReactNode {
  const tell = (outcome: string): void => onEnd({ outcome });
  const { id, order, held, heldByHand, hasAccess } = request;
  const { name, number, currency, courses } = order;
  const shared = {
    params: { id },
    subject: number,
    // A colleague may have decided first.
    onConflict: (message: string) => onEnd({ problem: `${billing.order} ${number}: ${message}` }),
    about: t.asks(name || billing.erased, money(held, currency)),
  };
  return (
    <>
      <Action
        {...shared}
        label={billing.approve}
        call={refundRequestCalls.approve}
        consequences={[
          steps.goesBack(money(held, currency)),
          heldByHand > 0 && t.byHand(money(heldByHand, currency)),
          hasAccess && steps.losesAccess(inWords(courses)),
          steps.closes,
        ]}
        onDone={({ data }) => tell(t[data.status === 'approved' ? 'approved.done' : 'refunded.done'](number))}
      />
      <Action
        {...shared}
        label={billing.reject}
        call={refundRequestCalls.decline}
        fields={{ reason: { label: t.answer, type: 'textarea' } }}
        consequences={[t.isMailed, hasAccess && steps.keepsAccess, t.mayAskAgain]}
        onDone={() => tell(t['declined.done'](number))}
      />
    </>
  );
}

function Reason({ reason, refusal }: ListedRequest): ReactNode {
  return (
    <span className="grid justify-items-start gap-1 whitespace-pre-line wrap-anywhere md:max-w-80">
      {reason || <span className="text-muted">{t.noReason}</span>}
      {refusal && <Badge tone="bad">{t.refusedBefore}</Badge>}
    </span>
  );
}

/** The requests that wait for a decision, the oldest first. It shows nothing while there is none. */
export function RefundRequests(): ReactNode {
  const [{ outcome = '', problem }, setResult] = useState<Parameters<DecisionProps['onEnd']>[0]>({});
  const titleId = useId();
  const query = { status: 'waiting' } as const;
  const waiting = useTotal(refundRequestCalls.list, query);
  return (
    <>
      <Outcome>{outcome}</Outcome>
      <Problem>{problem}</Problem>
      {waiting > 0 && (
        <section
          className="grid grid-cols-1 gap-3 rounded-2xl bg-sun-soft p-3 sm:p-4"
          aria-labelledby={titleId}
        >
          <h2 id={titleId}>{t.title}</h2>
          <List
            everyMs={POLL_MS}
            call={refundRequestCalls.list}
            query={query}
            columns={[
              [billing.buyer, ({ order }) => twoLines(order.name || billing.erased, order.email)],
              [billing.order, ({ order }) => twoLines(order.number, order.courses.join(', '))],
              [billing.amount, ({ held, order }) => money(held, order.currency)],
              [steps.reason, (request) => <Reason {...request} />],
              [common.date, ({ askedAt }) => moment(askedAt)],
            ]}
            actions={(request) => <Decision request={request} onEnd={setResult} />}
            detail={{
              title: ({ order }) => `${billing.order} ${order.number}`,
              content: ({ order }) => <OrderRecord id={order.id} />,
            }}
          />
        </section>
      )}
    </>
  );
}
