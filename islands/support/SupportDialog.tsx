import { useState, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { supportMessages } from '#src/i18n/messages/support.ts';
import { LeadForm, type LeadFormProps } from '../lead-form/LeadForm.tsx';
import { DialogHeading, openDialog } from '../ui/open-dialog.tsx';

function Support({ form, close }: { form: LeadFormProps; close: () => void }): ReactNode {
  const t = supportMessages(settings.locale);
  const [isSent, setIsSent] = useState(false);
  return (
    <>
      <DialogHeading>{isSent ? t.sentTitle : t.title}</DialogHeading>
      {isSent ? (
        <>
          <p role="status">{t.sentText}</p>
          <button type="button" className="button mt-6 w-full" onClick={close} autoFocus>
            {t.done}
          </button>
        </>
      ) : (
        <LeadForm {...form} extraFields={['comment']} submitLabel={t.send} onSent={() => setIsSent(true)} />
      )}
    </>
  );
}

export function openSupport(form: LeadFormProps): void {
  openDialog((close) => <Support form={form} close={close} />);
}
