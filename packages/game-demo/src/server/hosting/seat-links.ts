import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { TOKEN_PATTERN } from '../../net/socket-protocol';
import { COLOURS, type Colour } from '../../rules/game-state';
import { onDisk } from '../files/disk';
import { InputError } from '../input-error';
import type { LinkSet } from '../saved-game';

/** What one link opens: a seat, or every human seat at one screen. */
export type Place = Colour | 'hotseat';

const SECRET_HEADER = 'banneret-secret 1 ';

export function randomId(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

export function newSecret(): string {
  return randomId(32);
}

/** The secret in this file, which is made on first use, for its owner's eyes alone. */
export function keptSecret(file: string): string {
  onDisk(file, 'written', () => {
    if (existsSync(file)) return;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, `${SECRET_HEADER}${newSecret()}\n`, { flag: 'wx', mode: 0o600 });
  });
  const text = onDisk(file, 'read', () => readFileSync(file, 'utf8')).trim();
  if (!new RegExp(`^${SECRET_HEADER}[\\da-f]{64}$`).test(text))
    throw new InputError(`${file} is damaged, or is from a newer version; delete it to have another made.`);
  return text.slice(SECRET_HEADER.length);
}

/**
 * The tokens of one server. Each is derived from the machine's secret and the set's id. A save holds the id alone, so
 * it brings the same links back on this machine and is worth nothing to anybody else.
 */
export class SeatLinks {
  readonly set: LinkSet;
  readonly #secret: string;

  constructor(secret: string, set: LinkSet) {
    this.#secret = secret;
    this.set = set;
  }

  /** The tokens that this machine gives for another set. */
  forSet(set: LinkSet): SeatLinks {
    return new SeatLinks(this.#secret, set);
  }

  tokenOf(place: Place): string {
    return createHmac('sha256', this.#secret).update(`${this.set.id}/${place}`).digest('base64url').slice(0, 32);
  }

  placeOf(token: string): Place | undefined {
    if (!TOKEN_PATTERN.test(token)) return undefined;
    const places: readonly Place[] = this.set.hotseat ? ['hotseat'] : COLOURS;
    return places.find((place) => timingSafeEqual(Buffer.from(token), Buffer.from(this.tokenOf(place))));
  }
}
