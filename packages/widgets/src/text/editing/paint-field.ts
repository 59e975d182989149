import type { Brush } from '../../drawing/brush';
import type { FieldView } from './field-view';

/** How much of a selection shows for the line end that it holds. */
const LINE_END_WIDTH = 4;

/** A stretch of the text that is drawn with a background or a line under it. */
export interface Mark {
  readonly from: number;
  readonly to: number;
  readonly color: string;
  readonly underline: boolean;
}

/** Draws the rows that are in view. */
export function paintRows(brush: Brush, view: FieldView, color: string, mark: Mark | undefined): void {
  const { font, lineHeight } = view.metrics;
  const baseline = brush.measurer.centeredBaseline(font, lineHeight);
  const rows = view.visibleRows();
  if (mark) {
    const [top, height] = mark.underline ? [lineHeight - 2, 1] : [0, lineHeight];
    for (const { x, y, start, end, shape, wrapped, rightToLeft } of rows) {
      const spans = shape.spans(mark.from - start, mark.to - start);
      if (!wrapped && mark.from <= end && end < mark.to)
        spans.push(rightToLeft ? [-LINE_END_WIDTH, 0] : [shape.width, shape.width + LINE_END_WIDTH]);
      for (const [left, right] of spans) brush.box(x + left, y + top, right - left, height, 0, mark.color);
    }
  }
  for (const { x, y, shape } of rows)
    for (const run of shape.runs) brush.text(run.shown, x + run.x, y + baseline, font, color);
}
