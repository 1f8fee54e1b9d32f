/** A lead's answers to its form's own questions. */
import {
  ANSWER_LENGTHS,
  ANSWER_PREFIX,
  MAX_QUESTIONS,
  type LeadAnswer,
  type Question,
} from '#src/contracts/questions.ts';
import { cleanText } from '#src/domain/typed-text.ts';
import type { LeadRow } from './tables.ts';

const ANSWER_NAME = new RegExp(`^${ANSWER_PREFIX}\\w{1,33}$`);

export type SentAnswer = Omit<LeadAnswer, 'label'>;

/** What is too long or too many is cut and not refused, for a form that has changed since it was opened. */
export function sentAnswers(sent: Record<string, string>): SentAnswer[] {
  return Object.entries(sent)
    .filter(([name]) => ANSWER_NAME.test(name))
    .map(([name, typed]) => ({ name, value: cleanText(typed).slice(0, ANSWER_LENGTHS.long).toWellFormed() }))
    .filter(({ value }) => value)
    .slice(0, MAX_QUESTIONS);
}

export function inLines(answers: LeadAnswer[]): string {
  return answers.map(({ label, value }) => `${label}: ${value.replaceAll('\n', '; ')}`).join('\n');
}

/**
 * An answer to a question that the page no longer has joins the comment. So it is kept, and still no sender can
 * add a column to the export or a field to the CRM.
 */
export function fileAnswers(
  sent: SentAnswer[],
  questions: Question[],
  comment: string,
): Pick<LeadRow, 'answers' | 'comment'> {
  const { known = [], others = [] } = Object.groupBy(
    sent.map(({ name, value }) => ({
      name,
      label: questions.find((each) => each.name === name)?.label ?? '',
      value,
    })),
    ({ label }) => (label ? 'known' : 'others'),
  );
  const named = others.map((each) => ({
    ...each,
    label: each.name.slice(ANSWER_PREFIX.length).replaceAll('_', ' '),
  }));
  const placeOf = ({ name }: LeadAnswer): number => questions.findIndex((each) => each.name === name);
  return {
    answers: known.length ? JSON.stringify(known.sort((a, b) => placeOf(a) - placeOf(b))) : null,
    comment: [comment, inLines(named)].filter(Boolean).join('\n'),
  };
}

export function storedAnswers({ answers }: Pick<LeadRow, 'answers'>): LeadAnswer[] {
  return answers ? (JSON.parse(answers) as LeadAnswer[]) : [];
}
