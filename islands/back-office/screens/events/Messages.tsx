import { useState, type ReactNode } from 'react';
import type { Paged } from '#src/contracts/back-office.ts';
import type { ModeratedMessage } from '#src/contracts/events-admin.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeEventMessages } from '#src/i18n/messages/office-events.ts';
import { count, moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Loaded, twoLines } from '../../parts/display.tsx';
import { Table } from '../../parts/Table.tsx';
import { texts } from '../../state.ts';
import { useResource } from '../../use-resource.ts';

interface Props {
  /** The room's, under /api/admin. */
  path: `/${string}`;
}

export const POLL_MS = 3000;
const PAGE_SIZE = 25;

function Moderation({ path, message }: Props & { message: ModeratedMessage }): ReactNode {
  const t = texts(officeEventMessages);
  const { id, name, text, at, attendeeId, isMuted, deletedAt } = message;
  const quote = (
    <blockquote className="border-l-4 border-line pl-4 wrap-anywhere">
      <p className="text-ink">{text}</p>
      <footer className="text-sm">{`${name} · ${moment(at)}`}</footer>
    </blockquote>
  );
  return (
    <>
      {!deletedAt && (
        <>
          <Action label={t.pin} about={quote} call={`PATCH ${path}`} body={() => ({ pinnedId: id })} />
          <Action
            label={t.deleteMessage}
            about={quote}
            consequences={[t.leavesChat, t.deletedIsKept]}
            call={`DELETE ${path}/messages/${id}`}
          />
        </>
      )}
      {attendeeId && !isMuted && (
        <Action
          label={t.mute}
          about={quote}
          consequences={[t.aboutMute(name), t.deletedIsKept]}
          call={`PUT ${path}/mutes/${attendeeId}?deleteMessages=true`}
        />
      )}
    </>
  );
}

/** A finger gives no warning that it is about to press, so on a touch screen the list moves only when asked. */
function canHover(): boolean {
  return matchMedia('(hover: hover)').matches;
}

/** The latest messages. The list holds still while the pointer or the keyboard is in it, and on earlier pages. */
export function Messages({ path }: Props): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeEventMessages)];
  const [held, setHeld] = useState<{ before: number; isEarlier?: boolean }>();
  const route = `${path}/messages`;
  const shown = useResource<Paged<ModeratedMessage>>(
    route,
    { limit: PAGE_SIZE, ...(held && { before: held.before }) },
    { everyMs: held ? undefined : POLL_MS },
  );
  const latest = useResource<Paged<ModeratedMessage>>(route, { limit: 1 }, { everyMs: POLL_MS }).reply;
  const rows = shown.reply?.data ?? [];
  const total = shown.reply?.meta.total ?? 0;
  const newer = held ? Math.max(0, (latest?.meta.total ?? 0) - total) : 0;

  const hold = (): void => {
    if (!held && rows[0]) setHeld({ before: rows[0].id + 1 });
  };
  const letGo = ({ currentTarget: list }: { currentTarget: HTMLElement }): void =>
    // The focus has not arrived anywhere yet.
    void setTimeout(() => {
      const isInUse = list.matches(':hover, :has(dialog[open], :focus-visible)');
      if (!isInUse && canHover()) setHeld((now) => (now?.isEarlier ? now : undefined));
    });
  if (!shown.isStale && !canHover()) hold();

  return (
    <Loaded resource={shown}>
      {() =>
        rows.length ? (
          <>
            <div className="actions text-sm text-muted">
              <button
                type="button"
                className="button-quiet disabled:opacity-50"
                disabled={!newer}
                onClick={() => setHeld(undefined)}
              >
                {newer ? t.showNewer(count(newer)) : t.noneNewer}
              </button>
            </div>
            <div onPointerMove={hold} onFocus={hold} onPointerLeave={letGo} onBlur={letGo}>
              <Table
                rows={rows}
                columns={[
                  [
                    t.message,
                    ({ text, name, at }) =>
                      twoLines(<span className="font-normal">{text}</span>, `${name} · ${moment(at)}`),
                  ],
                  [common.status, ({ deletedAt }) => deletedAt && <Badge tone="plain">{t.deleted}</Badge>],
                ]}
                actions={(message) => <Moderation path={path} message={message} />}
              />
            </div>
            {total > rows.length && (
              <div className="actions justify-end">
                <button
                  type="button"
                  className="button-quiet"
                  onClick={() => setHeld({ before: rows.at(-1)?.id ?? 0, isEarlier: true })}
                >
                  {t.showEarlier}
                </button>
              </div>
            )}
          </>
        ) : (
          <p role="status" className="empty">
            {t.noMessages}
          </p>
        )
      }
    </Loaded>
  );
}
