import { isHTTPError } from 'ky';
import { atom } from 'nanostores';
import { $user, syncUser } from '../account/auth.ts';
import { sendSignedIn } from '../account/platform.ts';
import type { ErrorReply } from '#src/contracts/errors.ts';
import { getCourseRequests, requestCourse, type CourseRequests } from '#src/contracts/orders.ts';
import { required } from '../dom.ts';
import { atBilling } from '../hosts.ts';
import { whileLoading } from '../loading.ts';

const FAILURE_SHOWN_MS = 6000;
const NONE: CourseRequests = { requested: [], owned: [] };

const notices = required(document, '[data-company-sale]');
const sale = notices.dataset.companySale ?? '';
const mustLogIn = required(notices, 'dialog');
const failure = required(notices, '[role=alert]');
const usualFailure = [...failure.childNodes].map((node) => node.cloneNode(true));
const $requests = atom(NONE);

async function ask(courseId?: number): Promise<void> {
  try {
    const { data } = await (courseId === undefined
      ? sendSignedIn(atBilling(getCourseRequests), { query: { sale } })
      : sendSignedIn(atBilling(requestCourse), { body: { sale, courseId } }));
    $requests.set(data);
  } catch (error) {
    const refusal = isHTTPError(error) && (error.data as Partial<ErrorReply> | undefined)?.error?.message;
    failure.replaceChildren(...(refusal ? [refusal] : usualFailure));
    failure.hidden = false;
    setTimeout(() => (failure.hidden = true), FAILURE_SHOWN_MS);
  }
}

class CourseRequest extends HTMLElement {
  #stop: (() => void) | undefined;

  connectedCallback(): void {
    const id = Number(this.dataset.course);
    this.#stop = $requests.subscribe(({ requested, owned }) => {
      const state = owned.includes(id) ? 'owned' : requested.includes(id) ? 'requested' : 'open';
      const hadFocus = this.contains(document.activeElement);
      for (const child of this.querySelectorAll<HTMLElement>('[data-request]')) {
        child.hidden = child.dataset.request !== state;
        if (hadFocus && !child.hidden) child.focus();
      }
    });
  }

  disconnectedCallback(): void {
    this.#stop?.();
  }
}

export async function answerTaps(): Promise<void> {
  for (const button of document.querySelectorAll('course-request [data-tapped]')) {
    button.removeAttribute('data-tapped');
    await whileLoading(syncUser());
    if ($user.get()) await whileLoading(ask(Number(button.parentElement?.dataset.course)));
    else mustLogIn.showModal();
  }
}

customElements.define('course-request', CourseRequest);
$user.subscribe((user) => (user ? void ask() : $requests.set(NONE)));
