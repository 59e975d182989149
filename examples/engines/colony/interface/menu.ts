import { Button, Column, Dialog, Row, Slider, Switch, spotlight, type Widget } from 'banneret';
import { type Game, remember } from './game';
import { label } from './pieces';

export function openMenu({ engine, colony }: Game, plates: Widget, tutorial: () => unknown): void {
  const menu = new Dialog({ style: 'frosted', ariaLabel: 'Menu', padding: 22 });
  const close = (): void => menu.close();
  new Column({ parent: menu, width: 240, gap: 9 }).build(() => {
    label(['title', { fontSize: 26, align: 'center' }], 'Farthing Isle');
    label(['caps', { align: 'center', margin: { bottom: 6 } }], 'THE TIDE WAITS FOR NO ONE');
    new Button({ text: 'Resume', variant: 'primary', shortcut: 'pause', onClick: close });
    new Button({ text: 'Tutorial', onClick: () => [close(), tutorial()] });
    new Switch({ text: 'Nameplates', checked: plates.visible, onChange: (on) => (plates.visible = on) });
    using _ = new Row({ gap: 12, align: 'center' }).construction();
    label('body', 'Pace');
    const onChange = (speed: number): unknown => (colony.speed = speed);
    new Slider({ ariaLabel: 'Pace', grow: 1, min: 0.5, max: 3, step: 0.5, value: colony.speed, onChange });
  });
  engine.windows.pushWindow(menu);
}

export async function teach(game: Game, abilities: Widget, dock: Widget): Promise<void> {
  const content = (end: (done: boolean) => void) =>
    new Button({ text: 'Skip', alignSelf: 'end', onClick: () => end(false) });
  const show = (widget: Widget, text: string) => spotlight(widget, { text, content, closable: true });
  if (await show(abilities, 'Raiders come by sea, Warden. Use one of your powers.'))
    await show(dock, 'Run the colony from here: research tools, share out work, or open your bag.');
  remember(game, 'taught', true);
}
