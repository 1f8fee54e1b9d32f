import type { ReactNode } from 'react';
import * as v from 'valibot';
import { logOut } from '#src/browser/account/auth.ts';
import { line } from '#src/contracts/fields.ts';
import { eraseOwnData, erasureSchema, obstacleToErasure } from '#src/contracts/student-page.ts';
import { AccountForm } from '../auth/AccountForm.tsx';
import { FieldError } from '../ui/Field.tsx';
import { CurrentPassword, LinkOffer, t } from './parts.tsx';
import type { Account, Act } from './use-account.ts';

interface Props {
  account: Account;
  act: Act;
  onErased: () => void;
}

const confirmedErasure = v.object({
  ...erasureSchema.entries,
  understood: v.pipe(line(10), v.nonEmpty('mustUnderstand')),
});

export function Erasure({ account, act, onErased }: Props): ReactNode {
  const { email, courses, events, orders, hasPassword, isLoginRecent } = account;
  const obstacle = obstacleToErasure(orders);
  if (obstacle) return <p>{t[obstacle]}</p>;

  const consequences = [
    courses.length > 0 && t.losesCourses(courses.map(({ name }) => name).join(', ')),
    events.length > 0 && t.losesEvents,
    orders.some(({ status }) => ['open', 'requested', 'review'].includes(status)) && t.losesUnpaid,
    orders.some(({ payments }) => payments.length) && t.losesReceipts,
    t.losesAccount,
  ].filter((text) => text !== false);

  async function erase(current: string): Promise<void> {
    await act(eraseOwnData, { body: { email, current } }, { isLast: true });
    onErased();
    await logOut();
  }

  return (
    <>
      <p className="font-semibold">{t.eraseIntro}</p>
      <ul className="grid list-disc gap-2 pl-5">
        {consequences.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <p className="text-sm text-muted">{t.elsewhere}</p>
      {hasPassword || isLoginRecent ? (
        <AccountForm
          action={t.eraseAction}
          schema={confirmedErasure}
          messages={{ mustUnderstand: t.mustUnderstand }}
          send={(_values, _key, { current }) => erase(current)}
        >
          {(errors) => (
            <>
              {!isLoginRecent && <CurrentPassword error={errors.current} />}
              <div>
                <label className="choice">
                  <input
                    type="checkbox"
                    name="understood"
                    required
                    aria-invalid={Boolean(errors.understood)}
                    aria-describedby="understood-error"
                  />
                  {t.understood}
                </label>
                <FieldError id="understood-error" name="understood" error={errors.understood} />
              </div>
            </>
          )}
        </AccountForm>
      ) : (
        <LinkOffer email={email} text={t.logInAgain} />
      )}
    </>
  );
}
