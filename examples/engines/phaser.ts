import { BrowserHost } from 'banneret/browser';
import * as Phaser from 'phaser';
import { createHud } from './hud';
import { GRASS, HEIGHT, Meadow, STONE, WIDTH } from './meadow';

class MeadowScene extends Phaser.Scene {
  create(): void {
    const meadow = new Meadow();
    const stone = this.add.circle(0, 0, 24, Phaser.Display.Color.ValueToColor(STONE).color);
    this.input.on('pointerup', ({ x, y }: Phaser.Input.Pointer): void => meadow.click({ x, y }));
    this.events.on('update', (): void => {
      meadow.step();
      stone.copyPosition(meadow.stone);
    });

    // The glue: a transparent canvas above the game's, with a loop of its own.
    const ui = createHud(new BrowserHost({ over: this.game.canvas }));
    this.game.events.once('destroy', (): void => ui.dispose());
    ui.mainLoop();
  }
}

new Phaser.Game({ parent: 'game', width: WIDTH, height: HEIGHT, backgroundColor: GRASS, scene: MeadowScene });
