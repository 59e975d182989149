import { describeArmy } from '../rules/army';
import { dateOf } from '../rules/calendar';
import type { BattleReport, SideReport } from '../rules/combat';
import { COLOURS, type GameState, type MapObject, objectAt, ownerOf } from '../rules/game-state';
import { entry } from '../rules/lookup';
import { messageOf } from '../rules/pack-message';
import type { NewTurn, Pack, PackOf } from '../rules/packs';
import { describeAmounts } from '../rules/resources';
import { capitalise, counted, listOf } from '../rules/text';

const WIDTH = 100;

const FATES: Record<PackOf<'PlayerOut'>['reason'], string> = {
  conquered: 'has neither town nor hero left, and is out',
  homeless: 'has been too long without a town, and is out',
  cheat: 'is out, by a cheat',
};

/** The line for a pack that even a silent game reports: chat, announcements, and who is out. */
export function headline(pack: Pack): string | null {
  if (pack.type === 'PlayerOut') return `${capitalise(pack.player)} ${FATES[pack.reason]}.`;
  const message = messageOf(pack);
  return message && (message.from ? `${capitalise(message.from)} says: ${message.text}` : message.text);
}

/** Tells a game in prose: a heading for each day, and a paragraph for each turn. */
export class Storyteller {
  readonly #print: (line: string) => void;
  #sentences: string[] = [];
  /** Steps that one hero has taken since the last sentence, which are told as one ride. */
  #ride: { hero: string; steps: number; crossing: string } | undefined;
  #spawned = 0;

  constructor(print: (line: string) => void) {
    this.#print = print;
  }

  /** Takes each pack with the state as it is before the pack. */
  tell(pack: Pack, state: GameState): void {
    const news = headline(pack);
    if (news) {
      this.aside(news);
    } else if (pack.type === 'NewTurn') {
      this.flush();
      this.#morning(pack, state);
    } else if (pack.type === 'TurnStarted' || pack.type === 'TurnEnded') {
      this.flush();
    } else if (pack.type === 'HeroMoved') {
      this.#noteRide(pack, state);
    } else if (pack.type === 'SpawnMonster') {
      this.#spawned++;
    } else {
      this.#add(sentenceFor(pack, state));
    }
  }

  /** A line of its own, in the middle of the story. */
  aside(line: string): void {
    this.flush();
    this.#print(`  ${line}`);
  }

