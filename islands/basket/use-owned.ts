import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { $user, syncUser } from '#src/browser/account/auth.ts';
import { sendSignedIn } from '#src/browser/account/platform.ts';
import { atPlatform } from '#src/browser/hosts.ts';
import { askIsMine } from '#src/contracts/account-calls.ts';

/** A platform that does not answer must not stop a purchase. Staff get a flag if it was paid twice. */
function isMine(id: number): Promise<boolean> {
  return sendSignedIn(atPlatform(askIsMine), { query: { courseId: id } }).then(
    (reply) => reply.isMine,
    () => false,
  );
}

/** Which of these courses the signed-in person has already. Undefined until that is known. */
export function useOwned(ids: number[]): number[] | undefined {
  const email = useStore($user)?.email;
  const [answer, setAnswer] = useState<{ to: string; owned: number[] }>();
  const asked = JSON.stringify(ids);
  const question = `${email} ${asked}`;

  useEffect(() => {
    let isLatest = true;
    void syncUser().then(async () => {
      const all = $user.get() ? (JSON.parse(asked) as number[]) : [];
      const answers = await Promise.all(all.map(isMine));
      if (isLatest) setAnswer({ to: question, owned: all.filter((_, index) => answers[index]) });
    });
    return () => void (isLatest = false);
  }, [asked, question]);

  return answer?.to === question ? answer.owned : undefined;
}
