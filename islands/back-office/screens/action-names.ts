import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { officeEventMessages } from '#src/i18n/messages/office-events.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { officeStaffMessages } from '#src/i18n/messages/office-staff.ts';
import { texts } from '../state.ts';

/** The audit log's routes, named as the buttons that call them. Any other is shown as it is. */
export function actionNames(): Partial<Record<string, string>> {
  const [common, staff, leads] = [
    texts(officeMessages),
    texts(officeStaffMessages),
    texts(officeLeadMessages),
  ];
  const [billing, events, publishing] = [
    texts(officeBillingMessages),
    texts(officeEventMessages),
    texts(officePublishingMessages),
  ];
  return {
    'POST /session': common.signIn,
    'POST /password': common.choosePassword,
    'POST /first': common.firstAdministrator,
    'POST /staff': staff.invite,
    'PATCH /staff/:id': staff.changeRole,
    'DELETE /staff/:id': staff.remove,
    'POST /staff/:id/link': staff.newLink,
    'POST /people/export': staff.downloadData,
    'POST /people/erase': staff.erase,
    'GET /leads.csv': common.exportCsv,
    'POST /enrolments': leads.grantCourse,
    'GET /mailbox': leads.keptMail,
    'GET /mail/:name': leads.downloadMail,
    'POST /outbox/replay': leads.replayAll,
    'POST /outbox/:id/replay': leads.replay,
    'POST /offers': billing.newOffer,
    'POST /payment-links': billing.newPaymentLink,
    'POST /loan-requests': billing.newLoan,
    'POST /loan-requests/:id/review': `${billing.approve} / ${billing.reject}`,
    'POST /orders/:id/cancel': billing.cancelOrder,
    'POST /orders/:id/resolve': billing.resolve,
    'POST /payments/:id/refunds': billing.giveBack,
    'POST /promo-codes': billing.newCode,
    'PATCH /promo-codes/:code': `${billing.switchOn} / ${billing.switchOff}`,
    'POST /events/:slug/attendees/:id/cancel': events.cancelPlace,
    'PATCH /events/:slug/chat': `${events.pin} / ${events.slowMode}`,
    'POST /events/:slug/chat/messages': events.writeAsStaff,
    'DELETE /events/:slug/chat/messages/:id': events.deleteMessage,
    'PUT /events/:slug/chat/mutes/:attendeeId': events.mute,
    'DELETE /events/:slug/chat/mutes/:attendeeId': events.unmute,
    'POST /publishing/publishes': publishing.publishNow,
    'POST /publishing/rollback': publishing.restore,
  };
}
