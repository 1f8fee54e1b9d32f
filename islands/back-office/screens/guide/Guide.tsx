/** A new school's steps to its first sale. It stays as a checklist. */
import { useRef, useState, type ReactNode } from 'react';
import { contentCalls, type ContentOverview } from '#src/contracts/content.ts';
import { guideCalls, type Gap, type GapCause } from '#src/contracts/guide.ts';
import { fieldsIn } from '#src/domain/outline.ts';
import { isSame, tidy } from '#src/domain/versions.ts';
import { useRead } from '../../api.ts';
import { Badge, Heading, Loaded } from '../../parts/display.tsx';
import { $session } from '../../state.ts';
import { countries as countryNames } from '../../words.ts';
import { useDraft } from '../content/draft/use-draft.ts';
import { Entry } from '../content/Entry.tsx';
import { Field } from '../content/form/Field.tsx';
import { Add } from '../content/steps/Add.tsx';
import { ContentLink } from '../content/Top.tsx';
import { entries } from '../content/words.ts';
import { PublishButton } from '../publishing/PublishButton.tsx';
import { ExampleSheet, ImportLink } from '../sheets/buttons.tsx';
import { Checklist } from './Checklist.tsx';
import { MailTrial, PaymentTrial } from './trials.tsx';
import { guide as t } from './words.ts';

interface Step {
  title: string;
  isDone: boolean;
  body: ReactNode;
}

/** Some fields of the school's own form. A group is laid open, where the form would fold it. */
function SchoolFields({ names }: { names: string[] }): ReactNode {
  const { outline } = useDraft();
  const fields = names
    .flatMap((name) => fieldsIn(outline).filter((field) => field.name === name))
    .flatMap((field) =>
      field.type === 'group'
        ? field.fields.map((member) => ({ field: member, path: [field.name, member.name] }))
        : { field, path: [field.name] },
    );
  return (
    <div className="entry-form">
      <div className="members">
        {fields.map((each) => (
          <Field key={each.field.name} {...each} countries={outline.countries} />
        ))}
      </div>
    </div>
  );
}

function Courses({ of }: { of: ContentOverview['collections'][number] }): ReactNode {
  return (
    <>
      <p>{of.count ? t.courseCount(of.count) : t.noCourses}</p>
      <div className="actions">
        {!of.absence && <ImportLink />}
        {!of.absence && <Add to={of} />}
        {of.count ? (
          <ContentLink className="button-quiet" collection={of.name}>
            {entries.seeCourses}
          </ContentLink>
        ) : (
          <ExampleSheet />
        )}
      </div>
    </>
  );
}

function Payments(): ReactNode {
  return (
    <>
      <p>
        {t.aboutPayments}{' '}
        <ContentLink className="link" collection="settings">
          {t.openSettings}
        </ContentLink>
      </p>
      {useDraft().outline.countries.map(({ code }) => (
        <PaymentTrial key={code} country={code} />
      ))}
    </>
  );
}

function Publish({ drafts, onPublished }: { drafts: number; onPublished: () => void }): ReactNode {
  const { outline, sync } = useDraft();
  return (
    <>
      <p>{drafts ? t.draftsWaiting(drafts) : t.allPublished}</p>
      <div className="actions">
        <PublishButton
          entries={drafts ? undefined : []}
          flush={sync}
          onProgress={({ status }) => status === 'published' && void sync().then(onPublished)}
        />
        {outline.countries.map(({ code }) => (
          <a
            key={code}
            className="button-quiet"
            target="_blank"
            rel="noreferrer"
            href={$session.get()?.countries[code]?.origin}
          >
            {t.seeSite(countryNames[code])}
          </a>
        ))}
      </div>
    </>
  );
}

interface Props {
  gaps: Gap[];
  overview: ContentOverview;
  onPublished: () => void;
}

