// Russian, for challenges and the clock. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  // The invitation
  "standing.challenge": "Вызов",
  invitation: "Сможете побить {feat}?",
  "invitation.score": "Набрано за {time}. Яблоки у вас будут те же.",
  "invitation.steps": "Результат занял {steps}. Яблоки у вас будут те же.",
  "invitation.goal": "Дойдите до цели быстрее, чем за {time}. Яблоки будут те же.",
  "invitation.level": "Чтобы победить, сделайте меньше шагов.",
  "invitation.helped": "Эта игра шла с помощью.",

  // The race
  "race.target": "побить: {feat}",
  "race.won": "Вы победили",
  "race.lost": "Вы проиграли",
  "race.tied": "Ничья",
  "race.tied.line": "Совпало даже время",
  "race.tied.finish": "Оба дошли за {feat}",
  "race.practice": "Тренировка",
  "race.practice.line": "В игре с помощью победителя нет",
  "race.figures": "{verdict}: {one} против {other}",
  "race.by": "Разница: {gap}",
  "race.byTime": "Решило время, разница: {gap}",
  "race.bySteps": "Решило число шагов",
  "race.onlyFinish": "До конца дошёл только победитель, за {feat}",
  "race.sendBack": "Ответить",
  points: {
    one: "{count} очко",
    few: "{count} очка",
    many: "{count} очков",
    other: "{count} очка",
  },
  "result.newBest": "Новый рекорд",

  // Replays
  "reply.won": "Ответ побеждает",
  "reply.lost": "Ответ проигрывает",
  "reply.legend": "ответ : призрак",
  "reply.other": "Вторая запись в ссылке — из другой игры, поэтому показана только первая.",
  "reply.trouble": "Показана только первая запись: вторую открыть не удалось. {cause}",
  "player.at": "{time} · шаг {step} из {length}",
  "outcome.none": "Игра брошена через {time}",

  // Goals and splits
  "goal.progress": "Путь к цели",
  "goal.eaten": "Яблоки: {eaten} из {count}",
  "goal.slower": "На {gap} медленнее вашего рекорда, {time}",
  split: "{apples} яблок за {time}",
  "split.first": "Первая отсечка: {apples} яблок",
  "split.best": "В рекорде: {apples} яблок за {time}",
  "split.ahead": "На {apples} яблоках — впереди на {gap}",
  "split.behind": "На {apples} яблоках — позади на {gap}",
};
