import type { Markup, Peer } from './markup.ts';

const ISLAND = `<script setup>
const isSent = ref(false);
onMounted(() => document.documentElement.toggleAttribute('data-hydrated', true));
</script>
<template><div class="peer" :aria-busy="isSent" @submit.prevent="isSent = true"><slot /></div></template>`;

const IMAGE = `<script setup>
defineProps({ fetchpriority: String });
</script>
<template><NuxtImg format="avif" fit="cover" densities="x2" :fetchpriority="fetchpriority" :preload="fetchpriority && { fetchPriority: fetchpriority }" /></template>`;

/** The head is set on the server alone, which keeps the CSS out of the script. */
function pageOf({ title, htmlAttrs, bodyAttrs, meta, link, css, body }: Markup): string {
  const head = { title, htmlAttrs, bodyAttrs, meta, link, style: [{ innerHTML: css }] };
  return `<script setup>
if (import.meta.server) useHead(${JSON.stringify(head)});
</script>
<template><div class="peer">${body}</div></template>`;
}

function configOf(pages: Markup[]): string {
  const routes = pages.map(({ name }) => `/${name}`);
  return `export default defineNuxtConfig({
  telemetry: false,
  modules: ['@nuxt/image'],
  app: { rootAttrs: { class: 'peer' } },
  vue: { compilerOptions: { isCustomElement: (tag) => tag === 'search' || (tag.includes('-') && !tag.startsWith('peer-')) } },
  vite: { vue: { template: { transformAssetUrls: false } } },
  nitro: { prerender: { routes: ${JSON.stringify(routes)}, crawlLinks: false, autoSubfolderIndex: false } },
});`;
}

export const nuxt: Peer = {
  name: 'Nuxt',
  dependencies: { nuxt: '4.7.1', '@nuxt/image': '2.2.1' },
  build: 'nuxt generate',
  output: '.output/public',
  filesOf: (pages) => ({
    'nuxt.config.js': configOf(pages),
    'app/components/PeerIsland.vue': ISLAND,
    'app/components/PeerImage.vue': IMAGE,
    ...Object.fromEntries(pages.map((page) => [`app/pages/${page.name}.vue`, pageOf(page)])),
  }),
};
