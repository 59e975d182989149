export type MouseButton = 'left' | 'middle' | 'right';

/** What each browser's driver provides, for the one page that it shows. Lengths are CSS pixels of the viewport. */
export interface Driver {
  /** The browser's own version number. */
  readonly version: string;
  /** Loads a new document, and waits until its scripts have run. */
  goto(url: string): Promise<void>;
  /** Runs an expression in the page that gives a string, or a promise of one. */
  run(expression: string): Promise<string>;
  move(x: number, y: number): Promise<void>;
  button(action: 'down' | 'up', button: MouseButton): Promise<void>;
  doubleClick(x: number, y: number): Promise<void>;
  /** Turns the wheel where the pointer is. */
  wheel(dx: number, dy: number): Promise<void>;
  /** `key` is a character, or a name as in `KeyboardEvent.key`. */
  key(action: 'down' | 'up', key: string): Promise<void>;
  /** Sends a command of the DevTools protocol, which only Chromium has. It is the one way to a real input method. */
  devTools?(method: string, parameters?: object): Promise<any>;
  resize(width: number, height: number): Promise<void>;
  /** A PNG of the viewport. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface LaunchOptions {
  /** The `devicePixelRatio` of every page. */
  pixelRatio: number;
}
