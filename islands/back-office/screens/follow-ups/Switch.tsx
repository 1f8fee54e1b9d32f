import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { followUpCalls, type FollowUp } from '#src/contracts/follow-ups.ts';
import { ask, explain, queryClient } from '../../api.ts';
import { Problem } from '../../parts/display.tsx';
import { nameOf, t } from './words.ts';

export function Switch({ kind, isOn }: Pick<FollowUp, 'kind' | 'isOn'>): ReactNode {
  const { mutate, variables, isPending, error } = useMutation({
    mutationFn: (wanted: boolean) => ask(followUpCalls.setOn, { params: { kind }, body: { isOn: wanted } }),
    // Awaited, so that the switch does not flick back while the list is read again.
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['followed'] }),
    scope: { id: kind },
  });
  const shown = isPending ? variables : isOn;
  return (
    <div className="grid justify-items-start gap-2">
      <label className="flex cursor-pointer items-center gap-2 text-sm font-semibold">
        <input
          type="checkbox"
          role="switch"
          className="switch flex-none"
          aria-label={nameOf(kind)}
          checked={shown}
          onChange={({ target }) => mutate(target.checked)}
        />
        <span aria-hidden>{shown ? t.on : t.off}</span>
      </label>
      <Problem>{error && explain(error)}</Problem>
    </div>
  );
}
