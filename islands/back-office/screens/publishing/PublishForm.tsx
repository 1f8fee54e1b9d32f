/** What will be published, where and when. */
import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { batchCalls, type Batch, type Review } from '#src/contracts/batches.ts';
import { publishingCalls } from '#src/contracts/publishing.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { useRead } from '../../api.ts';
import { count, inWords } from '../../format.ts';
import { Caution, Loaded } from '../../parts/display.tsx';
import { freeText, optionsOf, tick } from '../../parts/fields.tsx';
import { Form } from '../../parts/Form.tsx';
import { $preferences, prefer, schoolCountries } from '../../state.ts';
import { batches as t, countries, publishing } from '../../words.ts';
import { ChangeList } from './ChangeList.tsx';
import { DraftList, Fold, UNFOLDED } from './DraftList.tsx';
import { Problems } from './Problems.tsx';

/** What the files hold and the country's site does not, which any publish there takes along. */
function AlsoGoing({ country }: { country: CountryCode }): ReactNode {
  const changes = useRead(publishingCalls.changes, { query: { country } }, { once: true });
  return (
    <Loaded read={changes}>
      {({ data }) => (
        <>
          <Problems problems={data.problems} />
          <ChangeList changes={data} currency={data.currency} whenNone={t.nothingElse} />
        </>
      )}
    </Loaded>
  );
}

/** An entry with no draft may still be waiting in a country that was left out. */
function NoDrafts({ waiting }: Pick<Review, 'waiting'>): ReactNode {
  return (
    <>
      <p className="text-muted">{t.nothingToPublish}</p>
      {waiting.map((country) => (
        <p key={country} className="task">
          <b>{publishing.pendingIn(countries[country])}</b>
          <Link
            className="button-quiet"
            to="/publishing/{-$tab}"
            params={{ tab: undefined }}
            onClick={() => prefer({ country })}
          >
            {t.differences}
          </Link>
        </p>
      ))}
    </>
  );
}

function Choices({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className="font-bold">{title}</legend>
      <div className="mt-1 flex flex-wrap gap-x-6">{children}</div>
    </fieldset>
  );
}

interface Props {
  review: Review;
  /** A first try was refused for taking most of the courses off a site. */
  hasShrunk: boolean;
  onSent: (batch: Batch) => void;
}

export function PublishForm({ review: { drafts, waiting, problems }, hasShrunk, onSent }: Props): ReactNode {
  const [ticks, setTicks] = useState<Partial<Record<CountryCode, boolean>>>({});
  const [isLater, setLater] = useState(false);
  if (!drafts.length) return <NoDrafts waiting={waiting} />;

  const { ready = [], blocked = [] } = Object.groupBy(drafts, (draft) =>
    draft.problems.length ? 'blocked' : 'ready',
  );
  const isStopped = ready.every(({ neededBy }) => neededBy) || blocked.some(({ neededBy }) => neededBy);
  const all = schoolCountries();
  const affected = new Set(ready.flatMap((draft) => draft.countries));
  const chosen = all.filter((code) => ticks[code] ?? affected.has(code));
  const leftOut = all.filter((code) => affected.has(code) && !chosen.includes(code));
  const current = chosen.filter((code) => !waiting.includes(code));

  const list = (
    <>
      <Problems problems={problems} />
      {drafts.length > UNFOLDED ? (
        <>
          <b>{`${t.drafts} (${count(drafts.length)})`}</b>
          {/* It scrolls by itself, so that what follows and the button stay in sight. */}
          <div className="relative -mx-1 -mt-3 grid max-h-[35dvh] grid-cols-1 gap-3 overflow-y-auto px-1">
            <DraftList drafts={drafts} />
          </div>
        </>
      ) : (
        <DraftList drafts={drafts} />
      )}
    </>
  );
  if (isStopped || problems.length)
    return (
      <>
        {list}
        <Caution>{isStopped && t.mendFirst}</Caution>
      </>
    );
  return (
    <>
      {list}
      <Caution>{blocked.length > 0 && t.leftOut(blocked.length)}</Caution>
      <div className="grid grid-cols-1 gap-2 border-t border-line pt-4">
        <Choices title={t.where}>
          {all.map((code) => (
            <label key={code} className="choice">
              <input
                type="checkbox"
                checked={chosen.includes(code)}
                onChange={({ target }) => setTicks({ ...ticks, [code]: target.checked })}
              />
              {countries[code]}
            </label>
          ))}
        </Choices>
        <div role="status" className="empty:hidden">
          <Caution>
            {leftOut.length > 0 && t.willWait(inWords(leftOut.map((code) => countries[code])))}
          </Caution>
        </div>
        {chosen
          .filter((code) => waiting.includes(code))
          .map((code) => (
            <Fold key={code} title={t.alsoGoes(countries[code])} isOpen>
              <AlsoGoing country={code} />
            </Fold>
          ))}
        {current.length > 0 && (
          <Fold title={t.outsideEdits}>
            {current.map((code) => (
              <div key={code} className="grid grid-cols-1 gap-2 text-sm">
                <b>{countries[code]}</b>
                <AlsoGoing country={code} />
              </div>
            ))}
          </Fold>
        )}
      </div>
      <Choices title={t.when}>
        {[false, true].map((later) => (
          <label key={String(later)} className="choice">
            <input type="radio" name="when" checked={isLater === later} onChange={() => setLater(later)} />
            {later ? t.later : t.now}
          </label>
        ))}
      </Choices>
      <Caution>{!isLater && ready.some(({ isScheduled }) => isScheduled) && t.bringsForward}</Caution>
      <Form
        key={String(isLater)}
        call={batchCalls.publish}
        label={isLater ? t.schedule : chosen.length ? t.publishNow : t.saveOnly}
        fields={{
          at: isLater && {
            label: t.dayAndTime,
            placeholder: t.timeExample,
            isHalf: true,
            rule: v.pipe(freeText, v.nonEmpty(t.needsTime)),
          },
          clock: isLater && {
            label: t.clock,
            isHalf: true,
            options: optionsOf(all, countries),
            defaultValue: chosen.find((code) => code === $preferences.get().country) ?? chosen[0],
          },
          allowShrink: hasShrunk && { label: publishing.allowShrink, ...tick },
        }}
        body={{
          drafts: ready.map(({ collection, key, seen }) => ({ collection, key, seen })),
          countries: chosen,
        }}
        onDone={({ data }) => onSent(data)}
      />
    </>
  );
}
