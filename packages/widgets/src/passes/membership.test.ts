import { Actions, Events, TextInput, Widget, WindowBase } from 'banneret';
import { describe, expect, it } from 'vitest';
import { Probe } from '../../../../test/test-support/probe';
import { codeOf, mount } from '../../../../test/test-support/screen';

/** The last of `levels` widgets, each inside the one before. */
function chain(parent: Widget | null, levels: number): Widget {
  return levels === 0 ? parent! : chain(new Widget({ parent }), levels - 1);
}

describe('moving a subtree', () => {
  it('counts its own height against the limit, wherever it was', () => {
    const { window } = mount(() => {});
    const top = chain(window, 100);
    chain(top, 4);
    expect(codeOf(() => chain(window, 251).addChild(top))).toBe('LIMIT_EXCEEDED');
    expect(codeOf(() => chain(window, 250).addChild(top))).toBeUndefined();
  });

  it('brings along a focus that was waiting', () => {
    const { ui, window } = mount(() => {});
    const form = new Widget();
    const field = new TextInput({ parent: form });
    field.focus();
    window.addChild(form);
    ui.advance(0);
    expect(field.focused).toBe(true);
  });

  it('stops if an override disposes of the new parent', () => {
    const { made } = mount(() => ({ child: new Widget(), target: new Widget() }));
    made.child.deactivate = () => made.target.dispose();
    made.target.addChild(made.child);
    expect([made.child.parent, made.child.active, made.target.children]).toEqual([null, false, []]);
  });

  it('tells it of a theme only if that has changed', () => {
    const { window, made } = mount(() => ({
      child: new Widget(),
      plain: new Widget(),
      round: new Widget({ theme: { radius: 11 } }),
    }));
    const radii: number[] = [];
    made.child.themeChanged = () => radii.push(made.child.theme.radius);
    made.plain.addChild(made.child);
    made.round.addChild(made.child);
    window.addChild(made.child);
    expect(radii).toEqual([11, window.theme.radius]);
  });
});

describe('leaving the tree', () => {
  it('calls deactivate once on each widget, whatever its mask says', () => {
    const log: string[] = [];
    class Told extends Widget {
      override deactivate() {
        log.push(this.name);
        super.deactivate();
      }
    }
    const { window, made } = mount(() =>
      new Told({ name: 'top' }).build(() => {
        new Told({ name: 'deaf' }).recActions = Actions.ACTIVATE;
      }),
    );
    window.removeChild(made);
    expect(log).toEqual(['top', 'deaf']);
  });

  it('silences a widget whose override never calls super, and one that joined a list by hand', () => {
    const { ui, window, made } = mount(() => new Widget().build(() => new Widget()));
    const [byHand] = made.children as [Widget];
    made.deactivate = () => {};
    byHand.disable();
    ui.engine.events.activateElement(byHand, Events.TIME);
    window.removeChild(made);
    expect([made.active, ui.engine.events.listeners(Events.TIME)]).toEqual([false, []]);
  });

  it('keeps a disposed subtree whole, so that it can still be read', () => {
    const { made } = mount(() => new Widget().build(() => new Widget({ name: 'inner' })));
    made.dispose();
    expect(made.children.map(({ name, disposed }) => [name, disposed])).toEqual([['inner', true]]);
  });
});

describe('a live widget', () => {
  it('starts and stops blocking the pointer', () => {
    const { ui, made } = mount(() => ({
      back: new Probe([], 'back', Events.LCLICK),
      cover: new Widget({ width: 50, height: 50 }),
    }));
    const hit = () => ui.engine.events.receiverAt({ x: 5, y: 5 }, Events.LCLICK);
    made.cover.blocksPointer = true;
    expect(hit()).toBe(made.cover);
    made.cover.blocksPointer = false;
    expect(hit()).toBe(made.back);
    made.cover.deactivate();
    made.cover.blocksPointer = true;
    expect(hit()).toBe(made.back);
  });

  it('reports the lists that it uses, and its cursor', () => {
    const widget = new Widget({ used: Events.LCLICK, cursor: 'grab' });
    widget.addUsedEvents(Events.TIME | Events.HOVER);
    widget.removeUsedEvents(Events.HOVER);
    expect([widget.used, widget.cursor, widget.name]).toEqual([Events.LCLICK | Events.TIME, 'grab', '']);
  });

  it('raises its own child in the tree alone', () => {
    class Hand extends Widget {
      raise(card: Widget) {
        this.raiseChild(card);
      }
    }
    const cards = () => [...'ab'].map((name) => new Widget({ name, used: Events.TIME }));
    const { ui, made } = mount(() => ({ hand: new Hand().build(cards), other: new Widget().build(cards) }));
    const before = ui.engine.events.listeners(Events.TIME);
    for (const holder of [made.hand, made.other]) made.hand.raise(holder.children[0]!);
    const order = ({ children }: Widget) => children.map(({ name }) => name).join('');
    expect([order(made.hand), order(made.other)]).toEqual(['ba', 'ab']);
    expect(ui.engine.events.listeners(Events.TIME).every((it, at) => it === before[at])).toBe(true);
  });

  it('loses its anchor, and no other hint, when it is moved', () => {
    const { ui, window, made } = mount(() => new Widget({ width: 20, height: 10, anchor: 'center' }));
    made.moveTo(3, 4);
    window.resize(100, 100);
    ui.advance(0);
    expect([made.x, made.y, made.layoutHints.width]).toEqual([3, 4, 20]);
  });

  it('is not painted again for a place or a mask that changes nothing', () => {
    const { ui, made } = mount(() => new Widget({ width: 20, height: 10 }));
    made.setBounds(0, 0, 20, 10);
    made.recActions = Actions.ALL_ACTIONS & ~Actions.SHARE_POS;
    expect(ui.engine.frame(0)).toBe(false);
  });
});

describe('a construction scope', () => {
  it('closes the scopes that were left open inside it, and their children still become active', () => {
    const { ui, window } = mount(() => {});
    let child!: Widget;
    new WindowBase().build(() => {
      window.construction();
      child = new Widget();
    });
    expect(new Widget().parent).toBeNull();
    ui.advance(0);
    expect([child.parent, child.active]).toEqual([window, true]);
  });

  it('closes nothing when it is closed again', () => {
    const [first, second] = [new Widget(), new Widget()];
    const scope = first.construction();
    scope[Symbol.dispose]();
    second.build(() => {
      scope[Symbol.dispose]();
      expect(new Widget().parent).toBe(second);
    });
  });

  it('does not activate a new child that was deactivated meanwhile', () => {
    const { window } = mount(() => {});
    window.build(() => new Widget().deactivate());
    expect(window.children[0]!.active).toBe(false);
  });
});
