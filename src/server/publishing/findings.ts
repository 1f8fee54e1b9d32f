/** What a publish has to say. It is stored as facts, and put into words for whoever reads it. */
import { Unwritable } from '#src/content/files/writable.ts';
import { messageOf, Problem } from '#src/content/problems.ts';
import type { Publish, PublishProblem, PublishStage } from '#src/contracts/publishing.ts';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { wordMistake, type Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { publishingMessages } from '#src/i18n/messages/publishing.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import type { PublishRow } from './tables.ts';

/** Where in the content something was written. */
export interface Place {
  /** A part of the snapshot, such as `courses`, or `settings`. */
  part: string;
  name: string;
  field: string;
  /** The field, and a page's name, as staff call them. Earlier publishes did not record them. */
  label?: Record<Locale, string>;
  title?: Record<Locale, string>;
}

export type Finding =
  | { code: 'content' | 'unwritable' | 'build' | 'deploy' | 'warning'; details: string[] }
  | ({ code: 'entry' } & Required<Pick<PublishProblem, 'entry' | 'message'>>)
  | { code: 'brokenLink'; link: string; page: string; place: Place | undefined }
  | { code: 'payments'; mistake: Mistake }
  | { code: 'shrunk'; from: number; to: number }
  | { code: 'timeLimit'; seconds: number }
  | { code: 'interrupted' | 'cancelled' };

export function findingOf(error: unknown): Finding {
  const code = error instanceof Unwritable ? 'unwritable' : error instanceof Problem ? 'content' : 'build';
  return { code, details: messageOf(error).split('\n') };
}

function placeIn(locale: Locale, { part, name, field, label, title }: Place): string {
  const t = publishingMessages(locale);
  const items: Record<string, (name: string) => string> = {
    courses: t.inCourse,
    posts: t.inPost,
    directions: t.inDirection,
    sales: t.inSale,
    events: t.inEvent,
    copy: t.inCopy,
    settings: () => t.inSettings,
  };
  return t.inField(
    (items[part] ?? t.inItem)(title?.[locale] ?? name),
    label?.[locale] ?? (field === 'body' ? t.bodyField : field),
  );
}

function messageIn(locale: Locale, finding: Finding): string {
  const t = publishingMessages(locale);
  switch (finding.code) {
    case 'brokenLink':
      return t.brokenLink(
        finding.place ? placeIn(locale, finding.place) : t.onPage(finding.page),
        finding.link,
      );
    case 'entry':
      return finding.message[locale];
    case 'payments':
      return wordMistake(finding.mistake, locale);
    case 'shrunk':
      return t.shrunk(finding.from, finding.to);
    case 'timeLimit':
      return t.timeLimit(finding.seconds);
    default:
      return t[finding.code];
  }
}

export function problemOf(finding: Finding): PublishProblem {
  return {
    code: finding.code,
    message: { 'pt-br': messageIn('pt-br', finding), 'es-mx': messageIn('es-mx', finding) },
    details: 'details' in finding ? finding.details : [],
    ...('entry' in finding && { entry: finding.entry }),
  };
}

export function findingsOf({ findings }: PublishRow): Finding[] {
  return JSON.parse(findings) as Finding[];
}

export function publishReply(row: PublishRow): Publish {
  const { id, country, kind, status, stage } = row;
  return {
    ...{ id, country, kind, status, stage },
    requestedBy: row.requested_by,
    requestedAt: row.requested_at,
    startedAt: row.started_at,
    finishedAt: row.finished_at,
    release: row.release_id,
    problems: findingsOf(row).map(problemOf),
  };
}

/** What a task tells the server as it goes. */
export type Progress = { stage: PublishStage } | { findings: Finding[] };

export interface TaskContext {
  workspace: Workspace;
  country: CountryCode;
  report: (progress: Progress) => void;
  /** Resolves, with the task's input, when the task that this one waits for has succeeded. */
  turn: Promise<unknown>;
}
