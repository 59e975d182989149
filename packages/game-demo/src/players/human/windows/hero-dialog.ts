import { bind, Column, each, Grid, Label, Picture, ProgressBar, Row, Select, Tooltip } from 'banneret';
import { ARTIFACT_SLOTS, PRIMARY_STATS } from '../../../rules/content';
import { distance } from '../../../rules/game-map';
import { type Hero, heroesOf } from '../../../rules/game-state';
import { experienceForLevel, heroStat, maxMana, maxMovement } from '../../../rules/hero';
import { entry } from '../../../rules/lookup';
import type { ArtifactPlace } from '../../../rules/requests';
import { capitalise, figure } from '../../../rules/text';
import { artifactAt } from '../../../rules/transfers';
import { portraitOf, tintOf } from '../art/heraldry';
import { STAT_ICONS, skillEmblem } from '../art/icons';
import { artifactLook, SLOT_ART } from '../art/items';
import { medal } from '../art/medal';
import { drawable } from '../art/pen';
import type { SeatContext } from '../seat-context';
import { showArmy } from './army-row';
import { GameDialog } from './game-dialog';
import { PlacedSlot } from './placed-slot';

const SLOT_SIDE = 60;
const RETREAT_SHARES = [0, 25, 50, 75];
const STAT_HINTS = {
  attack: 'Each point over the enemy’s defence adds 5% damage.',
  defence: 'Lessens the damage that the army takes.',
  power: 'Strengthens spells that summon or conjure.',
  knowledge: 'Raises the most mana that the hero can hold.',
  luck: 'Each point is a 10% chance of double damage.',
  morale: 'Each point is a 10% chance of a second blow.',
};

/** A hero's record, army and artifacts, and those of the player's heroes who stand near enough to trade. */
export class HeroDialog extends GameDialog {
  readonly #context: SeatContext;

  constructor(context: SeatContext, hero: Hero) {
    super(context.engine, { title: hero.name, width: 660 });
    this.#context = context;
    const { state, colour } = context;
    context.watch(this, () => state.heroes[hero.id] === hero || this.dispose());
    using _ = this.body.construction();
    this.#showRecord(hero);
    this.#section('Army', () => showArmy(context, hero));
    this.#showArtifacts(hero);
    this.#section('Retreat', () => this.#showRetreat(hero));
    for (const other of heroesOf(state, colour)) {
      if (other === hero || distance(other.position, hero.position) > 1) continue;
      new Label({ text: `${other.name} stands beside you`, heading: 3, color: 'accent' });
      this.#section('Army', () => showArmy(context, other));
      this.#showArtifacts(other);
    }
  }

