// 50 buttons whose colour, shadow and scale are always in transition: each gets a new look before it has reached the last.
import { Button, type WindowBase } from 'banneret';
import { dot, GROUND, ink, type Mark, nameOf, type Player, type Scene, times } from '../scene';
import { addElement, inBanneret, inHtml } from '../stages';

const COUNT = 50;
const BUTTON = { width: 180, height: 44, radius: 10 };
const DURATION = 3000;
const FRAMES_A_LOOK = 10;
/** There are three, because CSS shortens a transition that goes back the way it came. */
const LOOKS = [
  { background: '#2850c0', boxShadow: '0 2px 6px #000000', scale: 0.9 },
  { background: '#b03030', boxShadow: '0 0 14px #ff6040', scale: 1.15 },
  { background: '#187840', boxShadow: '0 4px 10px #40e080', scale: 1 },
] as const;

const placeOf = (at: number): { x: number; y: number } => ({ x: 50 + (at % 5) * 250, y: 20 + Math.floor(at / 5) * 70 });
const lookAt = (at: number, frame: number): number => (at + Math.ceil(frame / FRAMES_A_LOOK)) % LOOKS.length;

/** The looks change in frames 1, 11, 21 and so on, since every round begins with one of those. */
function restyling(setLook: (at: number, look: number) => void): Player {
  const restyle = (frame: number): void => void times(COUNT, (at) => setLook(at, lookAt(at, frame)));
  restyle(0);
  return { step: (frame) => void (frame % FRAMES_A_LOOK === 1 && restyle(frame)) };
}

const transition = { duration: DURATION, easing: (share: number): number => share };
const styles = Object.fromEntries(LOOKS.map((look, at) => [`look${at}`, { ...look, transition }]));

function banneret(parent: WindowBase): Player {
  const buttons = times(COUNT, (at) => new Button({ ...BUTTON, ...placeOf(at), parent, text: nameOf(at) }));
  return restyling((at, look) => Object.assign(buttons[at] ?? {}, { style: `look${look}` }));
}

const css = (willChange: string): string => `
  .button { position: absolute; width: ${BUTTON.width}px; height: ${BUTTON.height}px; border-radius: ${BUTTON.radius}px; contain: strict;
    text-align: center; line-height: ${BUTTON.height}px; ${willChange};
    transition: ${DURATION}ms linear; transition-property: background-color, box-shadow, transform }
  ${LOOKS.map((look, at) => `.look${at} { background: ${look.background}; box-shadow: ${look.boxShadow}; transform: scale(${look.scale}) }`).join('')}`;

function html(root: HTMLElement): Player {
  const buttons = times(COUNT, (at) => {
    const button = addElement(root, 'button', nameOf(at));
    button.style.cssText = `left: ${placeOf(at).x}px; top: ${placeOf(at).y}px`;
    return button;
  });
  return restyling((at, look) => Object.assign(buttons[at] ?? {}, { className: `button look${look}` }));
}

function marks(frame: number): Mark[] {
  return times(COUNT, (at) => {
    const { background, scale } = LOOKS[lookAt(at, frame)] ?? LOOKS[0];
    const { x, y } = placeOf(at);
    const [left, middle] = [x + ((1 - scale) * BUTTON.width) / 2, y + BUTTON.height / 2];
    return [
      dot(`the edge of button ${at}`, left + 3, middle, background),
      dot(`the page beside button ${at}`, left - 18, middle, GROUND),
      ink(`the label of button ${at}`, { ...BUTTON, x: x + 45, y, width: 90 }),
    ];
  }).flat();
}

export function transitions(): Scene {
  return { contenders: { ...inHtml(css, html), ...inBanneret(banneret, { styles }) }, marks, eases: true };
}
