import { Button, Column, Label, Picture, Row } from 'banneret';
import { entry } from '../../../rules/lookup';
import type { DialogQuery, LevelUpQuery } from '../../../rules/queries';
import { capitalise } from '../../../rules/text';
import { BANNER, portraitOf, tintOf } from '../art/heraldry';
import { skillEmblem } from '../art/icons';
import { CHEST } from '../art/items';
import { medal } from '../art/medal';
import { drawable } from '../art/pen';
import type { SeatContext } from '../seat-context';
import { Card } from './card';
import { showChatButton } from './chat';
import { showFacts } from './facts';
import { GameDialog } from './game-dialog';
import { showVote } from './vote-panel';

type Answer = (choice: number) => void;

/** A query's dialog stays open until the server has the answer, so that nothing else can be tried meanwhile. */
export class QueryDialog extends GameDialog {
  constructor({ engine }: SeatContext, title: string) {
    super(engine, { title, width: 440, closable: false });
  }

  /** Constructs what the player may do without having answered: chat, and vote. */
  protected showTalk(context: SeatContext): void {
    new Column({ gap: 4, align: 'end' }).build(() => {
      showChatButton(context);
      showVote(context, { alignSelf: 'stretch' });
    });
  }
}

export class LevelUpDialog extends QueryDialog {
  constructor(context: SeatContext, query: LevelUpQuery, answer: Answer) {
    super(context, 'A new level');
    const { content, state, colour } = context;
    const hero = state.heroes[query.hero];
    using _ = this.body.construction();
    const lines = [`${capitalise(query.stat)} grows by 1. Choose a skill.`];
    showFacts(
      {
        title: `${hero?.name ?? 'Your hero'} reaches level ${query.level}`,
        lines,
        ...(hero && { icon: drawable(portraitOf(hero), tintOf(colour)) }),
      },
      80,
      340,
    );
    for (const [choice, id] of query.skills.entries()) {
      const { name, description } = entry(content.skills, id);
      const detail = `Rank ${(hero?.skills[id] ?? 0) + 1}: ${description}`;
      new Card({
        text: name,
        detail,
        height: 64,
        icon: medal(skillEmblem(content, id)),
        onClick: () => answer(choice),
      });
    }
    this.showTalk(context);
  }
}

export class QuestionDialog extends QueryDialog {
  constructor(context: SeatContext, { title, text, topic, options }: DialogQuery, answer: Answer) {
    super(context, title);
    using _ = this.body.construction();
    new Picture({
      image: drawable(topic === 'chest' ? CHEST : BANNER, tintOf(context.colour)),
      width: 112,
      height: 112,
      alignSelf: 'center',
    });
    new Label({ text, wrap: true, align: 'center', fontSize: 15 });
    new Row({ gap: 8, justify: 'center', wrap: true }).build(() => {
      for (const [choice, option] of options.entries()) {
        new Button({
          text: option,
          minWidth: 120,
          variant: choice === 0 ? 'primary' : 'normal',
          onClick: () => answer(choice),
        });
      }
    });
    this.showTalk(context);
  }
}
