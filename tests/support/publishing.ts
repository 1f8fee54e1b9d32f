import { setTimeout as pause } from 'node:timers/promises';

export const REBUILD_TOKEN = 'rebuild-token-of-the-tests';

export async function until(ask) {
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    await pause(25);
  }
}

/** The back office's publishing calls for one country, each giving its `data`. */
export function publishingOf(client, country) {
  const call = async (path, json) =>
    (await client.admin(country, `/publishing${path}`, { json })).json().data;
  const reaches = (id, isThere) =>
    until(async () => {
      const publish = await call(`/publishes/${id}`);
      return isThere(publish) && publish;
    });
  const ended = (id) => reaches(id, ({ finishedAt }) => finishedAt);

  return {
    call,
    reaches,
    ended,
    request: (options = {}) => call('/publishes', options),
    publish: async (options = {}) => ended((await call('/publishes', options)).id),
    rollBack: (options = {}) => call('/rollback', options),
  };
}
