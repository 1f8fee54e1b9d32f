import downloadIcon from 'lucide-static/icons/download.svg?raw';
import { useState, type ReactNode } from 'react';
import { explain, readFile } from '../api.ts';
import { Icon } from './display.tsx';

interface Props {
  /** An admin route, or a file that the page made. */
  href: string;
  name: string;
  label: string;
}

/** Long enough for a browser that asks where to save it. */
const KEEP_FILE_MS = 60_000;

function save(href: string, download: string): void {
  Object.assign(document.createElement('a'), { href, download }).click();
}

/** A link would not carry the login's proof, so the file is fetched first. */
export function Download({ href, name, label }: Props): ReactNode {
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function download(): Promise<void> {
    if (isBusy) return;
    if (!href.startsWith('/')) return save(href, name);
    setIsBusy(true);
    setFailure(undefined);
    try {
      const file = URL.createObjectURL(await readFile(href));
      save(file, name);
      setTimeout(() => URL.revokeObjectURL(file), KEEP_FILE_MS);
    } catch (error) {
      setFailure(explain(error));
    }
    setIsBusy(false);
  }

  return (
    <>
      <button type="button" className="button-quiet" aria-busy={isBusy} onClick={() => void download()}>
        {isBusy ? <span className="spinner size-4.5" /> : <Icon svg={downloadIcon} />}
        {label}
      </button>
      {failure && (
        <p role="alert" className="problem">
          {failure}
        </p>
      )}
    </>
  );
}
