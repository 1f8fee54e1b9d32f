import { connect } from '#src/server/db/open.ts';
import { createLog } from '#src/server/log.ts';
import { join, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, tabTo, test, uniqueEmail } from '../support/browser.ts';
import { sampleWorkspace } from '../support/sample-site.ts';

test('the first screen leads to mail that did not go, and the outbox says why in plain words', async ({
  page,
}) => {
  const [late, refused] = [uniqueEmail(), uniqueEmail()];
  const now = new Date().toISOString();
  const mail = (to, state, last_error) => ({
    ...{ id: to, channel: 'mail', mail_kind: 'event.reminder', payload: JSON.stringify({ to }) },
    ...{ state, last_error, attempts: 1, due_at: now, expires_at: now, created_at: now },
  });
  await using db = connect(sampleWorkspace, createLog('silent'));
  await db
    .insertInto('outbox')
    .values([mail(late, 'expired', 'EAUTH 535'), mail(refused, 'dead', 'EENVELOPE 550')])
    .execute();

  await join(page, 'manager');
  const warning = page.getByRole('link', { name: /falh.* nos últimos 7 dias/ });
  await tabTo(warning);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  const rowOf = (email) => page.getByRole('row').filter({ hasText: email });
  await expect(rowOf(refused)).toContainText('não aceitou o envio. Código 550.');
  await expect(rowOf(late)).toBeHidden();

  await press(rowOf(refused), 'Reenviar');
  await expect(topDialog(page)).toContainText('Um e-mail que já expirou é descartado');
  await press(topDialog(page), 'Reenviar');
  await expect(rowOf(refused)).toBeHidden();
  await page.getByRole('combobox', { name: 'Status' }).selectOption({ label: 'Expirou' });
  await expect(rowOf(late)).toContainText('chegaria tarde demais');
  await expectAccessible(page);
});
