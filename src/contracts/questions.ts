/** The questions that an editor adds to a form, and their answers. */
import * as v from 'valibot';
import { line, paragraph, type TextField } from './fields.ts';

export const MAX_QUESTIONS = 12;
export const MAX_OPTIONS = 20;
export const ANSWER_LENGTHS = { short: 200, long: 2000 };

/** Starts the name of an answer's field, in the form and for the CRM. */
export const ANSWER_PREFIX = 'answer_';
/** The hidden field that says which of a page's forms was sent, and as it was when. */
export const VERSION_FIELD = 'form_version';

export interface Question {
  name: string;
  label: string;
  kind: 'shortText' | 'longText' | 'oneChoice' | 'severalChoices' | 'yesNo';
  isRequired: boolean;
  /** Empty for a text. */
  options: string[];
}

export interface LeadAnswer extends Pick<Question, 'name' | 'label'> {
  /** Several choices have a line each. */
  value: string;
}

function ruleOf({ kind, options }: Question): TextField {
  if (kind === 'shortText') return line(ANSWER_LENGTHS.short);
  if (kind === 'longText') return paragraph(ANSWER_LENGTHS.long);
  const areOptions = (value: string): boolean => {
    const chosen = kind === 'severalChoices' ? value.split('\n') : [value];
    return (
      !value || (new Set(chosen).size === chosen.length && chosen.every((each) => options.includes(each)))
    );
  };
  return v.pipe(paragraph(Infinity), v.check(areOptions, 'invalid'));
}

/** The island and the server both check with these. */
export function answerRules(questions: Question[]): Record<string, TextField> {
  return Object.fromEntries(
    questions.map((question) => [
      question.name,
      question.isRequired ? v.pipe(ruleOf(question), v.nonEmpty('required')) : ruleOf(question),
    ]),
  );
}
