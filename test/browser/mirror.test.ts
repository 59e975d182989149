import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { lacksChromium } from '../test-support/chromium';
import { takeCalls, takeGame, useFixture } from './test-support/pages';

describe.skipIf(lacksChromium())('the screen-reader mirror in Chromium', () => {
  const { open } = useFixture();

  /** A HUD whose button opens a form. What the form is signed with lands in `calls`. */
  async function openMuster() {
    const page = await open('<main><h1>Game</h1><canvas width="640" height="520"></canvas><a href="#">Out</a></main>');
    await page.evaluate(async () => {
      const openForm = () => {
        const form: Record<string, unknown> = {};
        const set = (name: string) => (value: unknown) => Object.assign(form, { [name]: value });
        const dialog = new B.Dialog({ title: 'Muster' });
        const sign = () => {
          calls.push(['signed', form]);
          dialog.close();
          new B.Toast({ engine, text: 'Signed <b>up</b>' });
        };
        new B.Column({ parent: dialog, gap: 6 }).build(() => {
          new B.Label({ text: 'Who rides with us?' });
          new B.TextInput({ ariaLabel: 'Name', maxLength: 8, onChange: set('name'), onSubmit: sign });
          new B.TextInput({ ariaLabel: 'Watchword', password: true, onChange: set('word') });
          new B.Checkbox({ text: 'Mounted', onChange: set('mounted') });
          new B.Slider({ ariaLabel: 'Archers', min: 0, max: 10, step: 1, value: 3, onChange: set('archers') });
          new B.RadioGroup({ ariaLabel: 'Pay', options: ['Gold', 'Land'], value: 'Gold', onChange: set('pay') });
          new B.Select({ ariaLabel: 'Banner', options: ['Red', 'Blue'], value: 'Red', onChange: set('banner') });
          new B.Button({ text: 'Desert', inputEnabled: false, onClick: () => calls.push(['deserted']) });
          new B.Button({ text: 'Sign', onClick: sign });
        });
        engine.windows.pushWindow(dialog);
      };
      await start({ over: canvas }, () => new B.Button({ x: 10, y: 10, width: 90, text: 'Muster', onClick: openForm }));
      new B.ScreenReaderMirror(engine);
      await nextFrames();
    });
    return { page, reader: await readerOf(page) };
  }

  it('plays a card whose middle is covered, and hands the focus on from one that goes', async () => {
    const page = await open();
    await page.evaluate(async () => {
      const deal = (text: string, at: number) => {
        const onClick = () => calls.push([text]) && card.dispose();
        const card = new B.Button({ text, x: at * 30, width: 80, height: 120, onClick });
      };
      await start({ canvas }, () => [...'ABCD'].map(deal));
      new B.ScreenReaderMirror(engine);
      await nextFrames();
    });
    const card = (name: string) => page.getByRole('button', { name });
    await card('A').evaluate((element: HTMLElement) => element.click());
    await card('C').focus();
    await card('C').evaluate((element: HTMLElement) => element.click());
    expect(await takeCalls(page)).toEqual(['A', 'C']);
    await expect.poll(() => card('D').evaluate((element) => element === document.activeElement)).toBe(true);
  });

  it('leaves out what is at opacity 0 or scale 0, and gives the focus to a widget once it has faded in', async () => {
    const page = await open();
    await page.evaluate(async () => {
      await start({ canvas }, () => {
        new B.Button({ text: 'seen' });
        B.transformOf(new B.Button({ text: 'small', y: 40 })).scale = 0;
        B.transformOf(new B.Column({ y: 80 }).build(() => new B.Button({ text: 'faint' }))).opacity = 0;
      });
      new B.ScreenReaderMirror(engine);
      engine.windows.topWindow()!.children[2]!.children[0]!.focus();
      await nextFrames();
    });
    const names = () => page.getByRole('button').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    expect(await names()).toEqual(['seen']);
    await page.evaluate(() => void (B.transformOf(engine.windows.topWindow()!.children[2]!).opacity = 1));
    await expect.poll(names).toEqual(['seen', 'faint']);
    expect(await page.evaluate(() => document.activeElement!.ariaLabel)).toBe('faint');
  });

  it('acts at once on what its last action has opened, whatever the guards say', async () => {
    const page = await open();
    await page.evaluate(async () => {
      const ask = () => {
        const erase = () => new B.Button({ text: 'Erase', onClick: () => calls.push(['erased']) });
        engine.windows.pushWindow(new B.Dialog().build(erase));
      };
      await start({ canvas }, () => new B.Button({ text: 'Saves', onClick: ask }));
      new B.ScreenReaderMirror(engine);
      await nextFrames();
      for (const name of ['Saves', 'Erase']) {
        document.querySelector<HTMLElement>(`[aria-label=${name}]`)!.click();
        await nextFrames(2);
      }
    });
    expect(await takeCalls(page)).toEqual(['erased']);
  });

  it('follows the language of the theme, and of a part that has its own', async () => {
    const page = await open();
    await page.evaluate(async () => {
      await start({ canvas }, () => [
        new B.Button({ text: 'نعم' }),
        new B.Button({ text: 'Ja', y: 40, theme: { direction: 'ltr', locale: 'de' } }),
      ]);
      new B.ScreenReaderMirror(engine);
      await nextFrames();
      engine.theme = B.createTheme({ direction: 'rtl', locale: 'ar', words: { gameInterface: 'اللعبة' } });
    });
    const languageOf = (role: 'region' | 'button', name: string) =>
      page.getByRole(role, { name }).evaluate(({ dir, lang }: HTMLElement) => `${dir} ${lang}`);
    expect([
      await languageOf('region', 'اللعبة'),
      await languageOf('button', 'نعم'),
      await languageOf('button', 'Ja'),
    ]).toEqual(['rtl ar', 'rtl ar', 'ltr de']);
  });

  /** Finds and works things as a screen reader does: through the browser's accessibility tree, with no selector or pointer. */
  async function readerOf(page: Page) {
    const session = await page.context().newCDPSession(page);
    const nodes = async () => (await session.send('Accessibility.getFullAXTree')).nodes.filter((it) => !it.ignored);
    const lookUp = async (role: string, name: string) =>
      (await nodes()).find((it) => it.role?.value === role && it.name?.value === name);
    const find = async (role: string, name: string) => {
      await expect.poll(() => lookUp(role, name), { timeout: 20_000 }).toBeDefined();
      return (await lookUp(role, name))!;
    };
    const call = async (role: string, name: string, method: string) => {
      const { object } = await session.send('DOM.resolveNode', {
        backendNodeId: (await find(role, name)).backendDOMNodeId,
      });
      await session.send('Runtime.callFunctionOn', {
        objectId: object.objectId,
        functionDeclaration: `function () { this.${method}() }`,
      });
    };
    return {
      session,
      lookUp,
      activate: (role: string, name: string) => call(role, name, 'click'),
      focus: (role: string, name: string) => call(role, name, 'focus'),
      state: async (role: string, name: string, state: string) => {
        const node = await find(role, name);
        return state === 'value' ? node.value?.value : node.properties?.find((it) => it.name === state)?.value.value;
      },
      focused: async () =>
        (await nodes()).findLast((it) => it.properties?.some((state) => state.name === 'focused' && state.value.value))
          ?.name?.value,
    };
  }

  async function violationsIn(page: Page) {
    if (!(await page.evaluate(() => 'axe' in window)))
      await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
    return page.evaluate(async () =>
      (await (window as any).axe.run()).violations.map(({ id, nodes }: any) => `${id}: ${nodes[0].html}`),
    );
  }

  const widgetInFocus = (page: Page) => page.evaluate(() => (engine.events.focused as any)?.describe());

  it('lets a form be filled in through the accessibility tree alone, with no axe-core violation', async () => {
    const { page, reader } = await openMuster();
    expect(await violationsIn(page)).toEqual([]);

    await reader.activate('button', 'Muster');
    expect(await reader.state('dialog', 'Muster', 'modal')).toBe(true);
    expect(await reader.lookUp('button', 'Muster')).toBeUndefined();
    expect(await reader.lookUp('StaticText', 'Who rides with us?')).toBeDefined();
    expect(await reader.focused()).toBe('Name');
    await page.keyboard.type('Aldric');
    await reader.focus('textbox', 'Watchword');
    await page.keyboard.type('oak');
    expect(await reader.state('textbox', 'Watchword', 'value')).toBe('•••');
    await reader.activate('checkbox', 'Mounted');
    expect(await reader.state('checkbox', 'Mounted', 'checked')).toBe('true');
    await reader.activate('slider', 'Archers');
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => reader.state('slider', 'Archers', 'value')).toBe(4);
    await reader.activate('radio', 'Land');
    await reader.activate('combobox', 'Banner');
    expect(await reader.state('combobox', 'Banner', 'expanded')).toBe(true);
    expect(await violationsIn(page)).toEqual([]);
    await reader.activate('option', 'Blue');
    await expect.poll(() => reader.state('combobox', 'Banner', 'value')).toBe('Blue');
    await reader.activate('button', 'Desert');
    expect(await violationsIn(page)).toEqual([]);
    await reader.activate('button', 'Sign');

    const form = { name: 'Aldric', word: 'oak', mounted: true, archers: 4, pay: 'Land', banner: 'Blue' };
    expect(await page.evaluate(() => calls)).toEqual([['signed', form]]);
    expect(await page.textContent('[aria-live=polite]')).toBe('Signed <b>up</b>');
    expect(await reader.focused()).toBe('Muster');
    expect(await violationsIn(page)).toEqual([]);
    expect(await takeGame(page)).toEqual([]);
  });

  it('works tabs, long lists, numbers and menus, with no axe-core violation', async () => {
    const page = await open('<main><h1>Game</h1><canvas width="640" height="520"></canvas></main>');
    await page.evaluate(async () => {
      const note = (value: unknown) => calls.push([value]);
      const items = [
        { text: 'Dismiss', onClick: () => note('dismissed') },
        'separator',
        { text: 'Guard', checked: true },
      ] as const;
      await start({ canvas }, () =>
        new B.Column({ gap: 4, width: 300 }).build(() => {
          new B.Tabs({ ariaLabel: 'Screens', options: ['Town', 'Hero'], onChange: note });
          new B.ProgressBar({ ariaLabel: 'Morale', value: 0.5 });
          new B.Switch({ text: 'Music', onChange: note });
          new B.NumberInput({ ariaLabel: 'Gold', min: 0, max: 99, value: 7, onChange: note });
          new B.TextArea({ ariaLabel: 'Notes', height: 60, value: 'a' });
          new B.ListView({
            ariaLabel: 'Armies',
            height: 100,
            count: 1000,
            rowHeight: 24,
            selectionMode: 'single',
            createRow: () => new B.Label(),
            bindRow: (row, index) => Object.assign(row, { text: `Army ${index}` }),
          });
          const owner: any = new B.Button({ text: 'Orders', onClick: () => new B.Menu({ owner, items }) });
        }),
      );
      new B.ScreenReaderMirror(engine);
    });
    const reader = await readerOf(page);
    await reader.activate('tab', 'Hero');
    expect(await reader.state('tab', 'Hero', 'selected')).toBe(true);
    await reader.activate('switch', 'Music');
    await reader.focus('spinbutton', 'Gold');
    await page.keyboard.press('ArrowUp');
    await reader.focus('textbox', 'Notes');
    await page.keyboard.press('End');
    await page.keyboard.type('\nb');
    expect(await widgetInFocus(page)).toMatchObject({ value: 'a\nb' });
    await reader.activate('option', 'Army 2');
    await page.keyboard.press('End');
    await expect
      .poll(() => page.evaluate(() => document.activeElement?.ariaActiveDescendantElement?.ariaLabel))
      .toBe('Army 999');
    await reader.activate('button', 'Orders');
    expect(await violationsIn(page)).toEqual([]);
    await reader.activate('menuitem', 'Dismiss');
    expect(await takeCalls(page)).toEqual(['Hero', true, 8, 'dismissed']);
  });

  it('drags, opens nested menus and works a control in a cell, with no axe-core violation', async () => {
    const page = await open('<main><h1>Game</h1><canvas width="640" height="520"></canvas></main>');
    await page.evaluate(async () => {
      const note = (value: unknown) => calls.push([value]);
      const items = [{ text: 'March', items: [{ text: 'North', onClick: () => note('north') }] }];
      await start({ canvas }, () =>
        new B.Column({ gap: 4, width: 300 }).build(() => {
          B.draggable(new B.Button({ text: 'Fireball' }), { item: 'fire' });
          B.dropTarget(new B.Picture({ ariaLabel: 'Troll', width: 40, height: 40 }), { onDrop: note });
          new B.Tabs({ ariaLabel: 'Weeks', options: Array.from({ length: 12 }, (_, at) => `Week ${at}`) });
          new B.TextInput({ ariaLabel: 'Name', value: 'x', showError: true, validate: () => 'Too short' });
          const createCell = () => new B.Button({ text: 'Hire', onClick: () => note('hired') });
          new B.Table({ ariaLabel: 'Units', rows: [1], columns: [{ text: 'Deal', cell: () => '', createCell }] });
          const owner: any = new B.Button({ text: 'Orders', onClick: () => new B.Menu({ owner, items }) });
        }),
      );
      new B.ScreenReaderMirror(engine);
    });
    const reader = await readerOf(page);
    await reader.activate('button', 'Fireball');
    expect(await violationsIn(page)).toEqual([]);
    await reader.activate('button', 'Troll');
    await reader.activate('tab', 'Week 11');
    expect(await reader.state('tab', 'Week 11', 'selected')).toBe(true);
    await reader.activate('button', 'Hire');
    await reader.activate('button', 'Orders');
    await reader.activate('menuitem', 'March');
    expect(await violationsIn(page)).toEqual([]);
    await reader.activate('menuitem', 'North');
    expect(await takeCalls(page)).toEqual(['fire', 'hired', 'north']);
  });

  it('names a draggable panel, a target and the count in a slot, and drags between them', async () => {
    const page = await open('<main><h1>Game</h1><canvas width="640" height="520"></canvas></main>');
    await page.evaluate(async () => {
      await start({ canvas }, () =>
        new B.Column({ gap: 4, width: 300 }).build(() => {
          B.draggable(
            new B.Panel().build(() => new B.Label({ text: 'Strike' })),
            { item: 'strike' },
          );
          new B.Slot({ ariaLabel: 'Quiver', item: 'arrows', look: () => ({ text: 'Arrow', count: 12 }) });
          B.dropTarget(new B.Widget({ height: 40 }), {
            ariaLabel: 'Discard pile',
            onDrop: (item) => calls.push([item]),
          });
        }),
      );
      new B.ScreenReaderMirror(engine);
    });
    const reader = await readerOf(page);
    for (const source of ['Strike', 'Quiver: Arrow × 12']) {
      await expect.poll(() => page.getByRole('group', { name: 'Discard pile' }).count()).toBe(1);
      await reader.activate('button', source);
      expect(await violationsIn(page)).toEqual([]);
      await reader.activate('button', 'Discard pile');
    }
    expect(await takeCalls(page)).toEqual(['strike', 'arrows']);
  });

  /** One of every exported widget, apart from the bases of others and those that are opened over a window. */
  async function openEveryControl() {
    const page = await open('<main><h1>Game</h1><canvas width="920" height="520"></canvas></main>');
    await page.evaluate(async () => {
      const rows = { height: 80, count: 50, createRow: () => new B.Label({ text: 'Army' }), bindRow() {} };
      const options = ['Red', 'Blue'];
      await start({ canvas }, () =>
        new B.Row().build(() => {
          new B.Column({ width: 220 }).build(() => {
            new B.Button({ text: 'Orders' }).build(() => {
              new B.ContextMenu({ items: [{ text: 'Dismiss' }] });
              new B.Tooltip({ text: 'Give orders' });
            });
            new B.Checkbox({ text: 'Mounted' }).build(() => new B.HoldPopup({ content: () => void new B.Label() }));
            new B.Switch({ text: 'Music' });
            new B.ProgressBar({ ariaLabel: 'Health', max: 80, value: 40, text: '40 / 80' });
            new B.RadioGroup({ ariaLabel: 'Pay', options });
            new B.Select({ ariaLabel: 'Banner', options });
            new B.Slider({ ariaLabel: 'Zoom', orientation: 'vertical', height: 60 });
            new B.Slot({ item: 'Sword', look: (text) => ({ text }) });
          });
          new B.Column({ width: 220 }).build(() => {
            new B.Tabs({ ariaLabel: 'Sides', options });
            new B.TextInput({ ariaLabel: 'Name' });
            new B.TextArea({ ariaLabel: 'Notes' });
            new B.NumberInput({ ariaLabel: 'Gold' });
            new B.Panel().build(() => new B.Picture({ ariaLabel: 'Map', width: 20, height: 20 }));
            new B.SafeArea();
            new B.Grid({ columns: 1 }).build(() => new B.RichLabel({ text: 'News' }));
            new B.ScrollView({ ariaLabel: 'Log', height: 40 }).build(() => new B.Label({ text: 'Day 1' }));
          });
          new B.Column({ width: 220 }).build(() => {
            new B.ListView({ ...rows, ariaLabel: 'Armies', selectionMode: 'multiple' });
            new B.Table({ ariaLabel: 'Units', rows: options, columns: [{ text: 'Unit', cell: (unit) => unit }] });
            new B.TreeView({
              ariaLabel: 'Lands',
              height: 90,
              items: [{ text: 'North', children: [{ text: 'Keep' }] }],
            });
            new B.ZoomView({ ariaLabel: 'Research', height: 50 }).build(() => new B.Button({ text: 'Pottery' }));
            new B.Widget({ height: 40 }).build(() => {
              const create = (text: string) => new B.Button({ text });
              new B.WorldLayer({ items: ['Ada'], project: () => ({ x: 100, y: 36 }), create });
            });
          });
          new B.Column({ width: 220 }).build(() => {
            const cells = { cellWidth: 50, cellHeight: 40, createCell: rows.createRow, bindCell() {} };
            new B.GridView({ ...cells, ariaLabel: 'Hoard', height: 80, count: 50 });
            new B.RadialProgress({ value: 0.5 });
            new B.ShortcutGlyph({ shortcut: 'accept' });
            new B.RebindButton({ shortcut: 'menu' });
            new B.Joystick();
            new B.Widget({ height: 120 }).build(() => new B.Pane({ title: 'Bag', resizable: true }));
          });
        }),
      );
      new B.ScreenReaderMirror(engine);
      await nextFrames();
    });
    return { page, reader: await readerOf(page) };
  }

  it('gives axe-core nothing to report on any exported control', async () => {
    const { page } = await openEveryControl();
    const shown: any[] = [];
    for (const step of [0, 1, 2, 3]) {
      const missing = await page.evaluate(async (step) => {
        const owner = engine.windows.topWindow()!;
        if (step === 1) {
          new B.Toast({ engine, text: 'Saved' });
          new B.Menu({ owner, ariaLabel: 'Orders', items: [{ text: 'Dismiss' }] });
        }
        if (step === 2) engine.windows.pushWindow(new B.Dialog({ title: 'Muster' }));
        if (step === 3) {
          new B.OnScreenKeyboard({ owner: new B.TextInput({ parent: owner, ariaLabel: 'Hero' }) });
          new B.RadialMenu({ owner, items: [{ text: 'Guard' }, { text: 'Watch', checked: true }] });
        }
        await nextFrames();
        const all = (widget: any): any[] => [widget, ...widget.children.flatMap(all)];
        const widgets = [engine.windows.topWindow(), engine.windows.overlay].flatMap(all);
        return Object.entries<any>(B)
          .filter(([, type]) => type?.prototype instanceof B.Widget && !widgets.some((it) => it instanceof type))
          .map(([name]) => name);
      }, step);
      shown.push(missing);
      expect(await violationsIn(page)).toEqual([]);
    }
    // The inspector is a developer's tool, which players never meet.
    expect(shown.reduce((a, b) => a.filter((name: string) => b.includes(name)))).toEqual(['Inspector']);
  });

  it('does for a click what Enter does, and tells rows, orientation and shown values', async () => {
    const { page, reader } = await openEveryControl();
    expect(await page.getAttribute('[role=slider]', 'aria-orientation')).toBe('vertical');
    expect(await page.getAttribute('[role=progressbar]', 'aria-valuetext')).toBe('40 / 80');
    expect(await page.getAttribute('[role=grid]', 'aria-rowcount')).toBe('3');
    await reader.activate('treeitem', 'North');
    expect(await page.getAttribute('[role=treeitem]', 'aria-expanded')).toBe('true');
    for (const expanded of ['true', 'false']) {
      await reader.activate('combobox', 'Banner');
      expect(await page.getAttribute('[role=combobox]', 'aria-expanded')).toBe(expanded);
    }
    await reader.activate('option', 'Army');
    await page.keyboard.press('Shift+ArrowDown');
    await expect
      .poll(() => page.evaluate(() => document.activeElement?.ariaActiveDescendantElement?.ariaPosInSet), {
        timeout: 20_000,
      })
      .toBe('2');
    for (const pressed of ['true', 'false']) {
      await reader.activate('button', 'Sword');
      expect(await page.getAttribute('[aria-label=Sword]', 'aria-pressed')).toBe(pressed);
    }
    await page.dispatchEvent('[aria-label=Orders]', 'contextmenu');
    expect(await page.getAttribute('[role=menuitem]', 'aria-label')).toBe('Dismiss');
  });

  it('has one text box for a prompt that the mouse opened', async () => {
    const page = await open();
    await page.evaluate(async () => {
      await start({ canvas }, () => new B.Button({ text: 'Ask', onClick: () => void B.prompt(engine, 'Name?') }));
      new B.ScreenReaderMirror(engine);
    });
    await page.mouse.click(10, 10);
    await page.keyboard.type('Al');
    expect(await page.getByRole('textbox').inputValue()).toBe('Al');
  });

  it.each([true, false])('has only dots for a field that is switched to a password (focused: %s)', async (focused) => {
    const page = await open();
    await page.evaluate(async (focused) => {
      await start({ canvas }, () => new B.TextInput({ ariaLabel: 'Watchword', value: 'swordfish' }));
      new B.ScreenReaderMirror(engine);
      if (focused) engine.windows.topWindow()!.children[0]!.focus();
    }, focused);
    const read = () =>
      page
        .locator('input[aria-label=Watchword]')
        .first()
        .evaluate(({ type, value }: HTMLInputElement) => [type, value]);
    await expect.poll(read).toEqual(['text', 'swordfish']);
    await page.evaluate(() => void Object.assign(engine.windows.topWindow()!.children[0]!, { password: true }));
    await expect.poll(read).toEqual(['password', '•••••••••']);
    expect((await page.content()) + (await page.locator('body').ariaSnapshot())).not.toContain('swordfish');
  });

  it('keeps the focus in step both ways, and presses a button once for Enter', async () => {
    const { page, reader } = await openMuster();
    await page.keyboard.press('Tab');
    expect(await reader.focused()).toBe('Muster');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    expect(await reader.focused()).toBe('Mounted');
    await reader.focus('button', 'Sign');
    expect(await widgetInFocus(page)).toMatchObject({ name: 'Sign' });
    await page.keyboard.press('Enter');
    expect(await takeCalls(page)).toEqual(['signed']);
  });

  it("does not take the focus from the page's own elements", async () => {
    const { page, reader } = await openMuster();
    await reader.focus('link', 'Out');
    await page.evaluate(() => {
      B.alert(engine, 'Night falls.');
      return nextFrames();
    });
    expect(await reader.focused()).toBe('Out');
  });

  it('repeats edits, the caret and compositions in the widget, whose limits hold', async () => {
    const { page, reader } = await openMuster();
    const text = async () => [(await widgetInFocus(page)).value, await reader.state('textbox', 'Name', 'value')];
    await reader.activate('button', 'Muster');
    await page.keyboard.type('Alic');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'd', 'r', 'r', 'Backspace', 'Home', 'Delete'])
      await page.keyboard.press(key);
    expect(await text()).toEqual(['ldric', 'ldric']);
    await page.keyboard.press('End');
    await expect.poll(() => page.evaluate(() => (engine.events.focused as any).selectionStart)).toBe(5);
    await reader.session.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
    await page.evaluate(() => nextFrames());
    await reader.session.send('Input.insertText', { text: '日' });
    await page.keyboard.type('1234');
    expect(await text()).toEqual(['ldric日12', 'ldric日12']);
    await page.getByRole('textbox', { name: 'Name' }).fill('😀');
    await page.getByRole('textbox', { name: 'Name' }).fill('😁');
    expect(await text()).toEqual(['😁', '😁']);
  });

  it('lies on the widgets, and lets a pointer and typing work as without it', async () => {
    const { page, reader } = await openMuster();
    const corner = (await page.locator('canvas').first().boundingBox())!;
    const box = (await page.getByRole('button').boundingBox())!;
    expect([box.x - corner.x, box.y - corner.y, box.width].map(Math.round)).toEqual([10, 10, 90]);
    await page.mouse.click(box.x + 5, box.y + 5);
    await page.keyboard.type('Bren');
    await page.evaluate(() => nextFrames());
    expect(await reader.focused()).toBe('Name');
    await page.keyboard.type('na');
    await page.keyboard.press('Tab');
    await page.keyboard.type('elm');
    await reader.activate('button', 'Sign');
    expect(await page.evaluate(() => calls)).toEqual([['signed', { name: 'Brenna', word: 'elm' }]]);
  });

  it('tells of tooltips, context menus and held popups, and lets a pane be moved', async () => {
    const page = await open('<canvas width="640" height="520"></canvas>');
    await page.evaluate(async () => {
      await start({ canvas }, () => {
        new B.Label({ text: 'Gold' }).build(() => new B.Tooltip({ text: 'Your treasury' }));
        new B.Button({ y: 40, text: 'Keep' }).build(() => new B.ContextMenu({ items: [{ text: 'Rally' }] }));
        const content = () => new B.Label({ text: 'Attack 4' });
        new B.Button({ y: 80, text: 'Pikeman' }).build(() => new B.HoldPopup({ content }));
        new B.Pane({ x: 200, y: 0, width: 280, height: 100, title: 'Bag' });
      });
      new B.ScreenReaderMirror(engine);
    });
    const button = (name: string) => page.getByRole('button', { name });
    const spoken = () => page.locator('[aria-live=polite]').textContent();
    expect(await page.getByText('Gold').getAttribute('aria-description')).toBe('Your treasury');
    expect(await button('Keep').getAttribute('aria-haspopup')).toBe('menu');
    await button('Pikeman').dispatchEvent('contextmenu');
    await expect.poll(spoken).toContain('Attack 4');
    await button('Move Bag').dispatchEvent('click');
    await page.keyboard.press('ArrowRight');
    // From 200 by a step of 16, of the 360 that there is room for.
    await expect.poll(spoken).toContain('60% across, 0% down');
  });
});
