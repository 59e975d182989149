import type { SeatInfo } from '../net/protocol';
import type { Colour } from '../rules/game-state';
import { copyJson } from '../rules/json';
import type { Seat } from './saved-game';

/** `unclaimed`: nobody has taken the seat since the server started. `dropped`: somebody had, and has gone. */
export type Presence = 'unclaimed' | 'present' | 'dropped' | 'standIn';

/** A seat stays human while the AI stands in for it, but not once it is kicked. */
export function isHumanSeat({ kind, kicked }: Seat): boolean {
  return kind === 'human' && !kicked;
}

/** Who sits where. It is not part of `GameState`: the rules never know whether a player is human. */
export class Seats {
  readonly #seats: Seat[];
  readonly #presence = new Map<Colour, Presence>();
  /** Those who wait for their go at a shared screen. */
  readonly #standing = new Set<Colour>();

  constructor(seats: readonly Seat[]) {
    this.#seats = copyJson([...seats]);
  }

  /** The first human seat, or the first seat if there is none. */
  get host(): Colour {
    return (this.#seats.find(({ colour }) => this.isHuman(colour)) ?? this.#seats[0])?.colour ?? 'red';
  }

  get colours(): Colour[] {
    return this.#seats.map(({ colour }) => colour);
  }

  get humans(): Colour[] {
    return this.colours.filter((player) => this.isHuman(player));
  }

  /** Whether no human is connected. */
  get empty(): boolean {
    return !this.humans.some((player) => this.presence(player) === 'present');
  }

  isHuman(player: Colour): boolean {
    const seat = this.#find(player);
    return seat !== undefined && isHumanSeat(seat);
  }

  isPlayedByAi(player: Colour): boolean {
    return !this.isHuman(player) || this.presence(player) === 'standIn';
  }

  /** Whether a human has stayed away past the grace time, or been kicked. */
  hasLeft(player: Colour): boolean {
    return this.presence(player) === 'standIn' || this.isKicked(player);
  }

  isKicked(player: Colour): boolean {
    return this.#find(player)?.kicked === true;
  }

  shareConnection(a: Colour, b: Colour): boolean {
    const labelOf = (player: Colour): string | undefined =>
      this.#find(this.isHuman(player) ? player : this.host)?.connection;
    return labelOf(a) === labelOf(b);
  }

  presence(player: Colour): Presence {
    return this.#presence.get(player) ?? 'unclaimed';
  }

  setPresence(player: Colour, presence: Presence): void {
    this.#presence.set(player, presence);
    this.#standing.delete(player);
  }

  isSeated(player: Colour): boolean {
    return !this.#standing.has(player);
  }

  /** Only a player who shares a screen can leave it, since that stops their clock. */
  setSeated(player: Colour, seated: boolean): void {
    const shared = this.humans.some((other) => other !== player && this.shareConnection(player, other));
    if (seated || !shared) this.#standing.delete(player);
    else this.#standing.add(player);
  }

  /** Notes that these seats, and no others, are now played at one screen. */
  seatTogether(players: readonly Colour[]): void {
    const label = [...players].sort().join('+');
    for (const seat of this.#seats) {
      if (players.includes(seat.colour)) seat.connection = label;
      else if (seat.connection === label) seat.connection = seat.colour;
    }
  }

  kick(player: Colour): void {
    const seat = this.#find(player);
    if (seat) seat.kicked = true;
  }

  describe(): SeatInfo[] {
    const { host } = this;
    return this.#seats.map((seat) => ({
      colour: seat.colour,
      kind: seat.kind,
      host: seat.colour === host,
      status: this.#status(seat),
    }));
  }

  save(): Seat[] {
    return this.#seats;
  }

  #status({ colour, kind, kicked }: Seat): SeatInfo['status'] {
    if (kicked) return 'kicked';
    const presence = kind === 'ai' ? 'present' : this.presence(colour);
    return presence === 'present' || presence === 'standIn' ? presence : 'away';
  }

  #find(player: Colour): Seat | undefined {
    return this.#seats.find(({ colour }) => colour === player);
  }
}
