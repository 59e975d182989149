import type { Clipboard } from '@banneret/widgets';

/**
 * The system's clipboard, through the window that `target` is in, since only one that has the focus may use it. Where the
 * browser refuses it, what was copied can still be pasted within the interface.
 */
export function pageClipboard({ ownerDocument }: Element): Clipboard {
  const view = ownerDocument.defaultView ?? window;
  let held = '';
  // A page that is not served securely has no `navigator.clipboard`.
  const copyByCommand = (): void => {
    const fill = (event: Event): void => {
      (event as ClipboardEvent).clipboardData?.setData('text/plain', held);
      event.preventDefault();
    };
    // With nothing selected, WebKit copies only if `beforecopy` is cancelled.
    const types = ['beforecopy', 'copy'];
    for (const type of types) view.addEventListener(type, fill, true);
    ownerDocument.execCommand('copy');
    for (const type of types) view.removeEventListener(type, fill, true);
  };
  return {
    readText: () => view.navigator.clipboard?.readText().catch(() => held) ?? held,
    writeText: (text) => {
      held = text;
      if (view.navigator.clipboard) view.navigator.clipboard.writeText(text).catch(copyByCommand);
      else copyByCommand();
    },
  };
}
