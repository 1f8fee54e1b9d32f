import css from '#src/styles/site.css?inline';

/** A page has only its own rules. Markup from another page needs the rest, and this module brings them. */
document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
