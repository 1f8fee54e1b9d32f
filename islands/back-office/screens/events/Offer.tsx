import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { TextField } from '#islands/ui/Field.tsx';
import { offerCard } from '#src/browser/events/offer-card.ts';
import type { LiveOffer } from '#src/contracts/chat.ts';
import {
  liveOfferCalls,
  MAX_OFFER_TEXT,
  type OfferChoice,
  type OfferState,
} from '#src/contracts/events-admin.ts';
import { localeOf } from '#src/domain/countries.ts';
import { MAX_CODE_LENGTH } from '#src/domain/promo-codes.ts';
import { ask, explain, refresh, refusalOf, useRead } from '../../api.ts';
import { count, moment } from '../../format.ts';
import { Badge, Caution, Empty, Loaded, Outcome, Problem } from '../../parts/display.tsx';
import { Control } from '../../parts/fields.tsx';
import { useKeptTyping } from '../../parts/use-kept-typing.ts';
import { $preferences } from '../../state.ts';
import { billing } from '../../words.ts';
import { useCourses } from '../billing/course-fields.tsx';
import { liveOffers as t } from './words.ts';

const POLL_MS = 5000;

function Card({ offer }: { offer: Omit<LiveOffer, 'id'> }): ReactNode {
  const locale = localeOf($preferences.get().country);
  const draw = (place: HTMLElement | null): void => {
    // Drawn again at each poll, it would lose the focus.
    if (!place || place.dataset.drawn === JSON.stringify(offer)) return;
    place.dataset.drawn = JSON.stringify(offer);
    // Both the preview and the one on air may be on the screen, and neither is a landmark here.
    place.replaceChildren(Object.assign(offerCard(offer, locale), { role: 'group' }));
  };
  return <div ref={draw} lang={locale} className="w-full max-w-92" />;
}

function OnAir({ slug, state: { shown, last, watching } }: { slug: string; state: OfferState }): ReactNode {
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => ask(liveOfferCalls.takeDown, { params: { slug } }),
    onSettled: refresh,
  });
  if (!shown) {
    // An outcome takes the focus, which the button had.
    const Note = isSuccess && last?.ending === 'host' ? Outcome : Caution;
    return last?.ending && <Note>{t[`${last.ending}Ending`](moment(last.endedAt))}</Note>;
  }
  return (
    <div className="box items-center md:grid-cols-2">
      <div className="grid justify-items-start gap-3">
        <Badge tone="good">{t.showing}</Badge>
        <p className="text-muted" aria-live="off">
          {t.since(moment(last?.shownAt), count(watching))}
        </p>
        <button
          type="button"
          className="button-quiet"
          aria-busy={isPending}
          onClick={() => isPending || mutate()}
        >
          {t.takeDown}
        </button>
        <Problem>{error && explain(error)}</Problem>
      </div>
      <Card offer={shown} />
    </div>
  );
}

/** The children come only with an offer that can be shown. */
function Preview({
  slug,
  choice,
  children,
}: {
  slug: string;
  choice: OfferChoice;
  children: ReactNode;
}): ReactNode {
  const read = useRead(liveOfferCalls.preview, { params: { slug }, body: choice });
  if (refusalOf(read.error)?.fields) return <Problem>{explain(read.error)}</Problem>;
  return (
    <Loaded read={read}>
      {({ data }) => (
        <>
          <Card offer={data} />
          {children}
        </>
      )}
    </Loaded>
  );
}

function Preparation({
  slug,
  state: { isOnAir, shown, last },
}: {
  slug: string;
  state: OfferState;
}): ReactNode {
  const { courseId = 0, promoCode = '', text = '' } = last ?? {};
  const { typed, settled, change } = useKeptTyping(`offer ${slug}`, { courseId, promoCode, text });
  const courses = useCourses().filter(({ listPrice }) => listPrice);
  const showing = useMutation({
    mutationFn: (body: OfferChoice) => ask(liveOfferCalls.show, { params: { slug }, body }),
    onSettled: refresh,
  });
  const error = showing.variables === typed ? showing.error : null;
  const button = (
    <button
      type="button"
      className="button w-full max-w-92"
      aria-busy={showing.isPending}
      onClick={() => showing.isPending || showing.mutate(typed)}
    >
      {shown ? t.replace : t.show}
    </button>
  );

  return (
    <div className="box items-start md:grid-cols-2 md:gap-x-8">
      <div className="grid grid-cols-1 gap-4">
        <div>
          <h3 className="font-bold">{t.prepare}</h3>
          <p className="text-sm text-muted">{t.about}</p>
        </div>
        <Control
          name="courseId"
          spec={{
            label: t.course,
            options: [
              ['0', billing.chooseCourse],
              ...courses.map(({ id, name }) => [String(id), name] as const),
            ],
          }}
          value={String(typed.courseId)}
          onChange={(id) => change({ courseId: Number(id) })}
        />
        <TextField
          name="promoCode"
          label={t.code}
          error={undefined}
          maxLength={MAX_CODE_LENGTH}
          autoComplete="off"
          value={typed.promoCode}
          onChange={({ target }) => change({ promoCode: target.value })}
        />
        <TextField
          name="text"
          label={t.line}
          error={undefined}
          maxLength={MAX_OFFER_TEXT}
          autoComplete="off"
          value={typed.text}
          onChange={({ target }) => change({ text: target.value })}
        />
      </div>
      <div className="grid grid-cols-1 gap-4">
        <h3 className="font-bold">{t.preview}</h3>
        {settled.courseId ? (
          <Preview slug={slug} choice={settled}>
            {isOnAir && button}
          </Preview>
        ) : (
          <Empty>{t.chooseFirst}</Empty>
        )}
        {!isOnAir && <Caution>{t.notOnAir}</Caution>}
        {/* The preview says what is wrong with a field. */}
        <Problem>{error && !refusalOf(error)?.fields && explain(error)}</Problem>
      </div>
    </div>
  );
}

export function Offer({ slug }: { slug: string }): ReactNode {
  const state = useRead(liveOfferCalls.get, { params: { slug } }, { everyMs: POLL_MS });
  return (
    <Loaded read={state}>
      {({ data }) => (
        <>
          <div aria-live="polite" className="empty:sr-only">
            <OnAir slug={slug} state={data} />
          </div>
          <Preparation slug={slug} state={data} />
        </>
      )}
    </Loaded>
  );
}
