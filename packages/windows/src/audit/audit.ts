import type { OptionTable, Stage, Widget } from '@banneret/widgets';
import { nodeOf, type Scene } from '@banneret/widgets/internal';
import { checkOptions } from '@banneret/widgets/kit';
import type { Engine } from '../engine/engine';
import { isBackdrop, reachesOf, whyClipped, whyOffScreen } from './bounds';
import { Covers, SCRATCH_SIDE } from './covers';
import { whyCut } from './cut-text';
import {
  type AuditOptions,
  FINDING_KINDS,
  type Finding,
  type FindingKind,
  type IsAllowed,
  readAllowances,
} from './findings';
import { PadReach } from './pad-reach';
import { findAround, type Seen, subjectOf, survey, titleOf } from './survey';
import { TextProbe } from './text-probe';

const OPTIONS: OptionTable = { allow: { kind: 'list' } };
/** What is wrong with where a control is, is wrong with its content too, and is said once. */
const SHARED_WITH_CONTENT: readonly FindingKind[] = ['off-screen', 'covered', 'cut-text'];

/** What a player would stumble on in the top window and the overlay of an engine on any host, in paint order. */
export function auditEngine(engine: Engine, options: AuditOptions = {}): Finding[] {
  const isAllowed = readAllowances('audit', checkOptions<AuditOptions>('audit', OPTIONS, options).allow);
  const { windows, stage, host } = engine;
  const { scene } = nodeOf(windows.overlay);
  if (!scene) return [];
  stage.settle();
  const scratch = host.createSurface(SCRATCH_SIDE, SCRATCH_SIDE, true);
  const tops = [windows.topWindow() ?? [], windows.overlay.children].flat();
  return tops.flatMap((top) => auditTree(top, stage, scene, scratch, isAllowed));
}

function auditTree(
  top: Widget,
  stage: Stage,
  scene: Scene,
  scratch: CanvasRenderingContext2D,
  isAllowed: IsAllowed,
): Finding[] {
  const all = survey(top, new TextProbe(scratch, scene));
  const covers = new Covers(all, scratch, scene);
  const pad = new PadReach(top, stage.events, (widget) => isAllowed('unreachable', widget));
  stage.settle();
  const found = new Map<Widget, Finding[]>();
  const has = (widget: Widget, kind: FindingKind): boolean =>
    found.get(widget)?.some((one) => one.kind === kind) === true;

  for (const [index, seen] of all.entries()) {
    const widget = subjectOf(seen);
    // The camera decides where a widget in the world is, and what lies over it.
    const inWorld = nodeOf(seen.widget).worldAround() !== undefined;
    const reaches = inWorld ? [] : reachesOf(seen);
    const causes: Record<FindingKind, () => string | undefined> = {
      'off-screen': () => whyOffScreen(seen, reaches, stage),
      covered: () => {
        if (inWorld || (seen.isControl && isBackdrop(seen.widget, stage))) return undefined;
        const cover = covers.over(index, (other) => !isAllowed('covered', widget, other));
        return cover && `lies under ${titleOf(cover)}`;
      },
      'cut-text': () => whyCut(seen) ?? whyClipped(reaches),
      unreachable: () => (inWorld ? undefined : pad.whyUnreachable(seen)),
      unnamed: () => whyUnnamed(seen),
    };
    for (const kind of FINDING_KINDS) {
      const isSaid = (around: Seen): boolean => around.isControl && has(around.widget, kind);
      if (has(widget, kind) || (SHARED_WITH_CONTENT.includes(kind) && findAround(seen, isSaid))) continue;
      const cause = causes[kind]();
      if (cause && !isAllowed(kind, widget))
        found.set(widget, [...(found.get(widget) ?? []), { kind, widget, message: `${titleOf(seen)} ${cause}.` }]);
    }
  }
  return [...found.values()].flat();
}

/** A list or a group needs no name, since a screen reader says those of its items. */
function whyUnnamed({ widget, isControl, description }: Seen): string | undefined {
  if (!isControl || description?.name.trim() || widget.width * widget.height === 0) return undefined;
  return `has no name for a screen reader; ${description ? 'give it an ariaLabel' : 'override describe()'}`;
}
