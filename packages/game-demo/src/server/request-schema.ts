import * as z from 'zod';
import { ARMY_SLOTS } from '../rules/army';
import { ARTIFACT_SLOTS } from '../rules/content';
import { COLOURS } from '../rules/game-state';
import { BOOKMARKS } from '../rules/history';
import { type GameRequest, MAX_PATH_LENGTH, type Refusal, refuse } from '../rules/requests';
import { plainText } from '../rules/text';

const id = z.string().max(64);
const whole = z.int().min(0);
const position = z.strictObject({ x: whole, y: whole, z: whole });
const armyPlace = z.strictObject({ holder: id, slot: whole.max(ARMY_SLOTS - 1) });
const artifactPlace = z.strictObject({ hero: id, slot: z.union([z.enum(ARTIFACT_SLOTS), whole]) });
// The length is judged first, so that a huge array is refused without being walked.
const path = z
  .custom((value) => Array.isArray(value) && value.length <= MAX_PATH_LENGTH, `expected up to ${MAX_PATH_LENGTH} steps`)
  .pipe(z.array(position));

const request: z.ZodType<GameRequest> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('EndTurn'), day: whole }),
  z.strictObject({ type: z.literal('MoveHero'), hero: id, path }),
  z.strictObject({ type: z.literal('Build'), town: id, building: id }),
  z.strictObject({ type: z.literal('Recruit'), town: id, creature: id, count: whole.min(1), hero: id.optional() }),
  z.strictObject({ type: z.literal('HireHero'), town: id, hero: id }),
  z.strictObject({ type: z.literal('MoveStack'), from: armyPlace, to: armyPlace, count: whole.min(1).optional() }),
  z.strictObject({ type: z.literal('MoveArtifact'), from: artifactPlace, to: artifactPlace }),
  z.strictObject({ type: z.literal('CastSpell'), hero: id, spell: id, target: position.optional() }),
  z.strictObject({ type: z.literal('SetRetreat'), hero: id, below: whole.max(100) }),
  z.strictObject({ type: z.literal('Answer'), query: whole, choice: whole }),
  z.strictObject({ type: z.literal('Say'), text: z.string(), target: id.optional() }),
  z.strictObject({ type: z.literal('Read'), bookmark: z.enum(BOOKMARKS), id: whole }),
  z.strictObject({ type: z.literal('Sit'), seated: z.boolean() }),
]);

const envelope = z.strictObject({
  type: z.literal('request'),
  id: whole,
  player: z.enum(COLOURS),
  request: z.unknown(),
});

export function parseRequest(value: unknown): GameRequest | Refusal {
  const result = request.safeParse(value);
  return result.success ? result.data : malformed(result.error);
}

/** Checks all of a client's message but the request inside it. */
export function parseEnvelope(value: unknown): z.infer<typeof envelope> | Refusal {
  const result = envelope.safeParse(value);
  return result.success ? result.data : malformed(result.error);
}

/** The id to reply to, if the message has one, however malformed the rest is. */
export function idOf(message: unknown): number | null {
  if (typeof message !== 'object' || message === null || !('id' in message)) return null;
  return Number.isSafeInteger(message.id) ? Number(message.id) : null;
}

function malformed({ issues: [issue] }: z.ZodError): Refusal {
  const detail = `${issue?.path.join('.') || 'its top level'}: ${issue?.message}`;
  return refuse('MALFORMED', `The request is malformed at ${plainText(detail.slice(0, 160))}.`);
}
