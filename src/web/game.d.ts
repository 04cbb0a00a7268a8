/** Column and row, with [0, 0] at the top left. */
export type Cell = [x: number, y: number];

export type Direction = "up" | "down" | "left" | "right";

export type Phase = "ready" | "running" | "paused" | "over";

/** What a snake has crashed into. */
export type Cause =
  "wall" | "self" | "snake" | "head" | "mirror" | "skin" | "shield" | "arrow" | "thorn" | "fell";

export type Outcome = Cause | "won" | "draw" | "time" | "limit";

/** All that a player can see, with the lights on. It does not tell where food will fall. */
export interface State {
  phase: Phase;
  outcome: Outcome | null;
  /** A place in `snakes`, once a game of several has been won. */
  winner: number | null;
  /** Milliseconds on the game's clock. */
  time: number;
  steps: number;
  size: number;
  rules: Rules;
  /** Whether the level is seen from the side, and things fall. */
  gravity: boolean;
  /** In the players' order. In `mirror` the second is the image. */
  snakes: Snake[];
  food: Food[];
  /** The cells that are wall from every side. */
  walls: Cell[];
  pieces: Piece[];
  /** In `shed`, those of the walls that will crumble. */
  skin: Cell[];
  /** In `squeeze`, the ring that is about to be wall. No head may be on it after the last step. */
  closing: { cells: Cell[]; stepsLeft: number } | null;
  /** In `pace`, the pickup that is at work. */
  pace: { kind: "fast" | "slow"; stepsLeft: number } | null;
}

/** The value of each key of the rules, but for the seed. */
export interface Rules {
  preset: "classic" | "neon" | "pocket" | "arcade" | "go";
  size: number;
  speed: number | "manual";
  edges: "wall" | "wrap";
  body: "solid" | "pass";
  tail: "free" | "solid";
  length: number;
  grace: "on" | "off";
  apples: number;
  maze: "none" | "pillars" | "lanes" | "cross" | "court" | "star";
  modes: Mode[];
  players: number;
  people: number | "auto";
  rival: "none" | "easy" | "medium" | "hard";
  goal: number | "none" | "all";
  time: number | "none";
}

export type Mode =
  | "big"
  | "pace"
  | "blocks"
  | "portal"
  | "twin"
  | "drift"
  | "cheese"
  | "ramp"
  | "zen"
  | "mirror"
  | "shed"
  | "crates"
  | "shields"
  | "arrows"
  | "dark"
  | "trail"
  | "squeeze";

export interface Snake {
  /** Head first. A snake that has crashed and left the board has none. */
  cells: Cell[];
  score: number;
  alive: boolean;
  /** The way that it goes if it does not turn. */
  heading: Direction;
  /** In `cheese`, those of its cells that a head may pass through. */
  holes: Cell[];
  /** The cells that it will still gain, one a step. In `trail` it is more than any board has. */
  growth: number;
  /** Those that it has eaten. */
  apples: number;
  /** Those that it has taken and not yet spent. */
  keys: number;
  /** Whether an arrow has set its heading, so that steering has no say in the next step. */
  carried: boolean;
  /** In `shed`, how many of its last cells will stay behind as skin. */
  shedding: number;
}

export interface Food {
  kind: "apple" | "big" | "fast" | "slow";
  cell: Cell;
  /** In `portal`, where a head that eats it comes out. */
  otherEnd?: Cell;
  /** In `shields`, the sides from which it is a wall. One that is `up` stops a head going down. */
  shields?: Direction[];
  /** In `drift`, the way that it wanders. */
  heading?: Direction;
  /** For all but an apple, the steps until it is gone. */
  stepsLeft?: number;
  /** Set on an apple that a level has placed, which `goal: all` asks for. */
  placed?: true;
}

/** A crate that has a `plate` holds an apple, and opens there. */
export type Piece =
  | { kind: "plate" | "key" | "door" | "thorn"; cell: Cell }
  | { kind: "exit" | "gate"; cell: Cell; open: boolean }
  | { kind: "crate"; cell: Cell; plate?: Cell }
  | { kind: "arrow"; cell: Cell; direction: Direction }
  | { kind: "tunnel"; cell: Cell; otherEnd: Cell };

