// The games that are offered by name, in the Games menu and on cards.

/** The rules of each. */
export const NAMED_GAMES = {
  classic: "",
  relaxed: "size=15&speed=5&apples=3&modes=zen",
  sprint: "size=15&apples=3&goal=25",
  duel: "rival=medium",
  together: "players=2",
};
