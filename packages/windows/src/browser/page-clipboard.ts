import type { Clipboard } from '@banneret/widgets';

/** The system's clipboard. Where the browser refuses it, what was copied can still be pasted within the interface. */
export function pageClipboard(): Clipboard {
  let held = '';
  // A page that is not served securely has no `navigator.clipboard`.
  const copyByCommand = (): void => {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', held);
      event.preventDefault();
    };
    addEventListener('copy', fill, true);
    document.execCommand('copy');
    removeEventListener('copy', fill, true);
  };
  return {
    readText: (): string | Promise<string> => navigator.clipboard?.readText().catch((): string => held) ?? held,
    writeText: (text: string): void => {
      held = text;
      if (navigator.clipboard) navigator.clipboard.writeText(text).catch(copyByCommand);
      else copyByCommand();
    },
  };
}
