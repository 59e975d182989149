// A table of 100,000 rows, scrolled at the speed of a fling.
import { Table, type TableColumn, Widget, type WindowBase } from 'banneret';
import { dot, ink, type Mark, nameOf, type Player, type Scene, times } from '../scene';
import { addElement, inBanneret, inHtml } from '../stages';

const BOX = { x: 40, y: 20, width: 1200, height: 680 };
const [HEADER_HEIGHT, ROW_HEIGHT, COLUMN_WIDTH] = [32, 28, 230];
const ROWS = 100_000;
const BANNERS = ['#c04040', '#4080d0', '#40a060', '#c0a040', '#9060c0', '#40b0b0', '#d07030'];
const TEXTS: Record<string, (row: number) => string> = {
  Name: (row) => nameOf(row),
  Town: (row) => nameOf(row * 31 + 5),
  Level: (row) => `Level ${1 + (row % 60)}`,
  Gold: (row) => `${(row * 7919) % 100_000} gold`,
};

const bannerOf = (row: number): string => BANNERS[row % BANNERS.length] ?? '';
/** 2,700 pixels a second. */
const scrollAt = (frame: number): number => 45 * (frame + 1);

function banneret(parent: WindowBase): Player {
  const banner: TableColumn<number> = {
    text: 'Banner',
    width: COLUMN_WIDTH,
    cell: () => '',
    createCell: () => new Widget({ width: 60, height: 16 }),
    bindCell(widget, row) {
      widget.background = bannerOf(row);
    },
  };
  const columns = [...Object.entries(TEXTS).map(([text, cell]) => ({ text, cell, width: COLUMN_WIDTH })), banner];
  const table = new Table({ ...BOX, parent, columns, rows: times(ROWS, (row) => row), rowHeight: ROW_HEIGHT });
  return {
    step(frame) {
      table.scrollY = scrollAt(frame);
    },
  };
}

const css = (willChange: string): string => `
  .table { position: absolute; left: ${BOX.x}px; top: ${BOX.y}px; width: ${BOX.width}px; height: ${BOX.height}px; contain: strict; background: #131822 }
  .header { display: flex; height: ${HEADER_HEIGHT}px; line-height: ${HEADER_HEIGHT}px; font-weight: bold; background: #2a3242 }
  .view { height: ${BOX.height - HEADER_HEIGHT}px; contain: strict }
  .rows, .thumb { ${willChange} }
  .row { position: absolute; display: flex; align-items: center; width: 100%; height: ${ROW_HEIGHT}px; contain: strict }
  .cell { width: ${COLUMN_WIDTH}px; height: 100%; padding: 0 8px; contain: strict; text-overflow: ellipsis }
  .row .cell { line-height: ${ROW_HEIGHT}px }
  .banner { width: 60px; height: 16px; margin-left: 8px }
  .thumb { position: absolute; right: 3px; width: 6px; height: 24px; border-radius: 3px; background: #7d8aa3 }`;

/** Only the rows in view have elements. One transform scrolls them, and a row is written only as it comes into view. */
function html(root: HTMLElement): Player {
  const table = addElement(root, 'table');
  const header = addElement(table, 'header');
  for (const title of [...Object.keys(TEXTS), 'Banner']) addElement(header, 'cell', title);
  const view = addElement(table, 'view');
  const [rows, thumb] = [addElement(view, 'rows'), addElement(view, 'thumb')];
  const pool = times(Math.ceil(BOX.height / ROW_HEIGHT), () => {
    const element = addElement(rows, 'row');
    const cells = Object.values(TEXTS).map((read) => ({
      read,
      node: addElement(element, 'cell').appendChild(new Text()),
    }));
    return { element, cells, banner: addElement(element, 'banner'), row: -1 };
  });
  return {
    step(frame) {
      const top = scrollAt(frame);
      const first = Math.floor(top / ROW_HEIGHT);
      rows.style.transform = `translateY(${-top}px)`;
      thumb.style.transform = `translateY(${(top / ROWS / ROW_HEIGHT) * BOX.height}px)`;
      for (let row = first; row < first + pool.length; row++) {
        const line = pool[row % pool.length];
        if (!line || line.row === row) continue;
        line.row = row;
        line.element.style.transform = `translateY(${row * ROW_HEIGHT}px)`;
        line.banner.style.background = bannerOf(row);
        for (const { read, node } of line.cells) node.data = read(row);
      }
    },
  };
}

function marks(frame: number): Mark[] {
  const first = Math.ceil(scrollAt(frame) / ROW_HEIGHT);
  return times(22, (at) => {
    const row = first + at;
    const y = BOX.y + HEADER_HEIGHT + row * ROW_HEIGHT - scrollAt(frame);
    const cell = (column: number): Mark =>
      ink(`cell ${column} of row ${row}`, { x: BOX.x + column * COLUMN_WIDTH, y, width: 80, height: ROW_HEIGHT });
    const banner = dot(`the banner of row ${row}`, BOX.x + 4 * COLUMN_WIDTH + 30, y + ROW_HEIGHT / 2, bannerOf(row));
    return [...times(4, cell), banner];
  }).flat();
}

export function table(): Scene {
  return { contenders: { ...inHtml(css, html), ...inBanneret(banneret) }, marks };
}
