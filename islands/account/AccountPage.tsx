import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { AuthPanel } from '../auth/AuthPanel.tsx';
import { Courses, Events } from './Learning.tsx';
import { openPartsOf, Orders, ToPay } from './Orders.tsx';
import { Done, LinkOffer, t, useFocusOnChange } from './parts.tsx';
import { Receipt, receiptHash } from './Receipt.tsx';
import { Settings } from './Settings.tsx';
import { useAccount, type Account, type Act } from './use-account.ts';

interface Props {
  paths: { courses: string; events: string | undefined };
}

function followHash(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

function FormHeading({ children }: { children: ReactNode }): ReactNode {
  return <h2 className="mb-5 text-subheading">{children}</h2>;
}

function Unproven({ account }: { account: Account }): ReactNode {
  return (
    <>
      <div className="account-card">
        <h2 className="text-subheading">{t.proofTitle}</h2>
        <LinkOffer email={account.email} text={t.proofText(account.email)} />
      </div>
      {/* What an account held before addresses were proven. */}
      {account.courses.length > 0 && <Courses account={account} />}
    </>
  );
}

function Overview({
  account,
  act,
  paths,
  onErased,
}: Props & { account: Account; act: Act; onErased: () => void }): ReactNode {
  const hasEvents = paths.events ?? account.events.length > 0;
  const hasCourses = account.courses.length > 0;
  const toPay = account.orders.some((order) => openPartsOf(order).length) && (
    <ToPay orders={account.orders} />
  );
  const sections = {
    courses: t.coursesBriefly,
    ...(toPay && { 'to-pay': t.toPay }),
    ...(hasEvents && { events: t.eventsBriefly }),
    orders: t.ordersBriefly,
    settings: t.settingsBriefly,
  };
  return (
    <>
      <p className="mt-2 flex flex-wrap gap-x-3 text-muted" translate="no">
        <b className="font-semibold text-ink empty:hidden">{account.name}</b> {account.email}
      </p>
      <nav aria-label={t.sections} className="mt-5 flex flex-wrap gap-1.5 text-sm lg:hidden">
        {Object.entries(sections).map(([id, title]) => (
          <a key={id} href={`#${id}`} className="chip px-3">
            {title}
          </a>
        ))}
      </nav>
      <div className="account-columns">
        <div>
          {/* A student comes to study, unless a payment is all that they have. */}
          {!hasCourses && toPay}
          <Courses account={account} browsePath={paths.courses} />
          {hasCourses && toPay}
          {hasEvents && <Events events={account.events} browsePath={paths.events} />}
          <Orders orders={account.orders} act={act} browsePath={paths.courses} />
        </div>
        <Settings account={account} act={act} onErased={onErased} />
      </div>
    </>
  );
}

export function AccountPage({ paths }: Props): ReactNode {
  const { account, isStale, reload, act } = useAccount();
  const [isErased, setIsErased] = useState(false);
  const hash = useSyncExternalStore(
    followHash,
    () => location.hash,
    () => '',
  );
  const own = typeof account === 'string' ? undefined : account;
  const receipt = own?.orders.find((order) => order.payments.length && receiptHash(order) === hash);
  // The form that logged in, or erased the account, is gone with the focus in it.
  const [visits, setVisits] = useState(0);
  const heading = useFocusOnChange<HTMLHeadingElement>(visits && `${visits} ${own?.email}`);

  if (receipt) return <Receipt order={receipt} />;
  return (
    <div className={account === 'visitor' || own?.isProven === false ? 'account-narrow' : undefined}>
      <h1 ref={heading} tabIndex={-1} className="text-title">
        {t.title}
      </h1>
      {/* It is in the built page, so that the largest paint waits for no script. */}
      {!own && !isErased && <p className="mt-2 text-muted">{t.about}</p>}
      {isStale && (
        <p role="alert" className="message message-pink mt-5">
          {own ? t.stale : t.unreachable}{' '}
          <button type="button" className="link" onClick={() => void reload()}>
            {t.retry}
          </button>
        </p>
      )}
      {account === 'loading' && !isStale && (
        <p role="status" className="mt-8 flex items-center gap-3 text-muted noscript:hidden">
          <span className="spinner" />
          {t.loading}
        </p>
      )}
      {account === 'visitor' && (
        <>
          {isErased && <Done text={t.erased} />}
          <div className="account-card">
            <AuthPanel
              first="login"
              Heading={FormHeading}
              onSignedIn={() => {
                // The page opened for a visitor, so the header is not following the user yet.
                void import('#src/browser/account/show-user.ts');
                setIsErased(false);
                setVisits(visits + 1);
              }}
            />
          </div>
        </>
      )}
      {own?.isProven === false && <Unproven key={own.email} account={own} />}
      {own?.isProven && (
        <Overview
          key={own.email}
          {...{ account: own, act, paths }}
          onErased={() => {
            setIsErased(true);
            setVisits(visits + 1);
            scrollTo(0, 0);
          }}
        />
      )}
    </div>
  );
}