  #section(text: string, create: () => void): void {
    new Grid({ columns: [76, 'grow'], gap: 8 }).build(() => {
      new Label({ text, color: 'textMuted', verticalAlign: 'middle' });
      create();
    });
  }

  #showRecord(hero: Hero): void {
    const context = this.#context;
    const { content } = context;
    new Row({ gap: 16, align: 'start' }).build(() => {
      new Picture({ image: drawable(portraitOf(hero), tintOf(hero.owner)), width: 124, height: 124 });
      new Column({ gap: 8, grow: 1 }).build(() => {
        bind(new Label({ heading: 2, color: 'accent' }), {
          text: () => `Level ${hero.level} ${entry(content.classes, hero.class).name}`,
        });
        new Grid({ columns: 3, gap: 8, rowGap: 6 }).build(() => {
          for (const stat of [...PRIMARY_STATS, 'luck', 'morale'] as const) {
            new Row({ gap: 8, align: 'center' }).build(() => {
              new Picture({ image: drawable(STAT_ICONS[stat]), width: 20, height: 20 });
              bind(new Label(), {
                text: context.derived(() => `${capitalise(stat)} ${heroStat(content, hero, stat)}`),
              });
              new Tooltip({ text: STAT_HINTS[stat] });
            });
          }
          const needed = (levels: number): number => experienceForLevel(content, hero.level + levels);
          this.#showGauge('Experience', () => [hero.experience, needed(0), needed(1)]);
          this.#showGauge('Movement', () => [hero.movement, 0, maxMovement(content, hero)]);
          this.#showGauge('Mana', () => [hero.mana, 0, maxMana(content, hero)]);
        });
      });
    });
    const create = (id: string): Row =>
      new Row({ gap: 6, align: 'center' }).build(() => {
        const { name, description } = entry(content.skills, id);
        new Picture({ image: medal(skillEmblem(content, id)), width: 34, height: 34 });
        bind(new Label(), { text: () => `${name} ${hero.skills[id]}` });
        new Tooltip({ text: description });
      });
    this.#section('Skills', () => each(new Row({ gap: 12, wrap: true }), () => Object.keys(hero.skills), { create }));
  }

  #showGauge(name: string, read: () => [value: number, min: number, max: number]): void {
    const now = this.#context.derived(read);
    bind(new ProgressBar({ ariaLabel: name, height: 26, theme: { fontSize: 12 } }), {
      value: () => now()[0],
      min: () => now()[1],
      max: () => Math.max(now()[2], now()[1] + 1),
      text: this.#context.derived(() => `${name} ${figure(now()[0])}/${figure(now()[2])}`),
    });
  }

  #showArtifacts(hero: Hero): void {
    const slots = (list: () => ArtifactPlace['slot'][]): Row =>
      each(new Row({ gap: 6, wrap: true }), this.#context.derived(list), {
        create: (slot) => this.#showArtifact(hero, slot),
      });
    this.#section('Worn', () => slots(() => [...ARTIFACT_SLOTS]));
    this.#section('Backpack', () => slots(() => [...Array(Math.max(7, hero.backpack.length + 1)).keys()]));
  }

  #showArtifact(hero: Hero, slot: ArtifactPlace['slot']): void {
    const context = this.#context;
    const { content } = context;
    const to = { hero: hero.id, slot };
    const where = typeof slot === 'number' ? `backpack ${slot + 1}` : slot;
    const item = (): string | undefined => artifactAt(hero, slot) || undefined;
    const tooltip = (): string => {
      const artifact = content.artifacts[item() ?? ''];
      return artifact ? `${artifact.name}: ${artifact.description}` : capitalise(where);
    };
    const move = (from: ArtifactPlace): void => void context.send({ type: 'MoveArtifact', from, to });
    const widget = new PlacedSlot<string, ArtifactPlace>(to, move, {
      width: SLOT_SIDE,
      height: SLOT_SIDE,
      group: 'artifacts',
      ariaLabel: `${hero.name}, ${where}`,
      look: (id) => ({ text: entry(content.artifacts, id).name, icon: drawable(...artifactLook(content, id)) }),
      accepts: (id) => typeof slot === 'number' || entry(content.artifacts, id).slot === slot,
    });
    bind(widget, { item, tooltip });
    if (typeof slot === 'number') return;
    const outline = (SLOT_ART[slot].split('\n').find((layer) => layer.includes('$')) ?? '').replace('$', '$!');
    const image = drawable(outline, '#80808048');
    bind(new Picture({ parent: widget, anchor: 'center', width: 36, height: 36, image }), { visible: () => !item() });
  }

  #showRetreat(hero: Hero): void {
    const options = [...new Set([...RETREAT_SHARES, hero.retreatBelow])].map((value) => ({
      value,
      text: value === 0 ? 'Never: fight to the last' : `When the army is below ${value}%`,
    }));
    const onChange = (below: number): void => void this.#context.send({ type: 'SetRetreat', hero: hero.id, below });
    const select = new Select({ ariaLabel: 'Retreat', width: 280, options, value: hero.retreatBelow, onChange });
    // The choice stands while the server is asked, and goes back if it is refused.
    bind(select, { value: () => (this.#context.waiting ? select.value : hero.retreatBelow) });
  }
}