/** What the page shows around the board. */
export interface Status {
  phase: Phase;
  outcome: Outcome | null;
  winner: number | null;
  scores: number[];
  /** The highest of the people's scores. */
  score: number;
  /** Those of the same snake. */
  apples: number;
  /** `eaten` counts from this title, and `needed` to the next that the board has room for. */
  rank: { title: number; next: number | null; eaten: number; needed: number };
  steps: number;
  /** How many snakes people steer. */
  people: number;
  /** The rounds that each snake has won. */
  wins: number[];
  /** The rounds that win the match. */
  firstTo: number;
  /** Who has won it. */
  champion: number | null;
  crashes: (Cause | null)[];
  /** The players whose snakes have left the board. */
  gone: number[];
  /** Those of several people for whom the game waits. */
  awaited: number[];
  /** What the count before they set off shows, or 0. */
  count: number;
  /** Whether it is a replay. */
  watching: boolean;
  /** The steps of the whole replay, when one is being watched. */
  length: number | null;
  /** The step on show, which in a replay of two runs may be past `steps`. */
  position: number;
  /** Milliseconds on the game's clock. */
  elapsed: number;
  helped: boolean;
  autopilot: boolean;
  fastForward: boolean;
  /** Points ahead of the ghost, in a race. */
  lead: number | null;
  /** In a race, or a replay of two runs. */
  race: Race | null;
  /** Whether the run that is watched or raced is someone else's. */
  challenge: boolean;
  /** What there is to beat, while a challenge waits. */
  invitation: Mark | null;
  goal: { eaten: number; of: number; hasExit: boolean; isReached: boolean } | null;
  /** Whether a person is solving one. */
  puzzle: boolean;
  /** Whether they have no move left. */
  stuck: boolean;
  /** Whether the last step's fall is still being shown. The event `landed` comes at its end. */
  isFalling: boolean;
  /** Those of a level that has been won. */
  stars: number;
}

/** How good a run is. */
export interface Mark {
  /** What reaching the goal took: steps in a level, and otherwise milliseconds. */
  finish: number | null;
  score: number;
  time: number;
}

export interface Race {
  ours: Mark;
  /** The ghost at its end. */
  theirs: Mark | null;
  /** The ghost at this step. */
  ghost: Mark;
  verdict: "won" | "lost" | "tied" | "practice" | null;
}

/** Which game this is. */
export interface Identity {
  /** The rules and the seed, as text. */
  setup: string;
  /** The same, with the seed only if it was asked for. */
  address: string;
  /** Its save's. */
  key: string;
  startedAt: number;
  /** The date whose daily game it is, as days since 1 January 1970. */
  daily: number | null;
  /** Whether it was begun on that date. */
  isOnTime: boolean;
  targets: Targets | null;
}

/** The scores that earn medals. */
export type Targets = [bronze: number, silver: number, gold: number];

/** What a player who cannot see the board needs to hear. */
export interface Survey {
  /** The nearest. */
  food: Bearing | null;
  /** The sides on which that food is guarded. */
  shields: Direction[];
  /** The nearest apple's crate, and its plate. */
  cargo: Bearing[];
  /** The nearest, once it is open. */
  exit: Bearing | null;
  /** Straight on first, then the two turns. With gravity, a snake of one cell has the way back too. */
  ways: Way[];
  /** With gravity, the cells that the snake fell in the last step. */
  fallen: number;
}

/** Cells to the right and down, by the shortest way. */
export interface Bearing {
  kind: Food["kind"] | Piece["kind"];
  right: number;
  down: number;
}

export interface Way {
  direction: Direction;
  /** The cells before the obstacle. */
  free: number;
  obstacle: Cause | "dark" | "closing" | null;
  /** Nearest first. */
  pieces: { kind: Piece["kind"]; steps: number }[];
  /** With gravity, the cells that the snake would fall after one step this way. */
  fall: number;
  /** What would end the game in that fall. */
  danger: "thorn" | "fell" | null;
}

export interface RulesDescription {
  /** The shortest text of the rules and the seed. */
  setup: string;
  /** The same without the seed. */
  rules: string;
  seed: number | null;
  values: [key: keyof Rules, value: string][];
  /** Whether the text gave any key, and is not just words. */
  named: boolean;
}
