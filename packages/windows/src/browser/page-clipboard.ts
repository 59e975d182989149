import type { Clipboard } from '@banneret/widgets';

/**
 * The system's clipboard, through the window that `target` is in, since only one that has the focus may use it. Where the
 * browser refuses it, what was copied can still be pasted within the interface.
 */
export function pageClipboard(target?: Element): Clipboard {
  const view = (): Window => target?.ownerDocument.defaultView ?? window;
  let held = '';
  // A page that is not served securely has no `navigator.clipboard`.
  const copyByCommand = (): void => {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', held);
      event.preventDefault();
    };
    view().addEventListener('copy', fill, true);
    view().document.execCommand('copy');
    view().removeEventListener('copy', fill, true);
  };
  return {
    readText: (): string | Promise<string> =>
      view()
        .navigator.clipboard?.readText()
        .catch((): string => held) ?? held,
    writeText: (text: string): void => {
      held = text;
      if (view().navigator.clipboard) view().navigator.clipboard.writeText(text).catch(copyByCommand);
      else copyByCommand();
    },
  };
}
