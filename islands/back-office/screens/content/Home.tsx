/** The editor's first screen: what waits to be published, the courses and pages, and the way to everything else. */
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { contentCalls, type ContentOverview } from '#src/contracts/content.ts';
import { useRead } from '../../api.ts';
import { count } from '../../format.ts';
import { Badge, Heading, Loaded } from '../../parts/display.tsx';
import { savedNote } from './form/Bar.tsx';
import { States } from './States.tsx';
import { Add } from './steps/Add.tsx';
import { ContentLink } from './Top.tsx';
import { entries as t } from './words.ts';

type Collection = ContentOverview['collections'][number];

/** The lists that a school opens most often come first. */
const OFTEN = ['sales', 'events', 'posts', 'directions', 'teachers', 'testimonials'];
const rankOf = ({ name }: Collection): number => (OFTEN.includes(name) ? OFTEN.indexOf(name) : OFTEN.length);

function Notes({ isSingle, drafts, absence }: Collection): ReactNode {
  return (
    <span className="actions">
      {absence && <Badge tone="plain">{absence === 'switchedOff' ? t.notInUse : t.readOnly}</Badge>}
      {drafts > 0 && <Badge tone="waiting">{isSingle ? t.changed : t.draftCount(drafts)}</Badge>}
    </span>
  );
}

/** A list that a school works in every day. */
function MainList({ of, first, see }: { of: Collection; first: string; see: string }): ReactNode {
  return (
    <section className="box items-center md:grid-cols-[minmax(0,1fr)_auto]">
      <div>
        <h2 className="actions text-2xl">
          {of.plural} {of.count > 0 && <span className="font-normal text-muted">{count(of.count)}</span>}
          <Notes {...of} />
        </h2>
        <p className="mt-1 text-muted">{of.count || of.absence ? of.help : first}</p>
      </div>
      <div className="actions">
        <ContentLink className="button-quiet" collection={of.name}>
          {see}
        </ContentLink>
        {!of.absence && <Add to={of} />}
      </div>
    </section>
  );
}

function Unpublished({ collections, drafts }: ContentOverview): ReactNode {
  const total = collections.reduce((sum, each) => sum + each.drafts, 0);
  return (
    total > 0 && (
      <section className="box">
        <div className="actions justify-between">
          <h2>{t.waiting(total)}</h2>
          <Link className="button-quiet" to="/publishing/{-$tab}">
            {t.review}
          </Link>
        </div>
        <ul className="entries -mx-4 border-0">
          {drafts.map((entry) => (
            <li key={entry.collection + entry.key}>
              <div className="entry-name">
                <ContentLink collection={entry.collection} entry={entry.key}>
                  {entry.title}
                </ContentLink>
                <small>
                  {[
                    entry.label !== entry.title && entry.label,
                    entry.saved && savedNote(entry.saved.by, entry.saved.at),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
                <span className="actions">
                  <States {...entry} />
                </span>
              </div>
            </li>
          ))}
        </ul>
        {total > drafts.length && <p className="text-sm text-muted">{t.andMore(total - drafts.length)}</p>}
      </section>
    )
  );
}

function Shelf({ title, of }: { title: string; of: Collection[] }): ReactNode {
  return (
    <section className="mt-2 grid gap-3">
      <h2>{title}</h2>
      <ul className="shelf">
        {of.map((each) => (
          <li key={each.name}>
            <ContentLink collection={each.name}>
              <b>
                {each.plural}{' '}
                {!each.isSingle && <span className="ml-1 font-normal text-muted">{count(each.count)}</span>}
              </b>
              {each.help && <small>{each.help}</small>}
              <Notes {...each} />
            </ContentLink>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Overview({ overview }: { overview: ContentOverview }): ReactNode {
  const { collections } = overview;
  const [courses, blockPages] = ['courses', 'pages'].map((wanted) =>
    collections.find(({ name }) => name === wanted),
  );
  const pages = collections.filter(({ isSingle, isSchool }) => isSingle && !isSchool);
  return (
    <>
      {courses && <MainList of={courses} first={t.firstCourse} see={t.seeCourses} />}
      {blockPages && <MainList of={blockPages} first={t.firstPage} see={t.seePages} />}
      <Unpublished {...overview} />
      <Shelf
        title={t.lists}
        of={collections
          .filter((each) => !each.isSingle && each !== courses && each !== blockPages)
          .sort((a, b) => rankOf(a) - rankOf(b))}
      />
      <Shelf title={t.school} of={collections.filter(({ isSchool }) => isSchool)} />
      <Shelf title={t.pages} of={pages.toSorted((a, b) => b.count - a.count)} />
    </>
  );
}

export function Home(): ReactNode {
  const overview = useRead(contentCalls.overview, {});
  // The server takes seconds over its first reading of a large catalogue, so it starts before the list is opened.
  useRead(contentCalls.list, { params: { collection: 'courses' }, query: { limit: 0 } }, { once: true });
  return (
    <>
      <Heading about={t.about} />
      <Loaded read={overview}>{({ data }) => <Overview overview={data} />}</Loaded>
    </>
  );
}
