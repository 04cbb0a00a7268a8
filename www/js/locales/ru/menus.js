// Russian, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  // Commands
  hints: "Подсказки",
  mute: "Без звука",
  restart: "Начать заново",
  save: "Сохранить",

  // Errors
  "file.framed":
    "Если файл не появился, сайт с этой игрой запрещает загрузки (allow-downloads). Скопируйте текст ниже и сохраните его как {name}.",
  "file.unreadable": "Не удалось прочитать файл.",
  "error.data.damaged":
    "Файл повреждён или не является экспортом этой игры в UTF-8. Ничего не изменилось.",
  "error.data.newer": "Файл создан более новой версией игры. Ничего не изменилось.",
  "error.data.large": "Файл больше предела в 20 МБ. Ничего не изменилось.",

  // Daily and records
  "daily.line":
    "У всех одни и те же правила и яблоки. Новая игра появляется в полночь по вашему времени. Прошлые дни тоже можно сыграть, но в серию они не идут.",
  "daily.game": "Игра дня, на очки",
  "daily.past": "Прошлые игры",
  "daily.play": "Играть",
  "daily.best": "Рекорд дня: {score}",
  "daily.paused": "Игра на паузе, счёт: {score}",
  "daily.unplayed": "Сегодня вы ещё не играли",
  "daily.played": "сыграно",
  "daily.earlier": "Предыдущий месяц",
  "daily.later": "Следующий месяц",
  "lifetime.title": "Высшее звание",
  "lifetime.medals": "Медали дня",
  "lifetime.stars": "Звёзды",
  "lifetime.apples": "Яблоки",
  "lifetime.games": "Игры",
  "lifetime.feats": "Медали: {earned} из {all}",
  "lifetime.line":
    "Бронза, серебро и золото — это 10, 25 и 50 яблок за игру или 1, 3 и 10 побед над соперником. Для следа — 40, 60 и 80% поля.",
  "records.none": "Игр пока нет. Здесь будут ваши лучшие игры с повторами.",
  "records.none.play": "Играть в «Классику»",
  "records.none.level": "Пройти первый уровень",
  "records.games": {
    one: "{count} игра",
    few: "{count} игры",
    many: "{count} игр",
    other: "{count} игры",
  },
  "records.when": "Дата и время",
  "records.recent": "Последние результаты, от старых к новым",
  "records.recent.times": "Последнее время, от старых игр к новым. Чем ниже, тем лучше",
  "records.play": "Играть по этим правилам",
  "records.race": "Обогнать свой рекорд",
  "records.result": "Результат",
  "records.seeded": "Заданное зерно",
  "records.search": "Поиск по правилам",
  "records.more": "Показать ещё ({count})",
  "records.saves": "Сохранённые игры",
  "records.link": "Вставьте ссылку на повтор",
  "records.backup": "Ваши данные",
  "records.safe": "Ваш прогресс в безопасности: браузер хранит его, пока вы сами его не удалите.",
  "records.unsafe":
    "Браузер может стереть ваш прогресс, если не хватит места или вы долго не будете заходить. Для надёжности сделайте экспорт.",
  "records.backup.line":
    "Рекорды, сохранения и уровни — в одном файле. Импорт дополняет то, что уже есть, и не меняет звук, клавиши и подсказки.",
  "records.export": "Экспорт",
  "records.import": "Импорт",
  "records.ended": "Эта игра уже закончилась в другой вкладке.",
  "records.lost":
    "Данные добавлены, но хранилище заполнено, и поместилось не всё: {lost}. Сохраните файл и сделайте экспорт перед уходом.",
  "records.lost.levels": "уровни ({count})",
  "records.lost.scores": "часть результатов",
  "records.lost.saves": "сохранённые игры ({count})",
  "records.lost.replays": "повторы ({count})",
  "records.imported": "Импортировано и объединено с тем, что было.",

  // Settings
  "settings.language": "Язык",
  "settings.language.auto": "Как в браузере",
  "settings.volume": "Громкость",
  "settings.music": "Музыка",
  "settings.vibration": "Вибрация",
  "settings.large": "Большое поле",
  "settings.large.line": "На всё окно",
  "settings.clock": "Часы и отсечки",
  "settings.clock.line": "Время на 10, 25, 50 и 100 яблоках в сравнении с рекордом",
  "settings.pad": "Экранные стрелки",
  "settings.pad.line": "Кнопки в дополнение к жестам",
  "settings.gamepad": "Геймпад",
  "settings.gamepad.line":
    "Крестовина или левый стик — повороты и выбор в меню. Нижняя кнопка — выбрать, правая — назад. Start — пауза, курки — разгон. Кто первым нажал кнопку, тот игрок 1.",
  keys: "Клавиши",
  "keys.line":
    "Выберите действие и нажмите новую клавишу или Backspace, чтобы убрать её. В одиночной игре работают клавиши любого игрока. Esc — всегда пауза, Enter — продолжить или сыграть ещё раз.",
  "keys.player": "{way}, игрок {player}",
  "keys.press": "Нажмите…",
  "keys.taken": "Клавиша {key} была у действия «{action}». Теперь у него: {other}",
  "keys.reset": "Вернуть обычные клавиши",
};
