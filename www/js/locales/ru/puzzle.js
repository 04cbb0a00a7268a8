// Russian, for the daily puzzle. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "puzzle.of": "Головоломка за {day}",
  "puzzle.number": "№ {number}",
  "puzzle.line": "Одна на всех. С понедельника до воскресенья всё труднее.",
  "puzzle.rules":
    "Съешьте все яблоки и дойдите до флага. Змейка падает, если под ней нет земли или яблока.",
  "puzzle.solved": "Решено за {count}",
  "puzzle.par": "Это кратчайший путь",
  "puzzle.par.over": "Можно решить за {count}",
  "puzzle.best": "ваш лучший результат: {stars}",
  "puzzle.helped": "с помощью",
  "puzzle.late": "с опозданием",
  "puzzle.unsolved": "не решена",
  "puzzle.streak": {
    one: "{count} день подряд",
    few: "{count} дня подряд",
    many: "{count} дней подряд",
    other: "{count} дня подряд",
  },
  "puzzle.next.hours": "Следующая через {count}\u00a0ч",
  "puzzle.next.minutes": "Следующая через {count}\u00a0мин",
  "puzzle.retry": "Решить за {par}",
  "puzzle.open": "Открыть",
  "puzzle.shortest": "Решение",
  "puzzle.past": "Прошлые головоломки",
  "puzzle.past.line":
    "Пропущенный день можно решить позже. Он будет заштрихован и не войдёт в серию.",
  "puzzle.behind":
    "На устройстве сейчас {day}, но вы уже решили более позднюю головоломку. Если дата неверна, исправьте её: все результаты сохранены.",
  "puzzle.share": "🐍 Змейка, головоломка № {number}",
  "puzzle.copied": "Результат скопирован. Решения он не выдаёт.",
  "puzzle.select": "Скопируйте результат. Решения он не выдаёт.",
};
