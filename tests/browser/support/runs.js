/** The link of a run that goes straight on for some steps, and then follows advice up to a score. */
export function runOf(page, rules, score, idleSteps = 0) {
  return page.evaluate(
    ([rules, score, idleSteps]) => {
      const game = new probe.game.constructor(rules);
      for (
        let now = game.state();
        now.snakes[0].score < score && !now.outcome;
        now = game.state()
      ) {
        if (now.steps >= idleSteps) game.turn(game.suggest());
        game.step();
      }
      return game.replay();
    },
    [rules, score, idleSteps],
  );
}
