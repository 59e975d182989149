import type { Insets } from '@banneret/widgets';
import type { HostPage } from './host-pages';

const probes: WeakMap<HostPage, HTMLElement> = /* @__PURE__ */ new WeakMap();

/** The viewport's safe-area insets. Only CSS knows them, so they are read from the padding of a hidden element. */
export function safeAreaInsetsOf(page: HostPage): Insets {
  const probe = probes.get(page) ?? addProbe(page);
  if (!probe.isConnected) page.target.after(page.holder);
  const style = getComputedStyle(probe);
  const edge = (side: string): number => Number.parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
  return { left: edge('left'), top: edge('top'), right: edge('right'), bottom: edge('bottom') };
}

function addProbe(page: HostPage): HTMLElement {
  const probe = page.holder.appendChild(document.createElement('div'));
  const insets = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`);
  probe.style.cssText = `display:none;padding:${insets.join(' ')}`;
  probes.set(page, probe);
  return probe;
}
