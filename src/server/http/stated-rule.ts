import type { BaseIssue } from 'valibot';
import type { FieldIssue } from '#src/contracts/errors.ts';
import type { Locale } from '#src/domain/countries.ts';
import { ruleWords } from '#src/i18n/messages/office-rules.ts';

/** The rule that a field broke, for a schema's check that has no words of its own. */
export function statedRule(
  issue: FieldIssue & Partial<Omit<BaseIssue<unknown>, 'path'>>,
  locale: Locale,
): string | undefined {
  const t = ruleWords(locale);
  const { type, requirement, input, expected } = issue;
  if (type === 'integer' || type === 'safe_integer') return t.notWhole;
  if (type === 'picklist' && expected)
    return t.notAmong(expected.replace(/["()]/g, '').replaceAll(' |', ','));
  if (typeof requirement !== 'number') return undefined;

  const limit = requirement.toLocaleString(locale);
  if (type === 'max_value') return t.atMost(limit);
  if (type === 'min_value') return t.atLeast(limit);
  if (type === 'max_length') return typeof input === 'string' ? t.tooLong(limit) : t.atMost(limit);
  return undefined;
}
