/** Editors add `cache_time` to get past a CDN's copy. Kept current, it does so on each reload. */
const address = new URL(location.href);
if (address.searchParams.has('cache_time')) {
  address.searchParams.set('cache_time', String(Date.now()));
  history.replaceState(history.state, '', address);
}

export {};
