import { BrowserHost } from 'banneret/browser';
import { Application, type FederatedPointerEvent, Graphics } from 'pixi.js';
import { createHud } from './hud';
import { GRASS, HEIGHT, Meadow, STONE, WIDTH } from './meadow';

const meadow = new Meadow();
const app = new Application();
await app.init({ width: WIDTH, height: HEIGHT, background: GRASS });
meadow.mount(app.canvas);

const stone = app.stage.addChild(new Graphics().circle(0, 0, 24).fill(STONE));
app.stage.eventMode = 'static';
app.stage.hitArea = app.screen;
app.stage.on('pointerup', ({ global: { x, y } }: FederatedPointerEvent): void => meadow.click({ x, y }));
app.ticker.add((): void => {
  meadow.step();
  stone.position.copyFrom(meadow.stone);
});

// The glue: a transparent canvas above the game's, run by the game's ticker.
const ui = createHud(new BrowserHost({ over: app.canvas }));
app.ticker.add((): boolean => ui.frame());
