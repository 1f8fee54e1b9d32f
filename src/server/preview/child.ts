/** The process that draws previews. It has no secret and no database: the server sends it the drafts. */
import { messageOf } from '#src/content/problems.ts';
import type { DraftRow } from '../editing/tables.ts';
import { describe, draw } from './answers.ts';
import { updateDrafts } from './drafted-sites.ts';

const answers = { describe, draw };
export type Answers = typeof answers;

export interface Question {
  id: number;
  name: keyof Answers;
  values: unknown[];
}

export interface ChildReply {
  id: number;
  result?: unknown;
  failure?: string;
}

process.on('disconnect', () => process.exit(0));

process.on(
  'message',
  ({ id, name, values, added, gone }: Question & { added: DraftRow[]; gone: string[] }) => {
    updateDrafts(added, gone);
    const reply = (outcome: Omit<ChildReply, 'id'>): unknown => process.send?.({ id, ...outcome });
    (Reflect.apply(answers[name], undefined, values) as Promise<unknown>).then(
      (result) => reply({ result }),
      (error: unknown) => reply({ failure: messageOf(error) }),
    );
  },
);
