import { checkFunction, checkObject, refuse } from '@banneret/dispatch/internal';
import { createTheme } from '@banneret/widgets';
import type { PaintFrame } from '@banneret/widgets/internal';
import { type AuditOptions, type Finding, readAllowances } from '../audit/findings';
import { NodeHost } from '../node/node-host';
import { setSafeAreaInsets } from '../screen/unsafe-edges';
import { WindowBase } from '../stack/window-base';
import { ContactSheet } from './contact-sheet';
import { Driver, type DriverOptions } from './driver';
import { captionOf, type Variant, type VariantLists, variantsOf } from './variants';

const OWNER = 'auditScreen';

/** What {@link auditScreen} takes. The driver's own options, such as `fonts` and `keys`, go to each driver that it makes. */
export interface AuditScreenOptions extends AuditOptions, VariantLists, Omit<DriverOptions, 'width' | 'height'> {
  /** The PNG file to write the contact sheet to. Without it, no frame is painted, which halves the time. */
  readonly sheet?: string | undefined;
}

/** A finding in one variant of a screen. Its message starts with the variant. */
export interface ScreenFinding extends Finding {
  /** Where it was found. */
  readonly variant: Variant;
}

/**
 * Opens a screen on a new driver: it returns a window to push, or pushes its own. To audit several steps of a walk through a game,
 * it calls `look` with a name for each. If it does not, the screen is audited as it leaves it.
 */
export type ScreenOpener = (ui: Driver, variant: Variant & { readonly look: (step: string) => void }) => unknown;

/**
 * Audits a screen in every combination of some sizes, themes, languages and scales, with reduced motion. It can draw them all on one
 * contact sheet, with the findings marked.
 *
 * @example
 * ```ts
 * import assert from 'node:assert';
 * import { Button, WindowBase } from 'banneret';
 * import { auditScreen } from 'banneret/testing';
 *
 * const shop = () => new WindowBase().build(() => new Button({ text: 'Leave', x: 280, width: 100 }));
 * const findings = await auditScreen(shop);
 * assert.equal(findings[0]?.message, '320 × 568: Button "Leave" reaches 60 past the right edge of the screen.');
 * ```
 */
export async function auditScreen(open: ScreenOpener, options: AuditScreenOptions = {}): Promise<ScreenFinding[]> {
  checkFunction(OWNER, 'its screen', open);
  const { sheet: file, allow = [] } = checkObject(OWNER, 'its options', options);
  if (file !== undefined && (typeof file !== 'string' || !file)) refuse(OWNER, 'sheet', file, 'the name of a PNG file');
  readAllowances(OWNER, allow);
  const sheet = new ContactSheet();
  const all: ScreenFinding[] = [];
  for (const variant of variantsOf(OWNER, options, options.scale)) {
    const ui = driverFor(variant, options);
    let looks = 0;
    const look = (step: string): void => {
      looks++;
      const caption = captionOf(variant, step);
      if (ui.engine.windows.count === 0)
        refuse(OWNER, caption, undefined, 'a function that returns a window, or pushes one');
      const findings = ui.audit({ allow });
      all.push(...findings.map((finding) => ({ ...finding, variant, message: `${caption}: ${finding.message}` })));
      if (file) sheet.add(ui, step, caption, findings);
    };
    const opened = await open(ui, { ...variant, look });
    if (opened instanceof WindowBase && !opened.engine) ui.engine.windows.pushWindow(opened);
    if (looks === 0) look('');
  }
  if (file) await sheet.save(file);
  return all;
}

/** A screen that stays blank. The audit has widgets paint for it alone, so the findings are the same. */
class BlankHost extends NodeHost {
  createBackend(): PaintFrame {
    return () => {};
  }
}

function driverFor({ size, theme, language, scale }: Variant, options: AuditScreenOptions): Driver {
  const { sizes: _sizes, scales: _scales, sheet, allow: _allow, themes, languages, ...own } = options;
  const { width, height, insets } = size;
  const base = theme === undefined ? own.theme : themes?.[theme];
  const spoken = createTheme(language === undefined ? {} : (languages?.[language] ?? {}), base);
  const ui = new Driver(
    { reducedMotion: true, ...own, width, height, scale, theme: spoken },
    sheet ? NodeHost : BlankHost,
  );
  setSafeAreaInsets(ui.engine, insets);
  ui.advance(0);
  return ui;
}
