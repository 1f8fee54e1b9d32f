import { Component, type ReactNode } from 'react';
import { reportHandled } from '#src/browser/monitoring/report.ts';
import { settings } from '#src/browser/settings.ts';
import { lazyFormMessages } from '#src/i18n/messages/lazy-form.ts';

interface State {
  isDown: boolean;
  crashes: number;
}

/** Stands at the root of every island. One that crashes says so, and starts again with its input. */
export class CrashGuard extends Component<{ children: ReactNode }, State> {
  override state = { isDown: false, crashes: 0 };

  static getDerivedStateFromError(): Partial<State> {
    return { isDown: true };
  }

  /** The last moment at which the forms are on the page, for `useFormDraft` to read. */
  override getSnapshotBeforeUpdate(): null {
    if (this.state.isDown) dispatchEvent(new Event('island:crash'));
    return null;
  }

  /** React asks for it beside the method above. */
  override componentDidUpdate(): void {}

  override componentDidCatch(error: unknown): void {
    reportHandled(error);
    // Only the first time by itself, since a fault that stays would loop.
    this.setState(({ crashes }) => ({ isDown: crashes > 0, crashes: crashes + 1 }));
  }

  override render(): ReactNode {
    const { isDown, crashes } = this.state;
    // With no sibling, so that `useId` gives what it gave on the server.
    if (!isDown && !crashes) return this.props.children;

    const t = lazyFormMessages(settings.locale);
    return (
      <>
        <p role="alert" className="message message-pink mb-4">
          {t.crashed}{' '}
          {isDown && (
            <button type="button" className="link" onClick={() => this.setState({ isDown: false })}>
              {t.tryAgain}
            </button>
          )}
        </p>
        {!isDown && this.props.children}
      </>
    );
  }
}
