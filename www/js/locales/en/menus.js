// English, for the menus. The other languages have the same keys.

/** @type {import("../../base/words.js").Words} */
export default {
  // Commands
  hints: "Hints",
  mute: "Mute",
  restart: "Start again",
  save: "Save and pause",

  // Errors
  "file.framed":
    "If no file came, the site around this game does not allow downloads (allow-downloads). Copy the text below and save it as {name}.",
  "file.unreadable": "That file could not be read.",
  "error.data.damaged":
    "This file is damaged, or is not an export from this game in UTF-8. Nothing was changed.",
  "error.data.newer": "This file is from a newer version of the game. Nothing was changed.",
  "error.data.large": "This file is over the limit of 20 MB. Nothing was changed.",

  // Daily and records
  "daily.line":
    "Everyone gets the same rules and the same apples. A new game comes at your midnight. Past days can be played too, outside the streak.",
  "daily.game": "Today’s game, for a score",
  "daily.past": "Past games",
  "daily.play": "Play today’s game",
  "daily.best": "Today’s best: {score}",
  "daily.paused": "Paused at {score}",
  "daily.unplayed": "Not played yet today",
  "daily.played": "played",
  "daily.earlier": "Earlier month",
  "daily.later": "Later month",
  "lifetime.title": "Highest title",
  "lifetime.medals": "Daily medals",
  "lifetime.stars": "Stars",
  "lifetime.apples": "Apples",
  "lifetime.games": "Games",
  "lifetime.feats": "Medals: {earned} of {all}",
  "lifetime.line":
    "Bronze, silver and gold are 10, 25 and 50 apples in one game, or 1, 3 and 10 wins over a rival. For a trail they are 40, 60 and 80% of the board.",
  "records.none": "No games yet. Your best runs will be here, each with its replay.",
  "records.none.play": "Play Classic",
  "records.none.level": "Try the first level",
  "records.games": { one: "{count} game", other: "{count} games" },
  "records.when": "Date and time",
  "records.recent": "Recent scores, oldest first",
  "records.recent.times": "Recent times, oldest first. Lower is better",
  "records.play": "Play these rules",
  "records.race": "Race my best",
  "records.result": "Result",
  "records.seeded": "Chosen seed",
  "records.search": "Search your set-ups",
  "records.more": "Show more ({count})",
  "records.saves": "Saved games",
  "records.link": "Paste a replay link",
  "records.backup": "Your data",
  "records.safe": "Your progress is safe: this browser keeps it until you clear it.",
  "records.unsafe":
    "This browser may clear your progress if it needs the room, or after a long absence. Export a copy to be sure.",
  "records.backup.line":
    "One file holds your records, saved games and levels. An import adds to what is here, and leaves sound, keys and hints as they are.",
  "records.export": "Export",
  "records.import": "Import",
  "records.ended": "This game has already ended, in another tab.",
  "records.lost":
    "Imported, but storage is full and could not keep everything: {lost}. Keep the file, and export before you leave.",
  "records.lost.levels": { one: "{count} level", other: "{count} levels" },
  "records.lost.scores": "some scores",
  "records.lost.saves": { one: "{count} saved game", other: "{count} saved games" },
  "records.lost.replays": { one: "{count} replay", other: "{count} replays" },
  "records.imported": "Imported, and merged with what was here.",

  // Settings
  "settings.language": "Language",
  "settings.language.auto": "Same as browser",
  "settings.volume": "Volume",
  "settings.music": "Music",
  "settings.vibration": "Vibration",
  "settings.large": "Large board",
  "settings.large.line": "Fill the window",
  "settings.clock": "Clock and splits",
  "settings.clock.line": "Your time at 10, 25, 50 and 100 apples, against your best",
  "settings.pad": "On-screen pad",
  "settings.pad.line": "Buttons to steer with, as well as swipes",
  "settings.gamepad": "Gamepad",
  "settings.gamepad.line":
    "The D-pad or left stick steers, and moves through menus. The bottom button chooses, and the right one goes back. Start pauses, and a shoulder button boosts. The first gamepad pressed is player 1.",
  keys: "Keys",
  "keys.line":
    "Choose one, then press its new key, or Backspace for none. Alone, you steer with either player’s keys. Esc always pauses; Enter resumes or plays again.",
  "keys.player": "{way}, player {player}",
  "keys.press": "Press a key",
  "keys.taken": "{key} was the key for “{action}”, which now has: {other}",
  "keys.reset": "Restore the usual keys",
};
