/** The look of the inspector in a page. */
export const STYLE_SHEET = `
:host { all: initial !important; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; min-width: 0; margin: 0; }
.panel, .glass {
  --back: #1b1e26; --field: #282c37; --line: #343947; --text: #e8ebf2; --muted: #a0a8ba; --blue: #6cb4ff; --control: 24px;
  --checks: repeating-conic-gradient(#4a4f5c 0 25%, #30343f 0 50%) 0 0 / 8px 8px;
  position: fixed; color: var(--text); font: 12px / 1.4 system-ui, sans-serif; direction: ltr; color-scheme: dark;
  -webkit-user-select: none; user-select: none;
}
.panel {
  z-index: 2147483647; inset: 0 0 0 auto; width: min(var(--width, 336px), 100%); display: flex; flex-direction: column;
  background: var(--back); box-shadow: 0 0 0 1px var(--line), 0 0 24px #0007; outline: 0; accent-color: var(--blue);
  padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) 0; scrollbar-color: #4a5162 transparent;
}
.panel.flipped { inset: 0 auto 0 0; }
.panel.folded { bottom: auto; }
.folded > .trials, .folded > .tabs { display: none; }

button, input, select, textarea { font: inherit; color: inherit; background: none; border: 0; padding: 0; border-radius: 5px; }
button, summary, select { cursor: pointer; touch-action: manipulation; }
fieldset { border: 0; padding: 0; }
:disabled, [aria-disabled=true] { cursor: default; }
button:disabled, [aria-disabled=true] { opacity: 0.35; }
:focus-visible:not(.panel), .segments :focus-visible + span { outline: 2px solid var(--blue); outline-offset: -1px; }
input:not([type]), [type=search], select, textarea {
  width: 100%; height: var(--control); padding: 0 6px; background: var(--field); text-overflow: ellipsis;
}
textarea { height: auto; padding-block: calc((var(--control) - 1.4em) / 2); resize: none; white-space: pre; overflow: hidden; }
select {
  appearance: none; padding-right: 20px; background-repeat: no-repeat; background-size: 4px 4px; background-position: right 11px center, right 7px center;
  background-image: linear-gradient(45deg, transparent 50%, var(--muted) 0), linear-gradient(135deg, var(--muted) 50%, transparent 0);
}
::placeholder { color: #8891a4; }
[type=checkbox] { appearance: none; flex: none; width: 16px; height: 16px; border-radius: 4px; background: var(--field); box-shadow: inset 0 0 0 1px #6b7488; }
[type=checkbox]:checked { background: var(--blue); box-shadow: none; }
[type=checkbox]:checked::before { content: ''; display: block; height: 100%; background: #081422; clip-path: polygon(18% 54%, 28% 44%, 43% 59%, 73% 26%, 83% 36%, 43% 79%); }
[type=range] { appearance: none; width: 100%; height: calc(var(--control) - 6px); background: linear-gradient(#4a5162, #4a5162) center / 100% 2px no-repeat; }
::-webkit-slider-thumb { appearance: none; width: 12px; height: 12px; border-radius: 50%; background: #fff; box-shadow: 0 0 0 1px #0008; }
::-moz-range-thumb { width: 12px; height: 12px; border: 0; border-radius: 50%; background: #fff; box-shadow: 0 0 0 1px #0008; }
h2 { flex: 1; font-size: 13px; font-weight: 600; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.icon { flex: none; width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round; }
.line { display: flex; align-items: center; gap: 6px; }
.stack { display: flex; flex-direction: column; gap: 6px; }
.line > .stack { flex: 1; gap: 2px; }
.tool { flex: none; display: flex; align-items: center; justify-content: center; gap: 5px; min-width: var(--control); height: var(--control); color: var(--muted); }
.tool:hover, .plain:hover, .chip:hover, .listing button:hover, [role=treeitem]:hover { background: #303542; color: var(--text); }
.tool[aria-pressed=true], .tool[aria-expanded=true], .chip[aria-pressed=true] { background: #234267; color: #cfe6ff; }
.plain { flex: none; height: var(--control); padding: 0 10px; background: var(--field); }
.link { color: var(--blue); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; max-width: 100%; vertical-align: bottom; }
.link:hover { text-decoration: underline; }
.link .icon { width: 12px; height: 12px; margin-right: 2px; vertical-align: -2px; }
.reading { flex: none; color: var(--muted); font-variant-numeric: tabular-nums; text-align: right; }
.scrub { cursor: ew-resize; touch-action: pan-y; }

header { display: flex; gap: 2px; padding: 6px 8px; --control: 28px; }
header i { flex: 1; }
.select { padding: 0 10px 0 7px; margin-right: 4px; background: var(--field); color: var(--text); font-weight: 600; }
.select[aria-pressed=true] { background: var(--blue); color: #081422; }
.trials { padding: 0 8px 8px; border-bottom: 1px solid var(--line); }
.status { padding: 6px 12px; border-top: 1px solid var(--line); color: var(--muted); font-size: 11px; overflow-wrap: anywhere; }
.error, .status.error { color: #ff9c94; }
.tabs { flex: 1; min-height: 0; display: flex; flex-direction: column; }
.tabs > [role=group] { flex: 0 0 23vh; min-height: 0; border-bottom: 1px solid var(--line); }
[role=tabpanel] { flex: 1; min-height: 0; overflow: hidden auto; overscroll-behavior: contain; scrollbar-width: thin; scroll-padding-top: 32px; }
[role=tablist] { display: flex; padding: 0 4px; border-bottom: 1px solid var(--line); }
[role=tab] { height: calc(var(--control) + 8px); padding: 0 8px; border-radius: 0; color: var(--muted); font-weight: 600; }
[role=tab][aria-selected=true] { color: var(--text); box-shadow: inset 0 -2px var(--blue); }

.outline { height: 100%; display: flex; flex-direction: column; }
.outline > input { flex: none; width: auto; margin: 8px 8px 4px; }
.tree { flex: 1; overflow: hidden auto; overscroll-behavior: contain; scrollbar-width: thin; }
.tree > div { position: relative; }
[role=treeitem] { position: absolute; left: 0; right: 0; height: var(--row); display: flex; align-items: center; white-space: pre; }
[role=treeitem][aria-selected=true] { background: #234267; }
[role=treeitem] b { flex: none; font-weight: 500; }
[role=treeitem] span, .inactive b { color: var(--muted); overflow: hidden; text-overflow: ellipsis; }
[role=treeitem][aria-selected=true] span { color: #cfe6ff; }
[role=treeitem] .icon { box-sizing: content-box; padding: calc((var(--row) - 20px) / 2); color: var(--muted); }
[role=treeitem]:not([aria-expanded]) .icon { visibility: hidden; }
[role=treeitem][aria-expanded=true] .icon { transform: rotate(90deg); }

.head { padding: 10px 12px; }
.empty { padding: 32px; color: var(--muted); text-align: center; }
.title { position: sticky; top: 0; z-index: 1; height: 32px; padding: 0 12px; background: var(--back); }
.badge { padding: 1px 6px; border-radius: 4px; background: #4a3a14; color: #f5c56b; font-size: 11px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.target { padding-top: 0; }
.where { font-size: 11px; }
.where > span { flex: none; margin-left: auto; }
.chips { display: flex; flex-wrap: wrap; gap: 3px; }
.chip { flex: none; height: calc(var(--control) - 2px); padding: 0 6px; background: var(--field); color: var(--muted); font-size: 11px; }
.reach, .warning { color: #f5c56b !important; }
.badge:empty, .reach:empty, .note:empty, .error:empty { display: none; }
details { border-top: 1px solid var(--line); }
details[open] { padding-bottom: 8px; }
summary { padding: 8px 12px; font-weight: 600; }
summary::marker { color: var(--muted); font-size: 10px; }
.row { position: relative; display: grid; grid-template-columns: 92px 1fr var(--control); align-items: center; padding: 2px 2px 2px 12px; min-height: calc(var(--control) + 4px); }
.caption { padding-right: 4px; color: var(--muted); overflow: hidden; text-overflow: ellipsis; }
.set > .caption { color: var(--text); font-weight: 600; }
.set::before { content: ''; position: absolute; left: 4px; top: calc(var(--control) / 2); width: 4px; height: 4px; border-radius: 50%; background: var(--blue); }
.usual > .value, .value:disabled { color: var(--muted); }
.value:disabled :is(input, select, textarea) { background: none; box-shadow: inset 0 0 0 1px var(--line); }
.refused :focus { outline-color: #ff9c94 !important; }
.row > .tool .icon { width: 12px; }
.note { grid-column: 2 / 4; display: flex; gap: 8px; padding: 1px 6px 0; color: #8891a4; font-size: 10.5px; white-space: nowrap; }
.note > span { overflow: hidden; text-overflow: ellipsis; }
.note > .link { flex-shrink: 0; max-width: 50%; }
/* An edit changes the note, which must not move the editor under the pointer. */
.unfolded > .note { display: flex !important; height: 16px; margin-bottom: -3px; }
.row > .error { grid-column: 1 / 4; padding: 4px 10px 2px 0; overflow-wrap: anywhere; }
.drawer { grid-column: 1 / 4; margin: 4px 10px 4px 0; padding: 8px; border-radius: 8px; background: #14161c; }
.drawer > textarea { display: block; font: 11px / 1.5 ui-monospace, monospace; overflow: auto; }
.ranged { flex: 1; }
.ranged > :first-child { flex: 0 0 52px; }
.insets { grid-template-columns: 56px 1fr var(--control); }
.cells { flex: 1; display: grid; grid-template-columns: repeat(5, 1fr); gap: 3px; }
.cells.of6 { grid-template-columns: repeat(3, 1fr); }
.cell { display: flex; align-items: center; border-radius: 5px; background: var(--field); }
.cell span { flex: none; padding-left: 4px; color: #8891a4; font-size: 10px; line-height: var(--control); }
.cell input { padding: 0 2px 0 4px !important; text-overflow: clip !important; }

.swatch { flex: none; width: var(--control); height: var(--control); border-radius: 5px; background: var(--paint, none), var(--checks); box-shadow: inset 0 0 0 1px #fff3; }
.tokens { display: grid; grid-template-columns: repeat(auto-fill, minmax(calc(var(--control) - 6px), 1fr)); gap: 3px; }
.tokens .swatch { width: auto; height: calc(var(--control) - 6px); border-radius: 4px; }
.swatch[aria-pressed=true], .swatch[aria-current=true] { box-shadow: 0 0 0 1px #14161c, 0 0 0 3px var(--blue); }
.pad { position: relative; flex: none; border-radius: 5px; cursor: crosshair; touch-action: none; }
.knob { position: absolute; width: 12px; height: 12px; margin: -6px; border: 2px solid #fff; border-radius: 50%; box-shadow: 0 0 0 1px #0008; pointer-events: none; }
.shade { height: 96px; background: linear-gradient(transparent, #000), linear-gradient(90deg, #fff, var(--hue)); }
.offset { width: 72px; height: 72px; background: linear-gradient(#4a5162, #4a5162) center / 1px 100% no-repeat, linear-gradient(#4a5162, #4a5162) center / 100% 1px no-repeat var(--field); }
[type=range]:is(.hue, .alpha) { height: calc(var(--control) / 2); border-radius: 99px; }
[type=range].hue { background: linear-gradient(90deg, #f00, #ff0, #0f0, #0ff, #00f, #f0f, #f00); }
[type=range].alpha { background: linear-gradient(90deg, transparent, var(--solid)), var(--checks); }
.stops { position: relative; flex: 1; height: 14px; margin: 0 8px; border-radius: 4px; background: var(--paint), var(--checks); cursor: copy; touch-action: none; }
.stops .swatch { position: absolute; top: 50%; width: calc(var(--control) - 10px); height: calc(var(--control) - 2px); border: 2px solid #fff; transform: translate(-50%, -50%); cursor: ew-resize; }
.slider { display: grid; grid-template-columns: minmax(40px, auto) 1fr 28px; align-items: center; gap: 6px; min-height: 22px; color: var(--muted); }
.drawer > .stack > .slider { grid-template-columns: 62px 1fr 28px; }
form { flex: auto; }
.segments { display: flex; border-radius: 5px; background: var(--field); }
.segments label { flex: 1; position: relative; }
.segments input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
.segments span { display: block; border-radius: 5px; color: var(--muted); line-height: var(--control); text-align: center; }
.segments :checked + span { background: #414859; color: var(--text); }
.listing { padding: 0; list-style: none; }
.listing button { width: 100%; min-height: var(--control); padding: 4px 12px; border-radius: 0; text-align: left; overflow-wrap: anywhere; }
.listing b { display: block; color: #ff9c94; font-size: 11px; }
.listing .more { padding: 4px 12px; color: var(--muted); }
.verdict { overflow-wrap: anywhere; }
pre { margin: 0 12px 12px; padding: 10px; border-radius: 8px; background: #14161c; font: 11px / 1.5 ui-monospace, monospace; overflow: auto; }
pre, .error, .verdict, .status { -webkit-user-select: text; user-select: text; }

.glass { z-index: 2147483646; pointer-events: none; }
.glass > svg, .catcher { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; fill: none; fill-rule: evenodd; }
.catcher { pointer-events: auto; cursor: crosshair; touch-action: none; }
.glass .margin { fill: #ff9f4326; stroke: #ff9f43aa; stroke-dasharray: 2 2; }
.glass .padding { fill: #76d68f14; stroke: #76d68faa; stroke-dasharray: 2 2; }
.glass .findings { stroke: #ff5d52; stroke-width: 2; }
.glass .pointed { fill: #6cb4ff22; stroke: var(--blue); stroke-dasharray: 4 3; }
.glass .box { stroke: #3d9bff; stroke-width: 1.5; }
.glass .handles { fill: #fff; stroke: #1479e6; fill-rule: nonzero; }
.tag { position: absolute; max-width: 280px; padding: 1px 6px; border-radius: 4px; background: #1466c0; color: #fff; font-size: 11px; overflow: hidden; text-overflow: ellipsis; white-space: pre; }

@media (pointer: coarse) {
  .panel, header { --control: 34px; }
  /* Below 16 pixels, iOS zooms in on a focused field. */
  input:focus, textarea:focus { font-size: 16px; }
  [type=checkbox] { width: 22px; height: 22px; }
  ::-webkit-slider-thumb { width: 20px; height: 20px; }
  .link { padding-block: 4px; }
}
@media (max-width: 639px) and (orientation: portrait) {
  .panel { inset: auto 0 0; width: 100%; height: 58%; }
  .panel.flipped { inset: 0 0 auto; }
  .panel.folded { height: auto; }
  .panel.folded:not(.flipped) { bottom: 0; }
}
@media (max-width: 639px), (max-height: 679px) {
  header { padding-block: 4px; }
  .trials { padding-bottom: 4px; --control: 26px; }
  .status { padding-block: 3px; }
  [role=tab] { height: 32px; }
  .title { height: 26px; }
  .panel { --width: 320px; }
}
`;
