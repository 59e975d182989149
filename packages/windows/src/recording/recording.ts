import { BanneretError, type RawInput } from '@banneret/dispatch';
import { checkRawInput, quote } from '@banneret/dispatch/internal';
import type { Engine } from '../engine/engine';
import { RecentPresses } from '../guards/double-click-guard';
import { PasswordFilter } from './password-filter';

const FORMAT = 'banneret-input';
const VERSION = 2;
/** Over four hours at 60 frames a second. */
const MAX_FRAMES = 1_000_000;
const MAX_TEXT_LENGTH = 256 * 1024 * 1024;

/** One frame of a {@link Recording}. */
export interface RecordedFrame {
  /** How long it was. */
  readonly ms: number;
  /** The input that it dispatched, if any. */
  readonly input?: readonly RawInput[];
}

/** Input, frame by frame, as plain JSON. */
export interface Recording {
  /** Marks it as a recording. */
  readonly format: 'banneret-input';
  /** The version of this format. Version 1 holds a stick only as the four directions, and still replays. */
  readonly version: 1 | 2;
  /** The host's width when it began. */
  readonly width: number;
  /** The host's height when it began. */
  readonly height: number;
  /** At most 1,000,000. */
  readonly frames: readonly RecordedFrame[];
  /** Set if the recording passed that limit, so that its end is missing. */
  readonly truncated?: true;
}

/** A recording that is under way. */
export interface Recorder {
  /** Ends it, and returns what was recorded. */
  stop(): Recording;
}

/**
 * Records an engine's input. Each character of a password is stored as a dot. Past 1,000,000 frames it stops, keeps what it has,
 * and reports `LIMIT_EXCEEDED` as a handler's error is reported.
 */
export function recordInput(engine: Engine): Recorder {
  const { width, height } = engine.host;
  const frames: RecordedFrame[] = [];
  let input: RawInput[] = [];
  let truncated = false;
  const filter = new PasswordFilter(engine, (event) => input.push(event));
  const endFrame = (ms: number): void => {
    truncated = frames.length === MAX_FRAMES;
    if (!truncated) frames.push(input.length > 0 ? { ms, input } : { ms });
    input = [];
  };
  // A press that the guard has dropped is left out, so that a replay can let every press pass.
  let before = 0;
  const { onDrop } = engine.stage.service(RecentPresses);
  const leaveOut = (): void => void input.splice(Math.max(before, input.length - 1));
  onDrop.add(leaveOut);
  const unobserve = engine.observe({
    onInput: (event) => {
      before = input.length;
      filter.input(event);
    },
    onFeedback: (kind, widget) => filter.feedback(kind, widget),
    onFrame: (ms) => {
      filter.endFrame();
      endFrame(ms);
      if (!truncated) return;
      stopObserving();
      throw new BanneretError(
        'LIMIT_EXCEEDED',
        `The recording has stopped at its limit of ${MAX_FRAMES} frames; take it with stop(), and start another.`,
      );
    },
  });
  const stopObserving = (): void => {
    onDrop.delete(leaveOut);
    unobserve();
  };
  return {
    stop: (): Recording => {
      stopObserving();
      if (input.length > 0) endFrame(0);
      return { format: FORMAT, version: VERSION, width, height, frames, ...(truncated && { truncated }) };
    },
  };
}

/**
 * Runs a recording, or its JSON text, through an engine, as fast as it goes. A bad one is refused before any of it runs.
 *
 * Its text may have up to 256 MiB. A replay submits another password of the same length, and has none of the presses that a guard
 * dropped.
 */
export function replayInput(engine: Engine, recording: Recording | string): void {
  for (const { ms, input = [] } of checkRecording(recording).frames) {
    for (const event of input) engine.input.push(event);
    engine.stage.service(RecentPresses).trust(() => engine.frame(ms));
  }
}

function refuse(reason: string): never {
  throw new BanneretError('BAD_RECORDING', `The recording cannot be replayed: ${reason}.`);
}

function parse(text: string): unknown {
  if (text.length > MAX_TEXT_LENGTH) refuse('it is longer than 256 MiB; split it');
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return refuse('it is not JSON; give the text of what stop() returned');
  }
}

/** Version 2 has added the tilts of sticks and triggers, and changed nothing else. */
function migrate(recording: Recording | null): Recording | null {
  return recording?.version === 1 ? { ...recording, version: 2 } : recording;
}

function checkRecording(given: Recording | string): Recording {
  const recording = migrate((typeof given === 'string' ? parse(given) : given) as Recording | null);
  if (recording?.format !== FORMAT) refuse(`its format is not "${FORMAT}"; give what recordInput made`);
  if (recording.version !== VERSION)
    refuse(`its version is ${quote(recording.version)}, and this release reads up to ${VERSION}; upgrade banneret`);
  if (!Array.isArray(recording.frames) || recording.frames.length > MAX_FRAMES)
    refuse(`frames must be a list of at most ${MAX_FRAMES}`);
  for (const [at, frame] of (recording.frames as (RecordedFrame | null)[]).entries()) {
    if (!frame || !Number.isFinite(frame.ms) || frame.ms < 0) refuse(`frame ${at} needs an ms of at least 0`);
    if (frame.input !== undefined && !Array.isArray(frame.input)) refuse(`the input of frame ${at} is not a list`);
    try {
      frame.input?.forEach(checkRawInput);
    } catch (error) {
      refuse(`in frame ${at}, ${(error as Error).message.replace(/^An/, 'an').replace(/\. \[\w+\]$/, '')}`);
    }
  }
  return recording;
}
