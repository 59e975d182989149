import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine, NullEngineOptions } from '@babylonjs/core/Engines/nullEngine.js';
import { PointerEventTypes } from '@babylonjs/core/Events/pointerEvents.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene as BabylonScene } from '@babylonjs/core/scene.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Button } from '@babylonjs/gui/2D/controls/button.js';
import { Container } from '@babylonjs/gui/2D/controls/container.js';
import { type Contender, type Handlers, makeCanvas } from '../contender';
import { COLORS, FONT_FAMILY, HEIGHT, type Scene, WIDTH } from '../scene';

/** The two steps that a scene's render loop and its pointer observer would call. */
interface Steps {
  _checkUpdate(camera: null, onlyLayOut: boolean): void;
  _doPicking(x: number, y: number, info: null, type: number, pointerId: number, button: number): void;
}

/** Tuned as its docs advise: invalidated rectangles, no clip for each button, and containers hidden while they change. No texture is uploaded. */
export function create(): Contender {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const engine = new NullEngine({ ...new NullEngineOptions(), renderWidth: WIDTH, renderHeight: HEIGHT });
  const getFontOffset = (font: string): object => {
    const size = Number(/(\d+)px/.exec(font)?.[1]);
    return { ascent: size * 0.85, height: size, descent: size * 0.15 };
  };
  Object.assign(engine, { createCanvas: makeCanvas, getFontOffset });
  const stage = new BabylonScene(engine);
  new FreeCamera('camera', Vector3.Zero(), stage);
  const ui = AdvancedDynamicTexture.CreateFullscreenUI('ui', true, stage);
  ui.useInvalidateRectOptimization = true;
  const steps = ui as unknown as Steps;
  let buttons: Button[] = [];
  let containers: Container[] = [];
  const place = <T extends Container>(control: T, x: number, y: number, width: number, height: number): T =>
    Object.assign(control, {
      horizontalAlignment: 0,
      verticalAlignment: 0,
      leftInPixels: x,
      topInPixels: y,
      widthInPixels: width,
      heightInPixels: height,
      clipChildren: false,
      clipContent: false,
    });

  return {
    build({ groups, width, height, radius, fontSize }: Scene, handlers: Handlers): void {
      Object.assign(ui.rootContainer, { fontFamily: FONT_FAMILY, fontSize });
      for (const group of groups) {
        const container = place(new Container(), group.x, group.y, group.width, group.height);
        // A container that clips also keeps the pointer's search out of itself.
        Object.assign(container, { isVisible: false, clipChildren: true });
        for (const { id, x, y, text } of group.tiles) {
          const button = place(Button.CreateSimpleButton('', text), x, y, width, height);
          Object.assign(button, {
            cornerRadius: radius,
            thickness: 0,
            background: COLORS.rest,
            color: COLORS.text,
            pointerDownAnimation: null,
            pointerUpAnimation: null,
          });
          Object.assign(button.textBlock ?? {}, { textWrapping: false, clipContent: false, isEnabled: false });
          button.pointerEnterAnimation = (): void => {
            button.background = COLORS.hover;
            handlers.hovered(id);
          };
          button.pointerOutAnimation = (): void => {
            button.background = COLORS.rest;
          };
          button.onPointerClickObservable.add((): void => handlers.clicked(id));
          container.addControl(button);
          buttons.push(button);
        }
        ui.addControl(container);
        container.isVisible = true;
        containers.push(container);
      }
      steps._checkUpdate(null, true);
    },
    move: (x: number, y: number): void => steps._doPicking(x, y, null, PointerEventTypes.POINTERMOVE, 0, 0),
    click(x: number, y: number): void {
      for (const type of [PointerEventTypes.POINTERDOWN, PointerEventTypes.POINTERUP])
        steps._doPicking(x, y, null, type, 0, 0);
    },
    repaint(): void {
      ui.invalidateRect(0, 0, WIDTH - 1, HEIGHT - 1);
      ui.markAsDirty();
      steps._checkUpdate(null, false);
    },
    relabel(id: number, text: string): void {
      Object.assign(buttons[id]?.textBlock ?? {}, { text });
      steps._checkUpdate(null, false);
    },
    destroy(): void {
      for (const container of containers) {
        container.isVisible = false;
        container.dispose();
      }
      [buttons, containers] = [[], []];
    },
    context: () => ui.getContext() as unknown as CanvasRenderingContext2D,
  };
}
