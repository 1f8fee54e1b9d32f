/** What each step on an entry asks before it is taken. */
import type { ReactNode } from 'react';
import { contentCalls, type ListedEntry, type Referrer } from '#src/contracts/content.ts';
import { draftCalls } from '#src/contracts/drafts.ts';
import { fieldsIn, type Outline } from '#src/domain/outline.ts';
import { isSame } from '#src/domain/versions.ts';
import { useRead } from '../../../api.ts';
import { inWords } from '../../../format.ts';
import { Loaded } from '../../../parts/display.tsx';
import { Form } from '../../../parts/Form.tsx';
import { useDraft } from '../draft/use-draft.ts';
import { ContentLink } from '../Top.tsx';
import { entries as t } from '../words.ts';

const NAMED_REFERRERS = 20;

export interface StepProps {
  outline: Outline;
  entry: Pick<ListedEntry, 'key' | 'title' | 'state' | 'isSwitchedOff'>;
  params: { collection: string; key: string };
  onCancel: () => void;
  /** `copy` is the key of the entry that the step made, in `copyIn` if that is another collection, and `isGone` says that this one no longer exists. */
  onDone: (outcome?: { copy?: string; copyIn?: string; isGone?: boolean }) => void;
}

function Referrers({
  heading,
  of,
  withReasons,
}: {
  heading: string;
  of: Referrer[];
  withReasons?: boolean;
}): ReactNode {
  return (
    of.length > 0 && (
      <div className="grid gap-1.5">
        <p className="font-semibold">{heading}</p>
        <ul className="grid list-disc gap-1 pl-5 text-sm text-muted">
          {of.slice(0, NAMED_REFERRERS).map(({ collection, key, title, label, obstacle }) => (
            <li key={collection + key}>
              <ContentLink className="link" collection={collection} entry={key}>
                {title}
              </ContentLink>{' '}
              {label !== title && `· ${label}`} {withReasons && obstacle && `· ${t[obstacle]}`}
            </li>
          ))}
          {of.length > NAMED_REFERRERS && <li>{t.andMore(of.length - NAMED_REFERRERS)}</li>}
        </ul>
      </div>
    )
  );
}

export function Duplicate({ entry, params, onCancel, onDone }: StepProps): ReactNode {
  return (
    <>
      <p className="text-muted">{t.aboutDuplicate(entry.title)}</p>
      <Form
        call={contentCalls.duplicate}
        label={t.duplicate}
        {...{ params, onCancel }}
        onDone={({ data }) => onDone({ copy: data.key })}
      />
    </>
  );
}

function HideForm({ outline, entry, params, onCancel, onDone }: StepProps): ReactNode {
  return (
    <Form
      call={contentCalls.setVisible}
      label={t.hide}
      body={{ isVisible: false }}
      consequences={[t.hides(entry.title), outline.name === 'directions' && t.hidesCourses]}
      {...{ params, onCancel }}
      onDone={() => onDone()}
    />
  );
}

export function Hide(props: StepProps): ReactNode {
  const referrers = useRead(contentCalls.referrers, { params: props.params }, { once: true });
  return (
    <Loaded read={referrers}>
      {({ data }) => (
        <>
          <Referrers heading={t.usedBy} of={data} />
          <HideForm {...props} />
        </>
      )}
    </Loaded>
  );
}

export function Unhide({ entry, params, onCancel, onDone }: StepProps): ReactNode {
  return (
    <>
      <p className="text-muted">{t.unhides(entry.title)}</p>
      <Form
        call={contentCalls.setVisible}
        label={t.unhide}
        body={{ isVisible: true }}
        {...{ params, onCancel }}
        onDone={() => onDone()}
      />
    </>
  );
}

export function Remove(props: StepProps): ReactNode {
  const { outline, entry, params, onCancel, onDone } = props;
  const referrers = useRead(contentCalls.referrers, { params }, { once: true });
  const [isGone, mayHide] = [entry.state === 'new', outline.switchField && !entry.isSwitchedOff];
  return (
    <Loaded read={referrers}>
      {({ data }) =>
        data.some(({ obstacle }) => obstacle) ? (
          <>
            <Referrers
              withReasons
              heading={t.cannotRemove(entry.title)}
              of={data.filter(({ obstacle }) => obstacle)}
            />
            {mayHide && <p className="text-muted">{t.insteadHide}</p>}
            {mayHide && <HideForm {...props} />}
          </>
        ) : (
          <>
            <Referrers heading={t.usedBy} of={data} />
            <Form
              call={contentCalls.remove}
              label={t.remove}
              consequences={[
                (isGone ? t.removesNow : t.removes)(entry.title),
                data.length > 0 && t.leaves(data.length),
              ]}
              {...{ params, onCancel }}
              onDone={() => onDone({ isGone })}
            />
          </>
        )
      }
    </Loaded>
  );
}

export function Keep({ params, onCancel, onDone }: StepProps): ReactNode {
  return (
    <>
      <p className="text-muted">{t.keeps}</p>
      <Form call={contentCalls.keep} label={t.keep} {...{ params, onCancel }} onDone={() => onDone()} />
    </>
  );
}

/** Only in the entry's form. */
export function Discard({ outline, params, onCancel, onDone }: StepProps): ReactNode {
  const { versions, entry, forget } = useDraft();
  const lost = fieldsIn(outline)
    .filter(({ name }) =>
      outline.countries.some(({ code }) => !isSame(versions[code]?.[name], entry.published?.[code]?.[name])),
    )
    .map(({ label }) => label);
  return (
    <Form
      call={draftCalls.discard}
      label={t.discard}
      consequences={[lost.length > 0 && t.loses(inWords(lost)), t.losesOthers, t.returns]}
      {...{ params, onCancel }}
      onDone={() => void forget().then(() => onDone())}
    />
  );
}
