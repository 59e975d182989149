// Nameplates: each unit in view has its name over a health bar.
import { bind, Column, Label, ProgressBar, type Widget, type WindowBase, WorldLayer } from 'banneret';
import { Container, Sprite, Texture } from 'pixi.js';
import { inPixi } from '../pixi-stage';
import { HEIGHT, type Player, type Scene, WIDTH } from '../scene';
import { addElement, inBanneret, inHtml } from '../stages';
import { addHtmlHud, addHud, HUD_COVERS, HUD_CSS, HUD_MARKS } from './hud';
import { instancedQuads, keptNames } from './plates-by-hand';
import { Army, BAR, leftOf, PLATE, topOf, type Unit } from './units';

function nameplate(unit: Unit): Widget {
  return new Column({ width: PLATE.width, align: 'center', gap: 0 }).build(() => {
    new Label({ text: unit.name, fontSize: PLATE.fontSize, height: PLATE.nameHeight });
    const bar = new ProgressBar({ width: BAR.width, height: BAR.height, background: BAR.track, color: BAR.fill });
    bind(bar, { value: () => unit.health });
  });
}

function banneret(parent: WindowBase, army: Army, hasHud: boolean): Player {
  new WorldLayer({
    parent,
    items: () => army.units,
    key: (unit) => unit.id,
    project: ({ x, y }) => ({ x, y }),
    create: nameplate,
  });
  return { step: (frame) => army.advance(frame), stillPaints: hasHud ? addHud(parent) : undefined };
}

const css = (willChange: string): string => `
  .world { position: absolute; inset: 0; contain: strict }
  .plate { position: absolute; width: ${PLATE.width}px; height: ${PLATE.height}px; contain: strict; text-align: center;
    font-size: ${PLATE.fontSize}px; line-height: ${PLATE.nameHeight}px; ${willChange} }
  .track { margin: 0 ${BAR.x}px; height: ${BAR.height}px; background: ${BAR.track} }
  .fill { height: 100%; background: ${BAR.fill}; transform-origin: 0 }
  ${HUD_CSS}`;

/** Only units in view have elements, and only transforms change, so nothing is laid out again. */
function html(root: HTMLElement, army: Army, hasHud: boolean): Player {
  const world = addElement(root, 'world');
  const plates: ({ element: HTMLElement; fill: HTMLElement; health: number } | undefined)[] = army.units.map(
    () => undefined,
  );
  if (hasHud) addHtmlHud(root);
  return {
    step(frame) {
      army.advance(frame);
      for (const unit of army.units) {
        const x = leftOf(unit);
        const y = topOf(unit);
        let plate = plates[unit.id];
        if (x <= -PLATE.width || x >= WIDTH || y <= -PLATE.height || y >= HEIGHT) {
          plate?.element.remove();
          plates[unit.id] = undefined;
          continue;
        }
        if (!plate) {
          const element = addElement(world, 'plate', unit.name);
          plate = plates[unit.id] = { element, fill: addElement(addElement(element, 'track'), 'fill'), health: 1 };
        }
        plate.element.style.transform = `translate(${x}px, ${y}px)`;
        if (plate.health !== unit.health) plate.fill.style.transform = `scaleX(${unit.health})`;
        plate.health = unit.health;
      }
    },
  };
}

function pixi(army: Army): Scene['contenders'] {
  const chars = [
    ['a', 'z'],
    ['A', 'Z'],
  ];
  return inPixi({ fontSize: PLATE.fontSize, chars }, (stage, makeText) => {
    const bar = (tint: string): Sprite =>
      new Sprite({ texture: Texture.WHITE, tint, x: BAR.x, y: BAR.y, width: BAR.width, height: BAR.height });
    const plates = army.units.map((unit) => {
      const [name, fill] = [makeText(unit.name), bar(BAR.fill)];
      name.position.set(Math.round((PLATE.width - name.width) / 2), 1);
      return { unit, fill, health: 1, node: stage.addChild(new Container({ children: [name, bar(BAR.track), fill] })) };
    });
    return {
      step(frame) {
        army.advance(frame);
        for (const plate of plates) {
          const { unit } = plate;
          plate.node.position.set(leftOf(unit), topOf(unit));
          if (plate.health !== unit.health) plate.fill.width = BAR.width * unit.health;
          plate.health = unit.health;
        }
      },
    };
  });
}

/** PixiJS and the versions by hand are written only for an army that is all in view, with no HUD. */
export function plates(count: number, inView: number, hasHud = false): Scene {
  const army = new Army(count, inView);
  return {
    contenders: {
      ...inHtml(css, (root) => html(root, army, hasHud)),
      ...inBanneret((window) => banneret(window, army, hasHud), { radius: 0, borderWidth: 0 }),
      ...pixi(army),
      quads: () => instancedQuads(army),
      kept: () => keptNames(army),
    },
    marks(frame) {
      army.advance(frame);
      return hasHud ? [...army.marks(HUD_COVERS), ...HUD_MARKS] : army.marks([]);
    },
  };
}