/** A step of content is done once it is typed. The checklist below asks for it to be published. */
function useSteps({ gaps, overview: { collections }, onPublished }: Props): Step[] {
  const { versions, entry } = useDraft();
  const lacks = (...causes: GapCause[]): boolean => gaps.some(({ cause }) => causes.includes(cause));
  const has = (name: string): boolean => Object.values(versions).every((version) => tidy(version[name]));
  const isRenamed = !isSame(Object.values(versions)[0]?.name, Object.values(entry.published ?? {})[0]?.name);

  const courses = collections.find(({ name }) => name === 'courses');
  const others = collections.filter(({ name }) => name !== 'school');
  const drafts = others.reduce(
    (sum, each) => sum + each.drafts,
    isSame(versions, entry.published ?? {}) ? 0 : 1,
  );
  const hasCourses = Boolean(courses?.count || courses?.absence);
  return [
    {
      title: t.name,
      isDone: has('name') && (isRenamed || !lacks('name')),
      body: <SchoolFields names={['name', 'logo']} />,
    },
    {
      title: t.colour,
      isDone: has('brandColor'),
      body: <SchoolFields names={['brandColor', 'secondColor', 'typeface']} />,
    },
    { title: t.contacts, isDone: has('contacts'), body: <SchoolFields names={['contacts']} /> },
    { title: t.courses, isDone: hasCourses, body: courses && <Courses of={courses} /> },
    { title: t.payments, isDone: !lacks('sandbox', 'paymentKeys'), body: <Payments /> },
    {
      title: t.mail,
      isDone: !lacks('mail'),
      body: (
        <>
          <p>{t.aboutMail}</p>
          <MailTrial />
        </>
      ),
    },
    {
      title: t.publish,
      isDone: hasCourses && !drafts && !lacks('release'),
      body: <Publish {...{ drafts, onPublished }} />,
    },
  ];
}

function Steps(props: Props): ReactNode {
  const steps = useSteps(props);
  const [open, setOpen] = useState(() => steps.findIndex(({ isDone }) => !isDone));
  const list = useRef<HTMLOListElement>(null);
  function goTo(index: number): void {
    setOpen(index);
    requestAnimationFrame(() => list.current?.children[index]?.querySelector('button')?.focus());
  }
  return (
    <>
      <p className="font-semibold">{t.progress(steps.filter(({ isDone }) => isDone).length, steps.length)}</p>
      <ol ref={list} className="guide">
        {steps.map(({ title, isDone, body }, index) => (
          <li key={title} data-done={isDone}>
            <h2>
              <button
                type="button"
                aria-expanded={index === open}
                onClick={() => setOpen(index === open ? -1 : index)}
              >
                <span className="flex-1">{title}</span> {isDone && <Badge tone="good">{t.done}</Badge>}
              </button>
            </h2>
            {index === open && (
              <div>
                {body}
                {index < steps.length - 1 && (
                  <button type="button" className="button justify-self-start" onClick={() => goTo(index + 1)}>
                    {t.next}
                  </button>
                )}
              </div>
            )}
          </li>
        ))}
      </ol>
      <section className="box max-w-4xl">
        <h2>{t.beforeOpening}</h2>
        <Checklist gaps={props.gaps} />
      </section>
    </>
  );
}

export default function Guide(): ReactNode {
  const outline = useRead(contentCalls.outline, { params: { collection: 'school' } }, { once: true });
  const gaps = useRead(guideCalls.gaps, {}, { once: true });
  const overview = useRead(contentCalls.overview, {});
  const steps = (found: Gap[]): ReactNode => (
    <Loaded read={overview}>
      {({ data }) => <Steps gaps={found} overview={data} onPublished={() => void gaps.refetch()} />}
    </Loaded>
  );
  return (
    <>
      <Heading about={t.about} />
      <Loaded read={outline}>
        {({ data }) => (
          <Entry outline={data} entryKey="school">
            <Loaded read={gaps}>{(reply) => steps(reply.data)}</Loaded>
          </Entry>
        )}
      </Loaded>
    </>
  );
}
