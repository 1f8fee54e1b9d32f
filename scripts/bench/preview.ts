import { randomUUID } from 'node:crypto';
import ky from 'ky';
import { addressOf, type Call, type InputOf, type ReplyOf } from '#src/contracts/call.ts';
import { draftCalls } from '#src/contracts/drafts.ts';
import { previewCalls } from '#src/contracts/preview.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { median, msOf } from './rows.ts';
import { serveSchool } from './workspace.ts';

const SAVES = 5;

/** As an editor's pane does it: from the draft's PUT to the HTML that shows the edit, once the pane is open. */
export async function measurePreviews(workspace: Workspace, key: string): Promise<number> {
  const environment = { ...workspace.environment, ADMIN_TOKEN: randomUUID(), LOG_LEVEL: 'error' } as const;
  await using server = await serveSchool({ ...workspace, environment }, 0);
  const origin = `http://127.0.0.1:${server.port}`;
  const headers = { Authorization: `Bearer ${environment.ADMIN_TOKEN}` };
  const send = <C extends Call>(call: C, input: InputOf<C>): Promise<ReplyOf<C>> =>
    ky(origin + addressOf(call, input), {
      method: call.method,
      headers,
      json: input.body,
      timeout: false,
    }).json();

  const target = { params: { collection: 'courses', key }, query: { country: 'br' } };
  let { versions } = (await send(draftCalls.get, target)).data;
  await send(previewCalls.open, { ...target, body: {} });

  const times = [];
  for (let save = 1; save <= SAVES; save++) {
    const name = `Rascunho ${save}`;
    const body = { base: versions, versions: { ...versions, br: { ...versions.br, name } } };
    times.push(
      await msOf(async () => {
        ({ versions } = (await send(draftCalls.save, { ...target, body })).data);
        const { address } = (await send(previewCalls.open, { ...target, body: {} })).data;
        const page = await ky(`${origin}${address}`).text();
        if (!page.includes(name)) throw new Error('The preview does not show the draft');
      }),
    );
  }
  return median(times);
}
