import { bind, Label, Row, ShortcutGlyph, type Widget, type WidgetOptions } from 'banneret';

export const LEGEND_HEIGHT = 28;

export function padInUse(widget: Widget): boolean {
  return widget.stage?.events.inputMode === 'gamepad';
}

/** Constructs a row that says what the buttons of some shortcuts do. It is there while a gamepad is in use. */
export function showLegend(meanings: Record<string, readonly string[]>, options?: WidgetOptions): Row {
  const legend = new Row({ gap: 12, align: 'center', minHeight: LEGEND_HEIGHT, wrap: true, ...options });
  for (const [text, shortcuts] of Object.entries(meanings)) {
    using _ = new Row({ parent: legend, gap: 4, align: 'center' }).construction();
    for (const shortcut of shortcuts) new ShortcutGlyph({ shortcut, device: 'gamepad', height: 20 });
    new Label({ text, fontSize: 12, color: 'textMuted' });
  }
  return bind(legend, { visible: () => padInUse(legend) });
}

/** Puts the gamepad's button for `shortcut`, if it has one, on a corner of `button` while a gamepad is in use. */
export function addGlyph<W extends Widget>(button: W, shortcut: string): W {
  const glyph = new ShortcutGlyph({
    parent: button,
    anchor: { left: 0, top: 0 },
    shortcut,
    device: 'gamepad',
    height: 16,
  });
  bind(glyph, { visible: () => padInUse(button) });
  return button;
}
