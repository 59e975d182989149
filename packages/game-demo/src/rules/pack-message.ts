import type { GameMessage } from './history';
import type { Pack } from './packs';
import { capitalise } from './text';

/** The line that a pack says to everybody, if any. */
export function messageOf(pack: Pack): GameMessage | null {
  switch (pack.type) {
    case 'Chat':
      return { kind: 'chat', from: pack.player, text: pack.text };
    case 'Announcement':
      return { kind: 'announcement', from: null, text: pack.reason ? `${pack.text} ${pack.reason}` : pack.text };
    case 'CheatUsed':
      return { kind: 'announcement', from: null, text: `${capitalise(pack.player)} uses the cheat ${pack.cheat}.` };
    default:
      return null;
  }
}
