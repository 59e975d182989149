import { Column, Grid, Label, Picture, ProgressBar, Row, Select, Slot, Tooltip } from 'banneret';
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

interface Treasure {
  id: string;
  place: ArtifactPlace;
}

/** A hero's record, army and artifacts, and those of the player's heroes who stand near enough to trade. */
export class HeroDialog extends GameDialog {
  readonly #context: SeatContext;

  constructor(context: SeatContext, hero: Hero) {
    super(context.engine, { title: hero.name, width: 660 });
    this.#context = context;
    const { state, colour } = context;
    context.watch(this, () => state.heroes[hero.id] === hero || this.dispose());
    using _ = this.body.construction();
    context.live(
      new Column({ gap: 12 }),
      () => hero,
      () => this.#showRecord(hero),
    );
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
    const { content } = this.#context;
    const [reached, next] = [experienceForLevel(content, hero.level), experienceForLevel(content, hero.level + 1)];
    new Row({ gap: 16, align: 'start' }).build(() => {
      new Picture({ image: drawable(portraitOf(hero), tintOf(hero.owner)), width: 124, height: 124 });
      new Column({ gap: 8, grow: 1 }).build(() => {
        new Label({
          text: `Level ${hero.level} ${entry(content.classes, hero.class).name}`,
          heading: 2,
          color: 'accent',
        });
        new Grid({ columns: 3, gap: 8, rowGap: 6 }).build(() => {
          for (const stat of [...PRIMARY_STATS, 'luck', 'morale'] as const) {
            new Row({ gap: 8, align: 'center' }).build(() => {
              new Picture({ image: drawable(STAT_ICONS[stat]), width: 20, height: 20 });
              new Label({ text: `${capitalise(stat)} ${heroStat(content, hero, stat)}` });
              new Tooltip({ text: STAT_HINTS[stat] });
            });
          }
          const gauge = (name: string, value: number, min: number, max: number): ProgressBar =>
            new ProgressBar({
              ariaLabel: name,
              min,
              max: Math.max(max, min + 1),
              value,
              text: `${name} ${figure(value)}/${figure(max)}`,
              height: 26,
              theme: { fontSize: 12 },
            });
          gauge('Experience', hero.experience, reached, next);
          gauge('Movement', hero.movement, 0, maxMovement(content, hero));
          gauge('Mana', hero.mana, 0, maxMana(content, hero));
        });
      });
    });
    this.#section('Skills', () =>
      new Row({ gap: 12, wrap: true }).build(() => {
        for (const [id, rank] of Object.entries(hero.skills)) {
          const { name, description } = entry(content.skills, id);
          new Row({ gap: 6, align: 'center' }).build(() => {
            new Picture({ image: medal(skillEmblem(content, id)), width: 34, height: 34 });
            new Label({ text: `${name} ${rank}` });
            new Tooltip({ text: description });
          });
        }
      }),
    );
  }

  #showArtifacts(hero: Hero): void {
    const slots = (list: () => ArtifactPlace['slot'][]): void =>
      this.#context.live(
        new Row({ gap: 6, wrap: true }),
        () => [hero.equipped, hero.backpack],
        () => {
          for (const slot of list()) this.#showArtifact(hero, slot);
        },
      );
    this.#section('Worn', () => slots(() => [...ARTIFACT_SLOTS]));
    this.#section('Backpack', () => slots(() => [...Array(Math.max(7, hero.backpack.length + 1)).keys()]));
  }

  #showArtifact(hero: Hero, slot: ArtifactPlace['slot']): void {
    const context = this.#context;
    const { content } = context;
    const id = artifactAt(hero, slot);
    const place = { hero: hero.id, slot };
    const artifact = id ? entry(content.artifacts, id) : undefined;
    const where = typeof slot === 'number' ? `backpack ${slot + 1}` : slot;
    new Slot<Treasure>({
      width: SLOT_SIDE,
      height: SLOT_SIDE,
      group: 'artifacts',
      ariaLabel: `${hero.name}, ${where}`,
      tooltip: artifact ? `${artifact.name}: ${artifact.description}` : capitalise(where),
      item: id ? { id, place } : undefined,
      look: (item) => ({
        text: entry(content.artifacts, item.id).name,
        icon: drawable(...artifactLook(content, item.id)),
      }),
      accepts: (item) => typeof slot === 'number' || entry(content.artifacts, item.id).slot === slot,
      onDrop: (item) => void context.send({ type: 'MoveArtifact', from: item.place, to: place }),
    }).build(() => {
      if (id || typeof slot === 'number') return;
      const outline = (SLOT_ART[slot].split('\n').find((layer) => layer.includes('$')) ?? '').replace('$', '$!');
      new Picture({ anchor: 'center', width: 36, height: 36, image: drawable(outline, '#80808048') });
    });
  }

  #showRetreat(hero: Hero): void {
    const options = [...new Set([...RETREAT_SHARES, hero.retreatBelow])].map((value) => ({
      value,
      text: value === 0 ? 'Never: fight to the last' : `When the army is below ${value}%`,
    }));
    const onChange = (below: number): void => void this.#context.send({ type: 'SetRetreat', hero: hero.id, below });
    const select = new Select({ ariaLabel: 'Retreat', width: 280, options, value: hero.retreatBelow, onChange });
    this.#context.watch(select, () => {
      if (!this.#context.waiting) select.value = hero.retreatBelow;
    });
  }
}
