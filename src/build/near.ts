/** Astro accepts `client:near` only if it has a script. islands/hydrate.ts does the work. */
export default function near(): void {}
