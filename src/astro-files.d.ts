/** For tools that cannot read .astro files, such as tsc and the linter. `astro check` reads them. */
declare module '*.astro' {
  import type { AstroComponentFactory } from 'astro/runtime/server/index.js';

  const component: AstroComponentFactory & ((props: object) => unknown);
  export default component;
}
