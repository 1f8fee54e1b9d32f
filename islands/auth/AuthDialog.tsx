import { DialogHeading, openDialog } from '../ui/open-dialog.tsx';
import { AuthPanel } from './AuthPanel.tsx';

export function openAuth(): void {
  openDialog((close) => <AuthPanel first="login" Heading={DialogHeading} onSignedIn={close} />);
}
