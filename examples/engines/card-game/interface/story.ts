import { escapeMarkup, type WindowBase } from 'banneret';
import { Fight } from '../rules/fight';
import { Journey } from '../rules/journey';
import { dialogueScreen } from './dialogue';
import { endingScreen } from './ending';
import { FightScreen } from './fight-screen';
import type { Game } from './game';
import { shopScreen } from './shop';
import { titleScreen } from './title';

/** Runs the game from its title to its ending, and round again. */
export async function tellStory(game: Game): Promise<never> {
  const { windows } = game.engine;
  const show = (screen: (done: () => void) => WindowBase): Promise<void> =>
    new Promise((done) => {
      if (windows.count) windows.popWindows(windows.count);
      windows.pushWindow(screen(done));
    });

  await show((done) => titleScreen(game, done));
  await show((done) =>
    dialogueScreen(game, done, [
      { speaker: 'pedlar', text: () => game.language.greeting(escapeMarkup(game.heroName)) },
      { speaker: 'pedlar', text: () => game.language.offer },
    ]),
  );
  for (;;) {
    await show((done) => shopScreen(game, done));
    const fight = new Fight(game.journey.deck, game.options.random, (happening) => game.cue(happening));
    game.fight = fight;
    await show((done) =>
      dialogueScreen(game, done, [
        { speaker: 'queen', text: () => game.language.threat },
        { speaker: 'hero', text: () => game.language.retort },
      ]),
    );
    await show((done) => new FightScreen(game, fight, done));
    await show((done) => endingScreen(game, fight.outcome ?? 'defeat', done));
    game.fight = undefined;
    game.journey = new Journey();
  }
}
