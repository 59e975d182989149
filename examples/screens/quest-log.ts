import { Checkbox, Column, Dialog, Label, ProgressBar, RichLabel, type TreeItem, TreeView } from 'banneret';
import { icons } from './icons';
import { TwoPanes } from './two-panes';

export interface Quest extends TreeItem {
  readonly story: string;
  readonly done: number;
  readonly steps: number;
  readonly gold: number;
  tracked?: boolean;
}

// biome-ignore format: one quest a line
export const startingQuests = (): Quest[] => [
  { text: 'Find the ferryman', story: 'His boat lies at [b]the ford[/b] with the oars still in it. Ask at the mill, the inn and the chapel before the river freezes.', done: 2, steps: 3, gold: 250, tracked: true },
  { text: 'Wolves at the mill', story: 'The miller will grind no grain while [color=danger]the pack[/color] hunts by the weir.', done: 1, steps: 5, gold: 120 },
  { text: 'A bell for the chapel', story: 'The old bell cracked in the frost. Bring bronze from the hills.', done: 0, steps: 4, gold: 80 },
  { text: 'Raise the banner', story: 'The keep is yours again.', done: 1, steps: 1, gold: 50 },
];

/** A tree of quests beside the one that is selected. */
export class QuestLog extends Dialog {
  readonly #page: Column;

  constructor(quests: readonly Quest[] = startingQuests(), onClose?: () => void) {
    super({ title: 'Quest log', width: 620, onClose });
    const group = (text: string, finished: boolean): TreeItem => ({
      text,
      expanded: true,
      children: quests.filter((quest) => (quest.done === quest.steps) === finished),
    });
    using _ = new TwoPanes({ parent: this, anchor: 'fill' }).construction();
    new TreeView<TreeItem>({
      ariaLabel: 'Quests',
      items: [group('Under way', false), group('Finished', true)],
      value: quests[0],
      onChange: (item: TreeItem | undefined) => this.#show(quests.find((quest) => quest === item)),
    });
    this.#page = new Column({ gap: 12 });
    this.#show(quests[0]);
  }

  #show(quest: Quest | undefined): void {
    this.#page.disposeChildren();
    using _ = this.#page.construction();
    new Label(quest ? { text: quest.text, heading: 2 } : { text: 'Choose a quest.', color: 'textMuted' });
    if (!quest) return;
    new RichLabel({ text: quest.story, wrap: true, grow: 1 });
    new RichLabel({ text: `Reward: [b]${quest.gold}[/b] [icon=gold]`, icons: { gold: icons.coin } });
    new ProgressBar({
      ariaLabel: 'Progress',
      max: quest.steps,
      value: quest.done,
      text: `${quest.done} of ${quest.steps}`,
    });
    new Checkbox({
      text: 'Show on the screen',
      checked: quest.tracked,
      onChange: (on) => (quest.tracked = on),
    });
  }
}
