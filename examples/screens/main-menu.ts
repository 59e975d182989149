import { Button, Column, confirm, Label, Panel, Picture, SafeArea, WindowBase } from 'banneret';
import { Hud } from './hud';
import { icons } from './icons';
import { landscape } from './landscape';
import { Settings } from './settings';

const LOW = '@height<440';

/** The first screen. Its first button has the focus, so a gamepad works at once. */
export class MainMenu extends WindowBase {
  constructor() {
    super();
    using _ = this.construction();
    new Picture({ image: landscape, anchor: 'fill' });
    const style = {
      anchor: { right: '9%', centerY: 0 },
      padding: 24,
      background:
        'linear-gradient(color-mix(in srgb, surface 78%, transparent), color-mix(in srgb, background 95%, transparent))',
      backdropBlur: 8,
      boxShadow: '0 12px 32px #0007',
      '@portrait': { anchor: 'center' },
      [LOW]: { padding: 12 },
    };
    new Panel({
      parent: new SafeArea(),
      style,
      radius: 18,
      borderColor: 'color-mix(in srgb, accent 40%, transparent)',
    }).build(() => {
      new Column({
        width: 240,
        style: { gap: 10, [LOW]: { gap: 6 } },
        theme: { controlHeight: 40, fontSize: 16, radius: 10 },
      }).build(() => {
        new Picture({
          image: icons.shield,
          width: 64,
          height: 64,
          alignSelf: 'center',
          style: { [LOW]: { visible: false } },
          filter: 'drop-shadow(0 4px 4px #0008)',
        });
        new Label({
          text: 'Duskmarch',
          heading: 1,
          fontSize: 32,
          align: 'center',
          color: 'accent',
          textShadow: '0 0 17px color-mix(in srgb, accent 45%, transparent)',
        });
        new Label({
          text: 'Hold the ford until dawn',
          color: 'textMuted',
          fontSize: 14,
          align: 'center',
          margin: { bottom: 12 },
        });
        new Button({
          text: 'New game',
          variant: 'primary',
          onClick: () => this.#play(),
          style: {
            bold: true,
            transition: 120,
            boxShadow: '0 4px 21px color-mix(in srgb, accent 40%, transparent)',
            ':hover': { boxShadow: '0 4px 28px color-mix(in srgb, accent 70%, transparent)' },
          },
        }).focus();
        new Button({ text: 'Continue', inputEnabled: false });
        new Button({ text: 'Settings', onClick: () => this.#openSettings() });
        new Button({ text: 'Quit', onClick: () => this.#quit() });
      });
    });
  }

  #play(): void {
    this.engine?.windows.pushWindow(new Hud());
  }

  #openSettings(): void {
    this.engine?.windows.pushWindow(new Settings(this.engine));
  }

  async #quit(): Promise<void> {
    if (this.engine && (await confirm(this.engine, { text: 'Leave the game?', okText: 'Leave' }))) this.dispose();
  }
}
