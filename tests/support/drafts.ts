import { until } from './publishing.ts';

/** Editing and publishing drafts through `call`, which is a school's `admin` or a member's `call`. */
export function editorOf(call) {
  const ask = async (path, options) => (await call('br', path, options)).json().data;
  const open = (entry) => ask(`/content/${entry}`);
  const refOf = (entry) => ({ collection: entry.split('/')[0], key: entry.replace(/^[^/]+\//, '') });
  const review = (...entries) =>
    ask('/publishing/review', { json: entries.length ? { entries: entries.map(refOf) } : {} });
  const send = (drafts, options) =>
    call('br', '/publishing/batches', {
      json: {
        drafts: drafts.map(({ collection, key, seen }) => ({ collection, key, seen })),
        countries: [],
        ...options,
      },
    });
  const reaches = (id, isThere) =>
    until(async () => {
      const batch = await ask(`/publishing/batches/${id}`);
      return isThere(batch) && batch;
    });

  return {
    ...{ ask, open, review, send, reaches },
    /** `changes` has each country's new values. An entry that does not exist starts from `from`. */
    async save(entry, changes, from = {}) {
      const base = (await open(entry))?.versions ?? {};
      const versions = { ...from, ...base };
      for (const [code, own] of Object.entries(changes)) versions[code] = { ...versions[code], ...own };
      return ask(`/content/${entry}/draft`, { method: 'PUT', json: { base, versions } });
    },
    /** Gives the batch once it is checked. With no `countries`, nothing is built. */
    async publish(entries, options) {
      const { id } = (await send((await review(...entries)).drafts, options)).json().data;
      const batch = await reaches(id, ({ status }) => status !== 'checking');
      // A batch is committed before its files are written, and opening an entry waits for them.
      await open('school/school');
      return batch;
    },
  };
}

/** Publishes are queued, and none begins. */
export async function holdQueues(db, countries) {
  const held = countries.map((country) => ({ country, turn: 0, holder: 'a test', held_until: '9999' }));
  await db.insertInto('publish_lanes').values(held).execute();
}
