import { required } from '../dom.ts';
import { keepDraft, readDraft, type Draft } from '../storage.ts';

const DRAFT = `course ${location.pathname}`;

/** A card's link to the page's lead form brings its course along. It shows above the form, and goes with it. */
class ChosenCourse extends HTMLElement {
  connectedCallback(): void {
    const choose = (course?: Draft): void => {
      keepDraft(DRAFT, course);
      this.hidden = !course;
      required(this, 'b').textContent = course?.name ?? '';
    };
    choose(readDraft(DRAFT));

    addEventListener('click', ({ target }) => {
      const link = (target as Element).closest<HTMLElement>('[href="#lead"][data-course]');
      if (link) choose({ id: link.dataset.course ?? '', name: link.dataset.courseName ?? '' });
    });
    const panel = this.parentElement ?? this;
    required(this, 'button').addEventListener('click', () => {
      choose();
      required(panel, '[name=name]').focus();
    });
    panel.addEventListener('reset', () => choose());
    // While capturing, so that `useForm` sees it too, and takes another course for another request.
    panel.addEventListener(
      'formdata',
      (event) => {
        const id = readDraft(DRAFT)?.id;
        if (id) event.formData.set('course_id', id);
      },
      true,
    );
  }
}

customElements.define('chosen-course', ChosenCourse);
