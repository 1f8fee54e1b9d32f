import { hash } from 'node:crypto';
import type { BlockOf } from '#src/blocks/declarations.ts';
import { ANSWER_PREFIX, type Question } from '#src/contracts/questions.ts';
import type { Locale } from '#src/domain/countries.ts';
import { slugFrom } from '#src/domain/slugs.ts';
import { cleanLine } from '#src/domain/typed-text.ts';
import { formBlockMessages } from '#src/i18n/messages/form-block.ts';

const MAX_NAME_LENGTH = 30;

/** What a form block asks and sends. The page and the server both work it out from the same content. */
export function termsOf(block: BlockOf<'form'>, locale: Locale): { questions: Question[]; version: string } {
  const { yes, no } = formBlockMessages(locale);
  const names = new Set<string>();
  const questions = block.questions.map(({ label, kind, isRequired, options, crmName }): Question => {
    const words = slugFrom(slugFrom(crmName ?? label).slice(0, MAX_NAME_LENGTH)).replaceAll('-', '_') || 'x';
    let name = ANSWER_PREFIX + words;
    for (let count = 2; names.has(name); count++) name = `${ANSWER_PREFIX}${words}_${count}`;
    names.add(name);
    // Cleaned as an answer is, so that the two compare.
    const own = [...new Set(options.map(cleanLine))];
    return { name, label, kind, isRequired, options: kind === 'yesNo' ? [yes, no] : own };
  });
  const digest = hash('sha256', JSON.stringify([questions, block.download?.file])).slice(0, 8);
  return { questions, version: block.download ? `file-${digest}` : digest };
}

export const promisesFile = (version: string): boolean => version.startsWith('file-');
