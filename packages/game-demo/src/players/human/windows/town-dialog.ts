import { Button, Column, Grid, Label, Picture, Row, Tabs } from 'banneret';
import { describeArmy } from '../../../rules/army';
import { checkBuild } from '../../../rules/checks';
import { buildingsOf } from '../../../rules/content';
import { heroAt, playerOf, type Town } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import { describeAmounts } from '../../../rules/resources';
import { figure } from '../../../rules/text';
import { hasBuilding, recruitsIn, townIncome } from '../../../rules/town';
import { creaturePicture } from '../art/creatures';
import { spellEmblem } from '../art/icons';
import { medal } from '../art/medal';
import { townscape } from '../art/vistas';
import { heroFacts } from '../map/describe-tile';
import type { SeatContext } from '../seat-context';
import { showArmy } from './army-row';
import { Card } from './card';
import { creatureFacts, showAmounts, showFacts } from './facts';
import { GameDialog } from './game-dialog';
import { BuildDialog, buildingFacts, RecruitDialog } from './purchase-dialogs';

const CARD_WIDTH = 185;

export class TownDialog extends GameDialog {
  readonly town: Town;
  readonly #context: SeatContext;

  constructor(context: SeatContext, town: Town) {
    super(context.engine, { title: town.name, width: 1000 });
    this.#context = context;
    this.town = town;
    const { state, content, colour } = context;
    const player = playerOf(state, colour);
    const visitor = (): ReturnType<typeof heroAt> => heroAt(state, town.position);
    const page = (shown: () => unknown, create: () => void): void =>
      context.live(new Column({ gap: 10 }), () => [shown(), this.room], create);
    context.watch(this, () => town.owner === colour || this.dispose());

    using _ = this.body.construction();
    page(
      () => town.buildings,
      () => new Picture({ image: townscape(content, town), height: Math.round(this.room * 0.19), fit: 'fill' }),
    );
    context.live(
      new Row({ justify: 'between', align: 'center' }),
      () => [player.resources, town.buildings],
      () => {
        const income = describeAmounts(townIncome(content, town));
        new Label({ text: `${entry(content.factions, town.faction).name} · pays ${income} a day`, color: 'textMuted' });
        showAmounts(player.resources);
      },
    );
    new Tabs({ ariaLabel: 'Town', options: ['Build', 'Recruit', 'Tavern', 'Mage guild'], padding: { top: 10 } }).build(
      () => {
        page(
          () => [town.buildings, town.builtToday, player.resources],
          () => this.#showBuildings(),
        );
        page(
          () => recruitsIn(town),
          () => this.#showRecruits(),
        );
        page(
          () => [player, town.buildings, state.acting, visitor()?.id],
          () => this.#showTavern(),
        );
        page(
          () => town.spells,
          () => this.#showGuild(),
        );
      },
    );
    context.live(
      new Row({ gap: 16, wrap: true, justify: 'between' }),
      () => visitor()?.id,
      () => {
        for (const holder of [town, visitor()]) {
          if (holder?.owner !== colour) continue;
          new Column({ gap: 4 }).build(() => {
            new Label({ text: holder === town ? 'Garrison' : holder.name, bold: true });
            showArmy(context, holder, 54);
          });
        }
      },
    );
  }

  override sizeChanged(): void {
    // The base class is given its first size before this one has its fields.
    if (#context in this) this.#context.screen.changed();
  }

  #cards(create: () => void, width = CARD_WIDTH): void {
    new Grid({ columns: Math.max(1, Math.floor(this.room / width)), gap: 6 }).build(create);
  }

  #showBuildings(): void {
    const context = this.#context;
    const town = this.town;
    const { state, content, colour } = context;
    this.#cards(() => {
      for (const id of buildingsOf(content, town.faction)) {
        const { name, cost, requires } = entry(content.buildings, id);
        const code = checkBuild(state, colour, town, id)?.code;
        const missing = requires.find((each) => !town.buildings.includes(each));
        const price = missing
          ? `Needs ${entry(content.buildings, missing).name}`
          : code === 'BUILT_TODAY'
            ? 'Tomorrow'
            : describeAmounts({ gold: cost.gold });
        new Card({
          text: name,
          height: 54,
          icon: buildingFacts(context, town, id).icon,
          detail: code === 'ALREADY_BUILT' ? 'Built' : price,
          tone:
            code === 'ALREADY_BUILT' ? 'success' : code === 'CANNOT_AFFORD' ? 'danger' : code ? 'textMuted' : 'warning',
          faded: code !== undefined,
          facts: () => buildingFacts(context, town, id),
          onClick: () => context.open(new BuildDialog(context, town, id)),
        });
      }
    });
  }

  #showRecruits(): void {
    const context = this.#context;
    const { content } = context;
    const recruits = recruitsIn(this.town);
    if (recruits.length === 0) return this.#hint('Build a dwelling, and creatures will come to it each week.');
    this.#cards(() => {
      for (const { creature, count } of recruits) {
        const { name, cost } = entry(content.creatures, creature);
        new Card({
          text: name,
          height: 84,
          icon: creaturePicture(creature),
          detail: count > 0 ? `${figure(count)} for ${describeAmounts(cost)} each` : 'None until next week',
          faded: count === 0,
          facts: () => creatureFacts(content, creature),
          onClick: () => context.open(new RecruitDialog(context, this.town, creature)),
        });
      }
    }, 240);
  }

  #showTavern(): void {
    const context = this.#context;
    const { state, content, colour } = context;
    if (!hasBuilding(content, this.town, 'tavern'))
      return this.#hint('Build a tavern, and heroes will wait there to be hired.');
    new Grid({ columns: 2, gap: 24 }).build(() => {
      for (const { hero } of playerOf(state, colour).tavern) {
        const request = { type: 'HireHero', town: this.town.id, hero: hero.id } as const;
        const objection = context.objection(request);
        const { name, description } = entry(content.classes, hero.class);
        new Column({ gap: 8 }).build(() => {
          showFacts(
            {
              ...heroFacts(state, hero),
              lines: [`Level ${hero.level} ${name}. ${description}`, `Leads ${describeArmy(content, hero.army)}.`],
            },
            92,
            this.room / 2 - 130,
          );
          new Row({ gap: 12, align: 'center' }).build(() => {
            new Button({
              text: 'Hire',
              ariaLabel: `Hire ${hero.name}`,
              width: 92,
              variant: 'primary',
              inputEnabled: !objection,
              onClick: () => void context.send(request),
            });
            if (objection) new Label({ text: objection, color: 'warning', wrap: true, grow: 1 });
            else showAmounts(content.rules.hireCost);
          });
        });
      }
    });
    if (state.week.rumour) this.#hint(`Overheard: “${state.week.rumour}”`);
  }

  #showGuild(): void {
    const { spells } = this.town;
    if (spells.length === 0) return this.#hint('Build a mage guild, and it will teach spells to every hero who calls.');
    new Grid({ columns: 3, gap: 10 }).build(() => {
      for (const id of spells) {
        const spell = entry(this.#context.content.spells, id);
        showFacts(
          { title: spell.name, lines: [spell.description], icon: medal(spellEmblem(spell)) },
          48,
          this.room / 3 - 76,
        );
      }
    });
  }

  #hint(text: string): void {
    new Label({ text, color: 'textMuted', wrap: true });
  }
}
