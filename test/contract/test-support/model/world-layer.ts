import type { Unit } from './spec';
import { ModelWidget } from './widget';

/** Has a child for each unit that is seen, standing on its point, and the nearest last. */
export class ModelWorldLayer extends ModelWidget {
  private readonly units = new Map<ModelWidget, Unit>();

  override followWorld() {
    const seen = this.spec.units!.filter((unit) => unit.seenAt);
    const widgetOf = (unit: Unit) => this.children.find((child) => this.units.get(child) === unit);
    for (const unit of seen.filter((it) => !widgetOf(it))) {
      const [own, ...parts] = unit.specs;
      const widget = new ModelWidget(this.engine, own!, this);
      for (const part of parts) new ModelWidget(this.engine, part, widget);
      this.units.set(widget, unit);
    }
    for (const child of this.children) if (!seen.includes(this.units.get(child)!)) child.dispose();
    this.children = seen.toSorted((a, b) => b.seenAt!.depth - a.seenAt!.depth).map((unit) => widgetOf(unit)!);
    for (const child of this.children) {
      const { transform, width, height } = child;
      const { x, y, scale } = this.units.get(child)!.seenAt!;
      const offset = { offsetX: x - width / 2, offsetY: y - height };
      Object.assign(transform, { ...offset, originX: 0.5, originY: 1, scaleX: scale, scaleY: scale });
    }
    this.engine.restacked.add(this);
  }
}
