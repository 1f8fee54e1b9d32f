import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { $user, syncUser } from '#src/browser/account/auth.ts';
import { $courses, studyAddress } from '#src/browser/account/courses.ts';
import { sendSignedIn } from '#src/browser/account/platform.ts';
import { trackItems } from '#src/browser/analytics/items.ts';
import { removeFromBasket } from '#src/browser/basket/store.ts';
import { atPlatform } from '#src/browser/hosts.ts';
import { settings } from '#src/browser/settings.ts';
import { askIsMine } from '#src/contracts/account-calls.ts';
import type { Cart } from '#src/contracts/basket.ts';
import type { BasketLine } from '#src/domain/basket.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { failureMessages } from '#src/i18n/messages/failures.ts';
import { studyMessages } from '#src/i18n/messages/study.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { Lines, money, Sums } from '../payment/Receipt.tsx';
import { DialogHeading, openDialog } from '../ui/open-dialog.tsx';
import { CheckoutForm } from './CheckoutForm.tsx';
import { applyTyped, PromoCodeForm } from './PromoCodeForm.tsx';
import { salesOf, useCart } from './use-cart.ts';

/** A platform that does not answer must not stop a purchase. Staff get a flag if it was paid twice. */
function isMine(id: number): Promise<boolean> {
  return sendSignedIn(atPlatform(askIsMine), { query: { courseId: id } }).then(
    (reply) => reply.isMine,
    () => false,
  );
}

/** Which of these courses the signed-in person has already. Undefined until that is known. */
function useOwned(ids: number[]): number[] | undefined {
  const email = useStore($user)?.email;
  const [answer, setAnswer] = useState<{ to: string; owned: number[] }>();
  const asked = JSON.stringify(ids);
  const question = `${email} ${asked}`;

  useEffect(() => {
    let isLatest = true;
    void syncUser().then(async () => {
      const all = $user.get() ? (JSON.parse(asked) as number[]) : [];
      const answers = await Promise.all(all.map(isMine));
      if (isLatest) setAnswer({ to: question, owned: all.filter((_, index) => answers[index]) });
    });
    return () => void (isLatest = false);
  }, [asked, question]);

  return answer?.to === question ? answer.owned : undefined;
}

const t = basketMessages(settings.locale);

/** `resumed` is the checkout too, for a buyer who is back from the payment page. */
export type Opening = 'basket' | 'checkout' | 'resumed';

function Basket({ at }: { at: Opening }): ReactNode {
  const { request, cart, state, notices, refresh, takeOver } = useCart();
  const hasFailed = state === 'failed';
  const [isCheckingOut, setIsCheckingOut] = useState(at !== 'basket');
  const codeField = useRef<HTMLInputElement>(null);
  const owned = useOwned(request.items);
  const courses = useStore($courses);
  const ownedLines = (cart?.lines ?? []).filter(({ id, total }) => total && owned?.includes(id));
  const ownedNotices = ownedLines.map(({ name }) => t.owned(name));
  const top = useRef<HTMLDivElement>(null);

  const isBeginning = useRef(at === 'checkout');
  useEffect(() => {
    if (!isBeginning.current || !cart?.lines.length) return;
    isBeginning.current = false;
    trackItems('begin_checkout', cart.lines);
  }, [cart]);

  function remove(line: BasketLine): void {
    // The button that had the focus goes with its line.
    top.current?.focus();
    removeFromBasket(line.id);
    trackItems('remove_from_cart', [line]);
  }

  function checkOut({ lines }: Cart): void {
    setIsCheckingOut(true);
    trackItems('begin_checkout', lines);
  }

  return (
    <div ref={top} tabIndex={-1} className="outline-none">
      <DialogHeading>{t.title}</DialogHeading>
      <div role="status">
        {notices.map((notice) => (
          <p key={notice} className="mb-2 rounded-2xl bg-sun-soft p-3.5 text-sm">
            {notice}
          </p>
        ))}
        {ownedLines.map(({ id, name }) => (
          <p key={id} className="mb-2 flex items-center gap-3 rounded-2xl bg-sun-soft p-3.5 text-sm">
            <span className="grow">{t.owned(name)}</span>
            <a
              href={studyAddress(courses.find((course) => course.id === id))}
              className="button min-h-11 px-4"
            >
              {studyMessages(settings.locale).study}
              <span className="sr-only">{name}</span>
            </a>
          </p>
        ))}
      </div>
      {hasFailed && (
        <p role="alert" className="message message-pink mb-2 p-3.5 text-sm">
          {`${failureMessages(settings.locale).internal} `}
          <button type="button" className="link" onClick={refresh}>
            {t.retry}
          </button>
        </p>
      )}

      {!request.items.length ? (
        <>
          <p className="text-muted">{t.empty}</p>
          <a href={urlBuilder(settings.locale)('courses')} className="button mt-6 w-full">
            {t.browse}
          </a>
        </>
      ) : !cart?.lines.length ? (
        !hasFailed && (
          <p className="flex items-center gap-3 py-16 text-muted">
            <span className="spinner" />
            {t.loading}
          </p>
        )
      ) : (
        <div aria-busy={state !== 'current'}>
          <Lines lines={cart.lines} onRemove={remove} />
          {salesOf(cart).map(
            ({ slug, name, awaitsPair }) =>
              awaitsPair && (
                <p key={slug} className="mt-3 rounded-2xl bg-leaf-soft p-3.5 text-sm">
                  {t.addAnother(name)}
                </p>
              ),
          )}
          <PromoCodeForm cart={cart} field={codeField} onRetry={refresh} onTakeOver={takeOver} />
          <div aria-live="polite" className="in-aria-busy:opacity-50">
            <Sums {...cart} />
            {cart.instalment && (
              <p className="text-right text-sm text-muted">
                {t.orInParts(cart.instalment.count, money(cart.instalment.amount))}
              </p>
            )}
          </div>
          {isCheckingOut ? (
            <CheckoutForm
              {...{ cart, request, ownedNotices }}
              state={state === 'current' && !owned ? 'asking' : state}
              takesFocus={at === 'basket'}
              applyTypedCode={() => applyTyped(codeField.current)}
              onStale={refresh}
            />
          ) : (
            <button type="button" className="button mt-5 w-full" onClick={() => checkOut(cart)}>
              {t.next}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

export function openBasket(at: Opening): void {
  openDialog(() => <Basket at={at} />);
}
