import { Engine, type HostLink, TextInput, WindowBase } from 'banneret';
import { NodeHost } from 'banneret/node';
import { expect, it } from 'vitest';

it('tells its host of a focused field before the next frame', () => {
  let link!: HostLink;
  const host = new NodeHost({ width: 200, height: 100 });
  host.connect = (given) => {
    link = given;
  };
  const engine = new Engine({ host });
  engine.windows.pushWindow(new WindowBase().build(() => new TextInput({ width: 100, height: 30, password: true })));
  expect(link.textField()).toBeUndefined();
  link.deliver({ type: 'pointerdown', x: 10, y: 10 });
  expect(link.textField()).toMatchObject({ kind: 'password' });
});
