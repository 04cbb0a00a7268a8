// English, for challenges and the clock.

/** @type {import("../../base/words.js").Words} */
export default {
  // The invitation
  "standing.challenge": "Challenge",
  invitation: "Can you beat {feat}?",
  "invitation.score": "Set in {time}, with the same apples that you will get.",
  "invitation.steps": "Set in {steps}, with the same apples that you will get.",
  "invitation.goal": "Reach the goal in less than {time}. You get the same apples.",
  "invitation.level": "Finish the level in fewer steps to win.",
  "invitation.helped": "This run had help.",

  // The race
  "race.target": "to beat: {feat}",
  "race.won": "You won",
  "race.lost": "You lost",
  "race.tied": "A dead heat",
  "race.tied.line": "Even the times are the same",
  "race.tied.finish": "Both finished in {feat}",
  "race.practice": "Practice",
  "race.practice.line": "A run with help has no winner",
  "race.figures": "{verdict}, {one} to {other}",
  "race.by": "By {gap}",
  "race.byTime": "The quicker run wins, by {gap}",
  "race.bySteps": "The run with fewer steps wins",
  "race.onlyFinish": "Only the winner finished, in {feat}",
  "race.sendBack": "Send it back",
  points: { one: "{count} point", other: "{count} points" },
  "result.newBest": "New best",

  // Replays
  "reply.won": "The reply wins",
  "reply.lost": "The reply loses",
  "reply.legend": "reply : ghost",
  "reply.other": "The second run in this link is of another game, so only the first is shown.",
  "reply.trouble": "Only the first run is shown, as the second could not be opened. {cause}",
  "player.at": "{time} · step {step} of {length}",
  "outcome.none": "Given up after {time}",

  // Goals and splits
  "goal.progress": "Progress to the goal",
  "goal.eaten": { one: "{eaten} of {count} apple", other: "{eaten} of {count} apples" },
  "goal.slower": "{gap} slower than your best, {time}",
  split: "{apples} apples in {time}",
  "split.first": "First split at {apples} apples",
  "split.best": "Your best had {apples} apples in {time}",
  "split.ahead": "{gap} ahead at {apples} apples",
  "split.behind": "{gap} behind at {apples} apples",
};
