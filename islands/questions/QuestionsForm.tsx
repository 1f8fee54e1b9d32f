/** The lead form with an editor's own questions. */
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { ANSWER_LENGTHS, answerRules, VERSION_FIELD, type Question } from '#src/contracts/questions.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { LeadForm, type LeadFormProps } from '../lead-form/LeadForm.tsx';
import { FieldError, TextArea, TextField } from '../ui/Field.tsx';

type Props = Question & { error: string | undefined };

function Choices({ name, label, kind, isRequired, options, error }: Props): ReactNode {
  const errorId = useId();
  const ref = useRef<HTMLFieldSetElement>(null);
  const isSeveral = kind === 'severalChoices';

  // A form's values are one text for each name. The server joins a plain post's in the same way.
  useEffect(() => {
    const form = ref.current?.form;
    const join = ({ formData }: FormDataEvent): void =>
      formData.set(name, (formData.getAll(name) as string[]).join('\n'));
    form?.addEventListener('formdata', join);
    return () => form?.removeEventListener('formdata', join);
  }, [name]);

  return (
    <fieldset ref={ref} className="min-w-0">
      <legend className="text-sm font-semibold">{label}</legend>
      {options.map((option) => (
        <label key={option} className="choice">
          <input
            type={isSeveral ? 'checkbox' : 'radio'}
            name={name}
            value={option}
            required={isRequired && !isSeveral}
            aria-invalid={Boolean(error)}
            aria-describedby={errorId}
          />
          {option}
        </label>
      ))}
      <FieldError id={errorId} name={name} error={error} />
    </fieldset>
  );
}

function Asked(props: Props): ReactNode {
  const { name, kind, isRequired: required, error } = props;
  const label = required ? props.label : `${props.label} (${formMessages(settings.locale).optional})`;
  const field = { name, label, error, required };
  if (kind === 'shortText') return <TextField {...field} maxLength={ANSWER_LENGTHS.short} />;
  if (kind === 'longText') return <TextArea {...field} maxLength={ANSWER_LENGTHS.long} />;
  return <Choices {...props} label={label} />;
}

export function QuestionsForm({ questions, ...form }: LeadFormProps & { questions: Question[] }): ReactNode {
  return (
    <LeadForm
      {...form}
      own={{
        rules: answerRules(questions),
        // The server copies this element into the page that gives a refused form back.
        fields: (errors) => (
          <div data-questions={form.hidden[VERSION_FIELD]} className="grid grid-cols-[minmax(0,1fr)] gap-4">
            {questions.map((question) => (
              <Asked key={question.name} {...question} error={errors[question.name]} />
            ))}
          </div>
        ),
      }}
    />
  );
}
