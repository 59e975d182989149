import { type Colour, type GameState, objectAt } from '../../rules/game-state';
import { entry } from '../../rules/lookup';
import type { Pack } from '../../rules/packs';
import { describeAmounts } from '../../rules/resources';
import { capitalise } from '../../rules/text';
import { objectFacts } from './map/describe-tile';

/** What a pack that has just been applied adds to one player's log, if anything. */
export function newsOf(pack: Pack, state: GameState, player: Colour): string | undefined {
  const { content } = state;
  const byOwn = (id: string, deed: () => string): string | undefined => {
    const hero = state.heroes[id];
    return hero?.owner === player ? `${hero.name} ${deed()}` : undefined;
  };
  switch (pack.type) {
    case 'NewTurn':
      return pack.day > 1 ? `Day ${pack.day} brings ${describeAmounts(pack.income[player] ?? {})}.` : undefined;
    case 'PickedUp':
      if (pack.object.kind === 'chest') return undefined;
      return byOwn(
        pack.hero,
        () => `finds ${pack.object.kind === 'artifact' ? 'the ' : ''}${objectFacts(state, pack.object).title}.`,
      );
    case 'SiteVisited': {
      const { name, description } = entry(content.sites, pack.site);
      return byOwn(pack.hero, () => `visits the ${name}: ${description}`);
    }
    case 'Captured': {
      const object = objectAt(state, pack.position);
      return (
        object &&
        byOwn(pack.hero, () => `takes ${object.kind === 'mine' ? 'the ' : ''}${objectFacts(state, object).title}.`)
      );
    }
    case 'SpellCast':
      return byOwn(pack.hero, () => `casts ${entry(content.spells, pack.spell).name}.`);
    case 'HeroHired':
      return byOwn(pack.hero.id, () => 'joins your banner.');
    case 'SetDaysWithoutTown':
      if (pack.player !== player || pack.days === 0) return undefined;
      return `You have no town. Days left to take one: ${content.rules.daysWithoutTown - pack.days}.`;
    case 'PlayerOut':
      return `${capitalise(pack.player)} is out of the game.`;
    default:
      return undefined;
  }
}
