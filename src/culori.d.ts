// The package's own bundle, which Node loads five times as fast as its modules.
declare module 'culori/require' {
  export * from 'culori';
}
