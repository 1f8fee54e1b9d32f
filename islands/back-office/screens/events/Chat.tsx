import { useEffect, useRef, useState, type ReactNode } from 'react';
import { moderationCalls, type ModeratedMessage } from '#src/contracts/events-admin.ts';
import { useRead } from '../../api.ts';
import { count, moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Empty, Facts, Loaded, twoLines } from '../../parts/display.tsx';
import { wholeNumber } from '../../parts/fields.tsx';
import { Form } from '../../parts/Form.tsx';
import { List, PAGE_SIZE } from '../../parts/List.tsx';
import { Table } from '../../parts/Table.tsx';
import { common, events as t } from '../../words.ts';

const POLL_MS = 3000;
const LET_GO_MS = 500;

function Moderation({ slug, message }: { slug: string; message: ModeratedMessage }): ReactNode {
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
          <Action
            label={t.pin}
            about={quote}
            call={moderationCalls.changeRoom}
            params={{ slug }}
            body={{ pinnedId: id }}
          />
          <Action
            label={t.deleteMessage}
            about={quote}
            consequences={[t.leavesChat, t.deletedIsKept]}
            call={moderationCalls.deleteMessage}
            params={{ slug, id }}
          />
        </>
      )}
      {attendeeId && !isMuted && (
        <Action
          label={t.mute}
          about={quote}
          consequences={[t.aboutMute(name), t.deletedIsKept]}
          call={moderationCalls.mute}
          params={{ slug, attendeeId }}
          query={{ deleteMessages: true }}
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
function Messages({ slug }: { slug: string }): ReactNode {
  const [held, setHeld] = useState<{ before: number; isEarlier?: boolean }>();
  const params = { slug };
  const query = { limit: PAGE_SIZE, before: held?.before };
  const shown = useRead(moderationCalls.messages, { params, query }, { everyMs: !held && POLL_MS });
  const latest = useRead(
    moderationCalls.messages,
    { params, query: { limit: 1 } },
    { everyMs: POLL_MS },
  ).data;
  const rows = shown.data?.data ?? [];
  const total = shown.data?.meta.total ?? 0;
  const newer = held ? Math.max(0, (latest?.meta.total ?? 0) - total) : 0;

  const hold = (): void => {
    if (!held && rows[0]) setHeld({ before: rows[0].id + 1 });
  };
  // Not on leaving it: a dialog that closes under the pointer sends no such event.
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const isInUse = list.current?.matches(':hover, :has(dialog[open], :focus-visible)');
      if (!isInUse && canHover()) setHeld((now) => (now?.isEarlier ? now : undefined));
    }, LET_GO_MS);
    return () => clearInterval(timer);
  }, []);
  if (!shown.isPlaceholderData && !canHover()) hold();

  return (
    <Loaded read={shown}>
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
            <div ref={list} onPointerMove={hold} onFocus={hold}>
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
                actions={(message) => <Moderation slug={slug} message={message} />}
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
          <Empty>{t.noMessages}</Empty>
        )
      }
    </Loaded>
  );
}

function Room({ slug }: { slug: string }): ReactNode {
  const change = { call: moderationCalls.changeRoom, params: { slug } };
  const room = useRead(moderationCalls.room, { params: { slug } }, { everyMs: POLL_MS });
  return (
    <Loaded read={room}>
      {({ data: { watching, slowSeconds, pinned } }) => (
        <div className="box content-between">
          <Facts
            of={[
              [t.watching, count(watching)],
              [t.slowSeconds, slowSeconds],
              [t.pinned, pinned?.text],
            ]}
          />
          <div className="actions">
            <Action
              label={t.slowMode}
              about={t.aboutSlowMode}
              {...change}
              fields={{
                slowSeconds: {
                  label: t.slowSeconds,
                  ...wholeNumber,
                  isHalf: false,
                  defaultValue: String(slowSeconds),
                },
              }}
            />
            {pinned && <Action label={t.unpin} about={pinned.text} {...change} body={{ pinnedId: null }} />}
          </div>
        </div>
      )}
    </Loaded>
  );
}

export function Chat({ slug }: { slug: string }): ReactNode {
  return (
    <>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
        <Room slug={slug} />
        <div className="box">
          <Form
            fields={{ text: { label: t.writeAsStaff } }}
            call={moderationCalls.post}
            params={{ slug }}
            label={t.send}
          />
        </div>
      </div>
      <Messages slug={slug} />
    </>
  );
}

export function Mutes({ slug }: { slug: string }): ReactNode {
  return (
    <List
      call={moderationCalls.mutes}
      params={{ slug }}
      keyOf={({ attendeeId }) => attendeeId}
      columns={[
        [common.name, ({ name }) => name],
        [common.date, ({ mutedAt }) => moment(mutedAt)],
      ]}
      actions={({ attendeeId, name }) => (
        <Action label={t.unmute} about={name} call={moderationCalls.unmute} params={{ slug, attendeeId }} />
      )}
    />
  );
}
