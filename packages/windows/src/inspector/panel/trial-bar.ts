import type { Rect, Size } from '@banneret/dispatch';
import type { FaceOwner } from '../face';
import { TRIAL_SIZES, tryLanguage, USUAL_LANGUAGES } from '../model/trials';
import { element, setChoices } from './elements';

const BESIDE = 'Beside the panel';
const GAP = 12;

/** Tries the game on a display of another size, and in another language. */
export class TrialBar {
  readonly element: HTMLElement;
  readonly #owner: FaceOwner;
  readonly #target: HTMLElement;
  readonly #room: () => Rect;
  readonly #sizes = element('select', { 'aria-label': 'Screen size' });
  readonly #languages = element('select', { 'aria-label': 'Language' });
  /** An animation sizes the game's element, which leaves its own style as the page has set it. */
  #sizing: { readonly animation: Animation; readonly own: Size } | undefined;
  #endLanguage: (() => void) | undefined;

  /** `room` gives the part of the viewport that the panel leaves free. */
  constructor(owner: FaceOwner, target: HTMLElement, room: () => Rect) {
    this.#owner = owner;
    this.#target = target;
    this.#room = room;
    const sizes = Object.entries(TRIAL_SIZES).map(
      ([name, { width, height }]) => [name, `${width} × ${height}  ${name}`] as const,
    );
    setChoices(this.#sizes, [['', 'Own size'], [BESIDE, BESIDE], ...sizes], '');
    this.#sizes.addEventListener('input', () => this.fit());
    this.#languages.addEventListener('input', () => this.#speak(this.#languages.value));
    this.element = element('div', { class: 'line trials' }, this.#sizes, this.#languages);
  }

  show(): void {
    const names = Object.keys(this.#owner.languages ?? USUAL_LANGUAGES);
    setChoices(
      this.#languages,
      [['', 'Own language'], ...names.map((name) => [name, name] as const)],
      this.#languages.value,
    );
  }

  /** Gives the game the chosen size, scaled down if need be to lie in the free room. */
  fit(): void {
    const target = this.#target;
    const { value } = this.#sizes;
    if (!value) return this.#endSize();
    const style = getComputedStyle(target);
    const own = this.#sizing?.own ?? { width: Number.parseFloat(style.width), height: Number.parseFloat(style.height) };
    const { width, height } = TRIAL_SIZES[value] ?? own;
    const frame = {
      ...frameOf({ width, height }),
      transformOrigin: '0 0',
      boxShadow: '0 0 0 1px #454d60, 0 0 0 400vmax #0b0d12',
    };
    this.#hold(own, { ...frame, transform: 'none' });
    const [at, room] = [target.getBoundingClientRect(), this.#room()];
    const zoom = Math.min(1, (room.width - 2 * GAP) / at.width, (room.height - 2 * GAP) / at.height);
    const x = Math.round(room.x + (room.width - at.width * zoom) / 2 - at.x);
    const y = Math.round(room.y + (room.height - at.height * zoom) / 2 - at.y);
    this.#hold(own, { ...frame, transform: `translate(${x}px, ${y}px) scale(${Math.max(zoom, 0.05)})` });
  }

  dispose(): void {
    this.#endSize();
    this.#speak('');
  }

  #hold(own: Size, frame: Keyframe): Animation {
    this.#sizing?.animation.cancel();
    const animation = this.#target.animate([frame, frame], { fill: 'forwards' });
    this.#sizing = { animation, own };
    return animation;
  }

  /** A canvas that CSS gives no size would keep that of its pixels, so it is held at its own until the host has followed. */
  #endSize(): void {
    const { engine } = this.#owner;
    if (!this.#sizing) return;
    const animation = this.#hold(this.#sizing.own, frameOf(this.#sizing.own));
    const release = (): void => {
      animation.cancel();
      if (this.#sizing?.animation === animation) this.#sizing = undefined;
      unobserve();
    };
    const unobserve = engine.observe({ onFrame: release, onDispose: release });
  }

  #speak(name: string): void {
    const { engine, languages = USUAL_LANGUAGES, onLanguage } = this.#owner;
    const tokens = languages[name];
    const end = this.#endLanguage;
    this.#endLanguage = undefined;
    end?.();
    if (tokens) this.#endLanguage = engine.stage.attempt(() => tryLanguage(engine, tokens));
    if (tokens || end) engine.stage.attempt(() => onLanguage?.(tokens && name));
  }
}

function frameOf({ width, height }: Size): Keyframe {
  const limits = { minWidth: 0, minHeight: 0, maxWidth: 'none', maxHeight: 'none', flexShrink: 0, flexGrow: 0 };
  return { width: `${width}px`, height: `${height}px`, ...limits };
}
