/** A company catalogue's buttons. Their code, with the account's, loads for a token or a tap. */
import { readCookie } from '../cookies.ts';
import { afterLoad } from '../load-script.ts';

function follow(): void {
  if (readCookie('a_token') ?? document.querySelector('course-request [data-tapped]')) {
    void import('./course-requests.ts').then(({ answerTaps }) => answerTaps());
  }
}

addEventListener('click', follow);
afterLoad(follow);
