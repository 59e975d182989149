import { Button, Checkbox, Dialog, type Engine, Events, Slider, TextInput, Widget, WindowBase } from 'banneret';

const HANDLERS = `clickPressed clickReleased clickCancel clickDouble showPopupWindow closePopupWindow hover mouseMoved
  mouseDragged wheelScrolled keyPressed keyReleased`.split(/\s+/);

/** A screen that notes every handler call. All its boxes are given, so that fonts have no say in what is hit. */
export function buildJournalScene(engine: Engine): string[] {
  const journal: string[] = [];
  const note =
    (what: string) =>
    (...args: unknown[]) =>
      void journal.push(`${what} ${JSON.stringify(args)}`);
  class Pad extends Widget {}
  for (const name of HANDLERS) (Pad.prototype as any)[name] = note(name);
  const used =
    Events.LCLICK | Events.DOUBLECLICK | Events.SHOW_POPUP | Events.HOVER | Events.MOVE | Events.DRAG | Events.WHEEL;
  const box = (y: number) => ({ x: 20, y, width: 160, height: 32 });
  const openDialog = () => engine.windows.pushWindow(new Dialog({ width: 200, height: 100, onClose: note('closed') }));

  engine.windows.pushWindow(
    new WindowBase().build(() => {
      new Button({ ...box(20), text: 'Open', onClick: openDialog });
      new Checkbox({ ...box(60), text: 'Music', onChange: note('music') });
      new Slider({ ...box(100), min: 0, max: 10, step: 1, value: 0, onChange: note('volume') });
      new TextInput({ ...box(140), onChange: note('name'), onSubmit: note('submit') });
      new Pad({ x: 220, y: 20, width: 160, height: 160, used });
    }),
  );
  return journal;
}
