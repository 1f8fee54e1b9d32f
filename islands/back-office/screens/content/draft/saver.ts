/** Keeps one entry's form and its draft on the server in step, with one request at a time. */
import { atom } from 'nanostores';
import { draftCalls, type EditedEntry } from '#src/contracts/drafts.ts';
import { isSame, merge, typedAt, withValue, type VersionPath, type Versions } from '#src/domain/versions.ts';
import { ask, explain, statusOf } from '../../../api.ts';
import { $session } from '../../../state.ts';
import { idOf, keepUnsent, namesWithUnsent, readUnsent, type DraftName, type Edit } from './unsent.ts';

const TYPING_PAUSE_MS = 700;
const RETRY_MS = 4000;
/** How often an open form looks for what others have saved. */
const FOLLOW_MS = 15_000;
// A request that is repeated must be repeated here, where newer typing waits behind it.
const ONE_TRY = { retry: 0, timeout: 30_000 };
/** The server has read the request, and will not take it as it is. */
const REFUSALS = [403, 409, 413, 422];

export interface SaverState extends Edit {
  /** The server's last reply. */
  entry: EditedEntry | undefined;
  status: 'saved' | 'saving' | 'offline' | 'refused' | 'gone';
  /** The server's words, with `refused`. */
  refusal: string;
  /** Whether what is unsent would outlive this tab. */
  isStored: boolean;
}

const savers = new Map<string, Saver>();

export class Saver {
  readonly $state;
  readonly #name: DraftName;
  #sent: Edit | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #forms = 0;
  /** Only the tab that stored some typing clears it. */
  #hasStored = false;

  private constructor(name: DraftName) {
    this.#name = name;
    const blank = { base: {}, versions: {}, settled: [], entry: undefined };
    this.$state = atom<SaverState>({ ...blank, status: 'saved', refusal: '', isStored: true });
  }

  /** It outlives its form for as long as it has something to send. */
  static of(name: DraftName): Saver {
    const saver = savers.get(idOf(name)) ?? new Saver(name);
    savers.set(idOf(name), saver);
    return saver;
  }

  /** Sends what a closed tab left behind. */
  static sendLeftovers(member: string): Promise<boolean[]> {
    return Promise.all(namesWithUnsent(member).map((name) => Saver.of(name).sync()));
  }

  /** For as long as a form shows it. Gives the function that ends this. */
  follow(): () => void {
    const sync = (): void => void this.sync();
    const warn = (event: Event): unknown => this.$state.get().isStored || event.preventDefault();
    const listening = new AbortController();
    addEventListener('online', sync, listening);
    addEventListener('beforeunload', warn, listening);
    document.addEventListener('visibilitychange', sync, listening);
    savers.set(idOf(this.#name), this);
    this.#forms++;
    sync();
    return () => {
      listening.abort();
      this.#forms--;
      if (this.#hasUnsent()) sync();
      else this.#planNext();
    };
  }

  edit(change: (versions: Versions) => Versions, settles: VersionPath[] = []): void {
    const { versions, settled, status } = this.$state.get();
    const next = { versions: change(versions), settled: [...settled, ...settles] };
    this.#set({ ...next, status: status === 'offline' ? status : 'saving' });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.sync(), settles.length ? 0 : TYPING_PAUSE_MS);
  }

  /** Sends what is unsent, or else reads what others have saved. Says whether the server has all that was typed. */
  sync(): Promise<boolean> {
    const done = this.#queue.then(async () => {
      clearTimeout(this.#timer);
      await this.#exchange().catch((error: unknown) => this.#fail(error));
      this.#planNext();
      return !this.#hasUnsent();
    });
    this.#queue = done;
    return done;
  }

  /** Drops what was typed, once the draft has been discarded. */
  forget(): Promise<boolean> {
    this.#sent = undefined;
    this.#set({ versions: this.$state.get().base, settled: [] });
    return this.sync();
  }

  #hasUnsent({ base, versions, settled }: Edit = this.$state.get()): boolean {
    return Boolean(this.#sent) || settled.length > 0 || !isSame(base, versions);
  }

  #set(change: Partial<SaverState>): void {
    const next = { ...this.$state.get(), ...change };
    const { base, versions, settled } = next;
    const unsent = this.#hasUnsent(next) ? { base, versions, settled, sent: this.#sent } : undefined;
    if (unsent ?? this.#hasStored) next.isStored = keepUnsent(this.#name, unsent) || !unsent;
    this.#hasStored = Boolean(unsent);
    this.$state.set(next);
  }

  async #exchange(): Promise<void> {
    const { member, ...params } = this.#name;
    // It waits for its own member to log in again.
    if ($session.get()?.id !== member) return;
    const isOpening = !this.$state.get().entry;
    const left = isOpening && !this.#hasUnsent() && readUnsent(this.#name);
    if (left) {
      this.#sent = left.sent;
      this.#set({ base: left.base, versions: left.versions, settled: left.settled });
    }

    if (!this.#hasUnsent()) {
      const { base } = this.$state.get();
      return this.#takeIn(base, (await ask(draftCalls.get, { params }, ONE_TRY)).data);
    }
    // After a lost reply the same request goes first. Newer typing would clash with what it had saved.
    for (let turns = this.#sent ? 2 : 1; turns && this.#hasUnsent(); turns--) {
      const { base, versions, settled } = this.$state.get();
      const body = (this.#sent ??= { base, versions, settled });
      this.#set({});
      const { data } = await ask(draftCalls.save, { params, body }, ONE_TRY);
      if (this.#sent !== body) return;
      this.#sent = undefined;
      this.#takeIn(body.versions, data, body.settled.length);
    }
  }

  /** Joins a reply with what was typed since the request, whose versions were `asked`. */
  #takeIn(asked: Versions, entry: EditedEntry, settledCount = 0): void {
    const now = this.$state.get();
    const { versions, clashes } = merge(asked, now.versions, entry.versions);
    // Where someone else changed what was being typed, the old base lets the server see the clash too.
    const base = clashes.reduce(
      (each, { path }) => withValue(each, path, typedAt(asked, path)),
      entry.versions,
    );
    const edit = { base, versions, settled: now.settled.slice(settledCount) };
    this.#set({ ...edit, entry, status: this.#hasUnsent(edit) ? 'saving' : 'saved' });
  }

  async #fail(error: unknown): Promise<void> {
    const status = statusOf(error) ?? 0;
    if (!REFUSALS.includes(status))
      return this.#set({ status: status === 404 && !this.#hasUnsent() ? 'gone' : 'offline' });
    const wasSaving = Boolean(this.#sent);
    this.#sent = undefined;
    this.#set({ status: 'refused', refusal: explain(error) });
    // The form must open even on typing that cannot be saved, so that it can be mended or discarded.
    if (!wasSaving || this.$state.get().entry) return;
    const reply = await ask(draftCalls.get, { params: this.#name }, ONE_TRY).catch(() => undefined);
    this.#set({ entry: reply?.data });
  }

  #planNext(): void {
    const { status } = this.$state.get();
    const isStuck = status === 'refused' || $session.get()?.id !== this.#name.member;
    clearTimeout(this.#timer);
    if (!this.#forms && !this.#hasUnsent()) savers.delete(idOf(this.#name));
    if (!this.#forms && (isStuck || !this.#hasUnsent())) return;
    const pause = { saving: TYPING_PAUSE_MS, offline: RETRY_MS }[status as string] ?? FOLLOW_MS;
    this.#timer = setTimeout(() => void this.sync(), pause);
  }
}
