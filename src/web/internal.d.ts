/** What `Internal` hands over, which is as little promised as it is. */
export declare namespace Internal {
  /** Every name and limit that the core uses. */
  interface Vocabulary {
    /** `range` is the least and the greatest number, and `many` says that words combine. */
    keys: { name: keyof Rules; words: string[]; range: number[] | null; many: boolean }[];
    outcomes: Outcome[];
    causes: Cause[];
    foods: Food["kind"][];
    pieces: Piece["kind"][];
    modeEvents: string[];
    faults: string[];
    errors: string[];
    titles: number;
    /** In bytes. */
    limits: { link: number; level: number; backup: number };
  }

  /** src/control/commands.rs says what each does. */
  type Command =
    | "pause"
    | "resume"
    | "togglePause"
    | "confirm"
    | "restart"
    | "restartByKey"
    | "undo"
    | "redo"
    | "rewind"
    | "startAutopilot"
    | "stopAutopilot"
    | "autopilotByKey"
    | "toggleFastForward"
    | "startBoost"
    | "stopBoost"
    | "applyHints"
    | "offerHints"
    | "autosave"
    | "followStorage";

  /** src/control/open.rs says what each opens. */
  type Request =
    | "setup"
    | "choice"
    | "day"
    | "puzzle"
    | "shortestWay"
    | "level"
    | "save"
    | "pasted"
    | "watch"
    | "race"
    | "test"
    | "watchThis"
    | "raceThis"
    | "home";

  /** What the controller has to tell of the game on the board. */
  interface Report {
    /** Since the last report: `opened`, `newDay`, and those of src/play/events.rs. */
    events: string[];
    kind:
      | "blank"
      | "own"
      | "daily"
      | "level"
      | "puzzle"
      | "test"
      | "race"
      | "replay"
      | "invitation";
    /** The id of the draft that a test is of. */
    draft: string | null;
    /** The day of a daily puzzle, or of the one whose shortest way this is. */
    puzzleDay: number | null;
    /** That of its save. It changes if the game goes another way than a copy of it. */
    key: string;
    /** What the keeper last did with it. */
    saveStatus: "saved" | "unsaved" | "entered" | "best" | "stale";
    /** The day's in a daily, and else the best under its rules. */
    best: Mark;
    /** What the score has reached of `Identity.targets`, from 0 for none to 3 for gold. */
    medal: number;
    /** Whether the score is above the one at the start. */
    hasScored: boolean;
    /** Whether a person has won. In a race the verdict counts, whatever became of the snake. */
    isWon: boolean;
    /** What Undo takes back, other than a puzzle's step. */
    undoes: "restart" | "autopilot" | null;
    /** Whether a puzzle has ended in a step that can be taken back. */
    isAfterFatalStep: boolean;
    /** Whether the player has a game of their own to go back to. */
    canGoBack: boolean;
    /** Whether it is a round of a match. */
    isMatch: boolean;
    /** Whether a crash readies a new game, with no result card. */
    restartsAtOnce: boolean;
  }

  /** It is `partial` if a link's second run is of another game, or for a `cause` cannot be read. */
  interface Loading {
    progress: "loading" | "done" | "partial";
    cause?: Error;
  }

  interface Daily {
    /** As days since 1 January 1970, like `today`. */
    day: number;
    today: number;
    setup: string;
    targets: Targets;
    best: number | null;
    /** The best's, from 0 for none to 3 for gold. */
    medal: number;
    replay: string | null;
    /** Whether a game of that date was begun on it. */
    isOnTime: boolean;
    streak: number;
  }

  /** A line in a list of saves. */
  interface Save {
    key: string;
    setup: string;
    score: number;
    steps: number;
    savedAt: number;
    puzzleDay: number | null;
  }

  /** What storage had no room for. */
  interface Loss {
    scores: boolean;
    levels: number;
    saves: number;
    helped: number;
    replays: number;
  }

  /** Days are counted from 1970. */
  interface Puzzles {
    first: number;
    today: number;
    streak: number;
    results: PuzzleResult[];
  }

  interface PuzzleResult {
    day: number;
    steps: number;
    stars: number;
    helped: boolean;
    late: boolean;
  }

  interface Standing {
    title: number;
    games: number;
    apples: number;
    /** How many days have ended on bronze, silver and gold. */
    medals: number[];
    grid: { key: string; value: string; medal: number }[];
  }

  /** The records under one set of rules. It is as stored, and so has more fields. */
  interface Table {
    rules: string;
    title: number;
    played: { games: number }[];
    top: Entry[];
    helped: Entry[];
    recent: Entry[];
  }

  interface Entry {
    score: number;
    at: number;
    elapsed: number;
    replay: string | null;
    time: number | null;
    finish: number | null;
    seed: number | null;
    daily: number | null;
  }

  interface Split {
    apples: number;
    time: number | null;
  }

  interface Level {
    name: string;
    hint: string;
    /** Help that is shown only when it is asked for. */
    nudge: string;
    /** The text that names its records. */
    rules: string;
    par: number | null;
    /** The most steps that earn two stars, and three. */
    starSteps: [number, number] | null;
  }

  interface Search {
    verdict: "searching" | "solved" | "impossible" | "gave-up";
    states: number;
    /** The steps to take back before the moves. */
    undo: number;
    moves: Direction[];
    /** The moves, as a level spells them. */
    solution: string;
  }

  /** One of the player's levels. It is as stored, and so has more fields. */
  interface StoredLevel {
    id: string;
    text: string;
    received: boolean;
    deleted: boolean;
    at: number;
  }

  interface Draft {
    text: string;
    name: string;
    hint: string;
    width: number;
    height: number;
    /** Row after row. */
    marks: string;
    /** Each key that a level can have. */
    values: [key: string, value: string][];
    /** The keys that gravity leaves no choice of. */
    fixed: string[];
    facing: Direction | null;
    gravity: boolean;
    /** The positions in `marks` of the first snake, head first. */
    body: number[];
    look: string;
    /** The steps of its solution, or 0. */
    par: number;
    /** Whether it can be finished, and is no arena. */
    hasGoal: boolean;
    /** That of its link, if it makes a game. */
    code: string | null;
    /** The gravest first. `keys` are the two that clash, for the kind of that name. */
    faults: { kind: string; cells: number[]; keys: string[] }[];
  }

  /** The open draft, and whether it has edits to undo and to redo. */
  interface EditorStatus {
    draft: Draft;
    undo: boolean;
    redo: boolean;
    /** Whether the text that was read last had a solution that does not win on its last step. */
    wrongSolution: boolean;
  }
}
