/** The custom elements that any page may hold, as one small file that is cached across the site. */
import './course-dialog.ts';
import './lead-success.ts';
import './sheet.ts';
import './slider.ts';
import './video-dialog.ts';
