/**
 * Left alone, the bundler makes a file for each set of importers: dozens of them, each a request
 * and too small to compress. A group takes its modules and all they import, and earlier groups win.
 */
export const CHUNK_GROUPS = [
  // What every page loads, and two one-liners that must not bring the next group with them.
  { name: 'site', test: /Head\.astro\?.*script|monitoring.report|analytics.data-layer/ },
  // What talks to the server without React, and what it shares with the forms.
  {
    name: 'requests',
    test: /browser.(http|leads.post)\.ts|i18n.define|domain.countries/,
  },
  { name: 'react', test: /node_modules.react-dom.client|node_modules.react.jsx-runtime/ },
  { name: 'forms', test: /islands.lead-form./ },
];
