// English, for the daily puzzle.

/** @type {import("../../base/words.js").Words} */
export default {
  "puzzle.of": "Puzzle of {day}",
  "puzzle.number": "No. {number}",
  "puzzle.line": "The same for everyone. It gets harder from Monday to Sunday.",
  "puzzle.rules":
    "Eat every apple, then reach the flag. The snake falls unless ground or an apple holds it up.",
  "puzzle.solved": "Solved in {count}",
  "puzzle.par": "That is the shortest way",
  "puzzle.par.over": "It can be done in {count}",
  "puzzle.best": "your best: {stars}",
  "puzzle.helped": "with help",
  "puzzle.late": "late",
  "puzzle.unsolved": "not solved",
  "puzzle.streak": { one: "{count} day in a row", other: "{count} days in a row" },
  "puzzle.next.hours": "Next in {count}\u00a0h",
  "puzzle.next.minutes": "Next in {count}\u00a0min",
  "puzzle.retry": "Try for {par}",
  "puzzle.open": "Open it",
  "puzzle.shortest": "Shortest way",
  "puzzle.past": "Past puzzles",
  "puzzle.past.line":
    "A missed day can still be solved. It is marked late, with stripes, and stays outside the streak.",
  "puzzle.behind":
    "This device says it is {day}, but you have solved a later puzzle. If the date is wrong, correct it: your results are all kept.",
  "puzzle.share": "🐍 Snake puzzle #{number}",
  "puzzle.copied": "Result copied. It gives nothing away.",
  "puzzle.select": "Copy your result. It gives nothing away.",
};
