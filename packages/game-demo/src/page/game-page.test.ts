import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { memoryStorage } from '../players/human';
import { eventually, host, Visitor } from '../test-support/hosting';
import { newScreen } from '../test-support/screens';
import { GamePage } from './game-page';

/** The page of a link, in this process, once it shows the game. */
async function open(link: string) {
  const ui = newScreen();
  const sockets: WebSocket[] = [];
  let notice = '';
  let ended = false;
  const createSocket = (url: string, protocols: string[]) => {
    // A page never stops trying, so one that has outlived its test is given a socket that does nothing.
    if (ended) return { send() {}, close() {}, addEventListener() {} };
    sockets.push(new WebSocket(url, protocols));
    return sockets.at(-1)!;
  };
  new GamePage({
    engine: ui.engine,
    link,
    storage: memoryStorage(),
    createSocket,
    showNotice: (text) => (notice = text),
  });
  onTestFinished(() => {
    ended = true;
    for (const socket of sockets) socket.terminate();
  });
  const sees = (text: string) =>
    eventually(() => {
      ui.advance(0);
      expect(notice + ui.outline()).toContain(text);
    });
  const push = async (name: string | RegExp, role: 'button' | 'tab' = 'button') => {
    const find = () => {
      ui.advance(0);
      return ui.getByRole(role, { name });
    };
    ui.click(await eventually(find));
  };
  await sees('Your turn');
  return { ui, sees, push };
}

describe('the page', () => {
  it('asks before it goes back to the game’s own save', async () => {
    const { links, room } = await host();
    const { handler } = room;
    room.save();
    const red = await open(links.red!);
    for (const name of ['Settings', 'Leave game']) await red.push(name);
    await red.push('Load', 'tab');
    for (const name of [/daily/, 'Cancel', /daily/]) await red.push(name);
    await red.sees('Go back to this save?');
    expect(room.handler).toBe(handler);
    await red.push('Go back');
    await eventually(() => expect(room.handler).not.toBe(handler));
  });

  it('lets a gamepad type into the chat', async () => {
    const { links } = await host();
    const red = await open(links.red!);
    await red.push('Chat');
    // The first press opens the keyboard, and the others type its first key.
    for (let presses = 0; presses < 3; presses++) red.ui.gamepad('A');
    expect(red.ui.getByRole('textbox', { name: 'Message' }).describe()!.value).toMatch(/^(.)\1$/);
  });

  it('says why Leave game does nothing while the server is down', async () => {
    const { links, close } = await host();
    const red = await open(links.red!);
    await close();
    await red.sees('The server has stopped.');
    for (const name of ['Settings', 'Leave game']) await red.push(name);
    await red.sees('no other game can be started or loaded');
  });

  it('tells a player that they were kicked', async () => {
    const { links } = await host();
    const blue = await open(links.blue!);
    await (await Visitor.seated(links.red!)).say('red', '!kick blue');
    await blue.sees('The host has kicked you');
  });
});