  /** Prints the paragraph so far. */
  flush(): void {
    this.#endRide();
    if (this.#spawned > 0) this.#sentences.push(`Word comes of ${counted(this.#spawned, 'wild band')} on the roads.`);
    for (const line of wrap(withColoursOnce(this.#sentences.join(' ')))) this.#print(line);
    this.#sentences = [];
    this.#spawned = 0;
  }

  #add(sentence: string | null): void {
    if (!sentence) return;
    this.#endRide();
    this.#sentences.push(sentence);
  }

  #morning({ day, weekType, creature, rumour }: NewTurn, { content }: GameState): void {
    const { month, week } = dateOf(day);
    this.#print('');
    this.#print(`Day ${day} (month ${month}, week ${week})`);
    if (!weekType) return;
    const { name, description } = content.weeks[weekType];
    const favoured = creature ? entry(content.creatures, creature).name : '';
    if (day > 1) this.#add(`${name} begins. ${description.replace('{creature}', favoured)}`);
    this.#add(`In the taverns they say: "${rumour}"`);
  }

  #noteRide({ hero: id, from, path }: PackOf<'HeroMoved'>, state: GameState): void {
    const hero = heroName(state, id);
    if (this.#ride?.hero !== hero) this.#endRide();
    this.#ride ??= { hero, steps: 0, crossing: '' };
    this.#ride.steps += path.length;
    const level = path.at(-1)?.z ?? from.z;
    if (level !== from.z) this.#ride.crossing = level > from.z ? ', down into the caves' : ', up into the daylight';
  }

  #endRide(): void {
    const ride = this.#ride;
    this.#ride = undefined;
    if (ride && (ride.steps > 5 || ride.crossing))
      this.#sentences.push(`${ride.hero} rides ${counted(ride.steps, 'league')}${ride.crossing}.`);
  }
}

function heroName(state: GameState, id: string): string {
  const { name, owner } = entry(state.heroes, id);
  return `${name} (${owner})`;
}

function sentenceFor(pack: Pack, state: GameState): string | null {
  const { content, towns, heroes } = state;
  const ownerOfTown = (id: string): string => capitalise(entry(towns, id).owner ?? 'nobody');
  switch (pack.type) {
    case 'Built':
      return `${ownerOfTown(pack.town)} raises the ${entry(content.buildings, pack.building).name} in ${entry(towns, pack.town).name}.`;
    case 'Recruited':
      return `${describeArmy(content, [pack])} join ${heroes[pack.holder]?.name ?? `the garrison of ${entry(towns, pack.town).name}`}.`;
    case 'HeroHired':
      return `${ownerOfTown(pack.town)} hires ${pack.hero.name}, ${withArticle(entry(content.classes, pack.hero.class).name)}.`;
    case 'PickedUp':
      return `${heroName(state, pack.hero)} finds ${objectName(state, pack.object)}.`;
    case 'SiteVisited':
      return `${heroName(state, pack.hero)} calls at the ${entry(content.sites, pack.site).name}.`;
    case 'Captured': {
      const object = objectAt(state, pack.position);
      const loser = object && ownerOf(state, object);
      return object
        ? `${heroName(state, pack.hero)} takes ${objectName(state, object)}${loser ? ` from ${loser}` : ''}.`
        : null;
    }
    case 'Battle':
      return battleStory(state, pack.report);
    case 'HeroLevelUp':
      return `${heroName(state, pack.hero)} reaches level ${pack.level}.`;
    case 'SkillLearned':
      return `${heroName(state, pack.hero)} ${pack.rank > 1 ? 'improves in' : 'learns'} ${entry(content.skills, pack.skill).name}.`;
    case 'SpellCast':
      return `${heroName(state, pack.hero)} casts ${entry(content.spells, pack.spell).name}.`;
    case 'EventFired':
      return `News for ${pack.player}: ${pack.text}`;
    case 'SetDaysWithoutTown':
      return pack.days > 0 ? `${capitalise(pack.player)} has been ${counted(pack.days, 'day')} without a town.` : null;
    default:
      return null;
  }
}

function objectName({ content, towns }: GameState, object: MapObject): string {
  switch (object.kind) {
    case 'town':
      return entry(towns, object.town).name;
    case 'mine':
      return withArticle(content.mines[object.resource].name);
    case 'pile':
      return describeAmounts({ [object.resource]: object.amount });
    case 'artifact':
      return `the ${entry(content.artifacts, object.artifact).name}`;
    default:
      return withArticle(object.kind);
  }
}

function battleStory({ content }: GameState, { attacker, defender, winner, retreated }: BattleReport): string {
  const nameOf = ({ hero, town, name, owner, army }: SideReport): string => {
    if (hero) return `${name} (${owner})`;
    return town ? `the garrison of ${name}` : describeArmy(content, army);
  };
  const opening = `${nameOf(attacker)} attacks ${nameOf(defender)}`;
  if (winner === 'defender') return `${opening} and ${retreated ? 'has to retreat' : 'is defeated'}.`;
  const cost =
    attacker.losses.length > 0
      ? `losing ${listOf(attacker.losses.map((s) => describeArmy(content, [s])))}`
      : 'without a loss';
  return `${opening} and ${retreated ? 'drives them off' : 'wins'}, ${cost}.`;
}

/** A paragraph names each colour in brackets once, and not at all if it has already opened with it. */
function withColoursOnce(paragraph: string): string {
  const named = new Set([paragraph.split(' ', 1)[0]?.toLowerCase()]);
  return paragraph.replace(new RegExp(` \\((${COLOURS.join('|')})\\)`, 'g'), (tag, colour) => {
    if (named.has(colour)) return '';
    named.add(colour);
    return tag;
  });
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** Indented lines, the first less than the rest. */
function wrap(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(`${last === undefined ? '  ' : '    '}${word}`);
  }
  return lines;
}
