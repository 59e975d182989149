import { animate, Button, Easings, glide, Label, Row, Transitions, transformOf } from 'banneret';
import { buildOrders, sampleDialog, type Workload } from './workloads';

export const motionWorkloads: Record<string, Workload> = {
  fadingDialog: {
    title: 'A dialog that fades in and out over 600 buttons',
    start: (engine) => {
      buildOrders();
      return (frame) => {
        if (frame % 20 === 0) engine.windows.pushWindow(sampleDialog(Transitions.fade));
        if (frame % 20 === 11) engine.windows.popWindows(1);
      };
    },
  },
  hand: {
    title: 'A hand of ten cards, dealt and hovered',
    start: (engine) => {
      class Card extends Button {
        override hover(on: boolean): unknown {
          transformOf(this).zIndex = on ? 1 : 0;
          animate(this, { scale: on ? 1.3 : 1, offsetY: on ? -40 : 0 }, { easing: Easings.backOut });
          return super.hover(on);
        }
      }
      const hand = new Row({ anchor: { centerX: 0, bottom: 40 }, gap: 4 });
      glide(hand);
      return (frame) => {
        if (frame % 6 === 0) {
          if (hand.children.length === 10) hand.children[0]?.dispose();
          const card = new Card({ parent: hand, width: 140, height: 200, text: `Strike ${frame}` });
          animate(
            card,
            { offsetX: [700, 0], rotation: [1, (frame % 7) / 20 - 0.15], opacity: [0, 1] },
            { duration: 300 },
          );
        }
        engine.input.push({ type: 'pointermove', x: 960 + 600 * Math.sin(frame / 25), y: 940 });
      };
    },
  },
  damageNumbers: {
    title: '100 floating damage numbers',
    start: (_, window) => (frame) => {
      for (const at of [2 * frame, 2 * frame + 1]) {
        if (window.children.length === 100) window.children[0]?.dispose();
        const place = { x: (at * 397) % 1800, y: 100 + ((at * 211) % 900) };
        const number = new Label({
          parent: window,
          ...place,
          text: String(at % 90),
          fontSize: 28,
          bold: true,
          outline: true,
        });
        animate(number, { offsetY: -80, opacity: [1, 1, 0], scale: [1.4, 1] }, { duration: 830 });
      }
    },
  },
};
