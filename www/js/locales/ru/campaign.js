// Russian, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "world.garden": "Сад",
  "campaign.first-bite.name": "Первый укус",
  "campaign.first-bite.hint": "Ползите по следу из яблок. Съедите все — ползите к флажку.",
  "campaign.flower-beds.name": "Клумбы",
  "campaign.flower-beds.hint": "Соберите всё с одной клумбы и только потом ползите к следующей.",
  "campaign.through-the-hedge.name": "Сквозь изгородь",
  "campaign.through-the-hedge.hint": "Уползёте за один край — вернётесь с другого.",
  "campaign.rabbit-holes.name": "Кроличьи норы",
  "campaign.rabbit-holes.hint":
    "Нырнёте в одну нору — вынырнете из парной, двигаясь в ту же сторону.",
  "campaign.snail.name": "Улитка",
  "campaign.snail.hint": "Ползите по спирали к центру и не пропускайте ни одного яблока.",
  "campaign.wormholes.name": "Червоточины",
  "campaign.wormholes.hint": "Съешьте одно яблоко из пары — и появитесь на месте другого.",
  "campaign.molehills.name": "Кротовины",
  "campaign.molehills.hint": "После каждого второго яблока вырастает новая стена.",
  "campaign.butterflies.name": "Бабочки",
  "campaign.butterflies.hint": "Эти яблоки не сидят на месте. Цельтесь туда, где они окажутся.",
  "campaign.stream.name": "Ручей",
  "campaign.stream.hint": "Стрелки несут в свою сторону. Переправляйтесь там, где пускает течение.",
  "campaign.harvest.name": "Урожай",
  "campaign.harvest.hint": "Блуждающие яблоки, новые стены и открытые края — всё сразу.",

  "world.cellar": "Погреб",
  "campaign.hold-the-door.name": "Придержи дверь",
  "campaign.hold-the-door.hint": "Ворота открыты, пока вы хоть чем-то лежите на плите.",
  "campaign.dead-weight.name": "Мёртвый груз",
  "campaign.dead-weight.hint":
    "Здесь вашей длины не хватит. А ящик останется там, куда вы его сдвинете.",
  "campaign.forgot-the-key.name": "А ключ?",
  "campaign.forgot-the-key.hint": "Для двери нужен ключ, а в коридоре не развернуться.",
  "campaign.save-it-for-last.name": "На десерт",
  "campaign.save-it-for-last.hint":
    "Одно яблоко лежит в тупике. Как до него добраться, когда вы станете длиннее?",
  "campaign.roadblock.name": "Затор",
  "campaign.roadblock.hint":
    "С какой стороны ни обходи, придётся толкать ящик. Подумайте, где он встанет.",
  "campaign.growing-pains.name": "На вырост",
  "campaign.growing-pains.hint":
    "Сосчитайте шаги от плиты до ворот. Сначала подрастите, потом вернитесь на плиту.",
  "campaign.full-stretch.name": "Во весь рост",
  "campaign.full-stretch.hint": "Обе плиты нужно нажать разом, и кроме вас это сделать некому.",
  "campaign.room-service.name": "Обход комнат",
  "campaign.room-service.hint": "Дверей больше, чем ключей, а длинной змее негде развернуться.",
  "campaign.three-plates.name": "Три плиты",
  "campaign.three-plates.hint": "Два ящика, три плиты. Выберите, на какую ляжете сами.",
  "campaign.the-vault.name": "Хранилище",
  "campaign.the-vault.hint":
    "Ворота должны остаться открытыми, а вы — достаточно короткими, чтобы развернуться.",

  "world.rooftops": "Крыши",
  "campaign.weathervane.name": "Флюгер",
  "campaign.weathervane.hint": "После каждого яблока хвост становится головой.",
  "campaign.fog.name": "Туман",
  "campaign.fog.hint": "Край поля сжимается, кольцо за кольцом. Замигал — уползайте.",
  "campaign.washing-lines.name": "Бельевые верёвки",
  "campaign.washing-lines.hint": "Каждое второе ваше звено — дырка. Сквозь неё можно проползти.",
  "campaign.attic-keys.name": "Ключи от чердака",
  "campaign.attic-keys.hint": "В каждой комнате лежит ключ от следующей.",
  "campaign.moonlight.name": "Лунный свет",
  "campaign.moonlight.hint":
    "Видно только то, что рядом с вами или с яблоком. Еда возвращает свет.",
  "campaign.skyline.name": "Над городом",
  "campaign.skyline.hint": "С каждым яблоком игра чуть-чуть ускоряется.",
  "campaign.midnight.name": "Полночь",
  "campaign.midnight.hint":
    "Время идёт. Наешьтесь и успейте к воротам, пока хвост не сполз с плиты.",
  "campaign.chimney-pots.name": "Дымоходы",
  "campaign.chimney-pots.hint": "Каждое яблоко прикрыто с нескольких сторон. Заходите с открытой.",
  "campaign.old-skin.name": "Старая кожа",
  "campaign.old-skin.hint":
    "После каждого пятого яблока половина змеи остаётся стеной и понемногу осыпается.",
  "campaign.thunderstorm.name": "Гроза",
  "campaign.thunderstorm.hint":
    "Всё быстрее, а на пути старая кожа. Ныряйте за края и сквозь себя, а потом — к выходу.",

  "world.temple": "Храм",
  "campaign.go-with-the-flow.name": "По течению",
  "campaign.go-with-the-flow.hint": "Стрелка отправит вас в свою сторону, что бы вы ни нажали.",
  "campaign.underpass.name": "Подземный ход",
  "campaign.underpass.hint": "Вы выползете с другого конца, двигаясь в ту же сторону.",
  "campaign.heads-or-tails.name": "Задом наперёд",
  "campaign.heads-or-tails.hint": "Каждое яблоко делает хвост головой, так что тупик — не ловушка.",
  "campaign.one-way-street.name": "В одну сторону",
  "campaign.one-way-street.hint":
    "Из-за стрелок к яблокам подберёшься не отовсюду. Найдите верный порядок.",
  "campaign.figure-of-eight.name": "Восьмёрка",
  "campaign.figure-of-eight.hint":
    "Вам помешает собственный хвост. Ползите длинным путём и дайте ему уйти.",
  "campaign.two-places-at-once.name": "И там, и тут",
  "campaign.two-places-at-once.hint": "С туннелем можно лежать на плитах сразу в двух комнатах.",
  "campaign.double-lock.name": "Два замка",
  "campaign.double-lock.hint": "Возьмите оба ключа, пока вы короткие. Яблоко подождёт.",
  "campaign.round-the-world.name": "Вокруг света",
  "campaign.round-the-world.hint": "Края открыты: за них можно уползти самому и вытолкнуть ящик.",
  "campaign.back-door.name": "Чёрный ход",
  "campaign.back-door.hint":
    "Ящик нужно двигать вдоль верхней стены. Туннель поможет и подобраться к нему, и уйти.",
  "campaign.the-pyramid.name": "Пирамида",
  "campaign.the-pyramid.hint":
    "Ящик сперва мешает и лишь потом помогает. Двигать его придётся не раз.",

  "world.cliffs": "Утёсы",
  "campaign.over-the-edge.name": "С обрыва",
  "campaign.over-the-edge.hint": "Здесь тропа кончается, а море далеко внизу.",
  "campaign.over-the-edge.nudge":
    "Ползите вправо. Змейка падает, как только перестаёт опираться о землю.",
  "campaign.your-own-ladder.name": "Сама себе лестница",
  "campaign.your-own-ladder.hint": "Ступенек тут никто не построил.",
  "campaign.your-own-ladder.nudge": "Сначала поешьте. Потом встаньте на хвост у самой скалы.",
  "campaign.windfall.name": "Яблоня",
  "campaign.windfall.hint": "Лучшее яблоко всегда висит выше всех.",
  "campaign.windfall.nudge": "Несъеденное яблоко выдержит ваш вес.",
  "campaign.gorse.name": "Колючка",
  "campaign.gorse.hint": "В скале пустило корни что-то колючее.",
  "campaign.gorse.nudge": "Согнитесь перед падением — так вы займёте меньше места.",
  "campaign.the-inlet.name": "Залив",
  "campaign.the-inlet.hint": "Прилив отрезал вас от дома.",
  "campaign.the-inlet.nudge":
    "Съешьте оба яблока. Змейка перекинется через пропасть, которая короче её.",
  "campaign.high-dive.name": "Прыжок с вышки",
  "campaign.high-dive.hint": "Выход висит прямо над водой.",
  "campaign.high-dive.nudge": "В выход можно и упасть головой. Начните с самого высокого камня.",
  "campaign.last-bite.name": "Последний кусочек",
  "campaign.last-bite.hint": "Два яблока, и от каждого долго падать.",
  "campaign.last-bite.nudge":
    "Когда съедаете яблоко, на котором держитесь, хвост должен быть над скалой.",
  "campaign.close-shave.name": "На волоске",
  "campaign.close-shave.hint": "У дальнего яблока есть сторож.",
  "campaign.close-shave.nudge":
    "Хватит и одной клетки на земле, даже если остальное висит над шипом.",
  "campaign.driftwood.name": "Дар моря",
  "campaign.driftwood.hint": "Ночью прибило ящик, и вы проснулись под ним.",
  "campaign.driftwood.nudge":
    "Ящик держится на вас, а вы — на ящике. Зайдите сзади, не дав ему упасть.",
  "campaign.porter.name": "Носильщик",
  "campaign.porter.hint": "Тяжёлый груз и узкий берег.",
  "campaign.porter.nudge": "Место ящика — на самом краю берега. Сначала опустите его на яблоко.",
  "campaign.the-well.name": "Колодец",
  "campaign.the-well.hint": "Кто-то запер колодец, а ключ оставил на ветру.",
  "campaign.the-well.nudge":
    "Достаньте ключ, пока яблоко вас держит. Потом спускайтесь головой вперёд.",
  "campaign.doorstep.name": "Порог",
  "campaign.doorstep.hint": "Дверь в никуда, и ключ лежит рядом.",
  "campaign.doorstep.nudge": "Запертая дверь — это уступ. Откройте её, когда уступ уже не нужен.",
  "campaign.trapdoor.name": "Люк",
  "campaign.trapdoor.hint": "У этого моста есть петли.",
  "campaign.trapdoor.nudge": "Съешьте яблоко, забравшись на него, и приземлитесь хвостом на плиту.",
  "campaign.special-delivery.name": "Посылка",
  "campaign.special-delivery.hint": "Ваша посылка на верхней полке.",
  "campaign.special-delivery.nudge":
    "Нажимая на плиту, лежите под воротами: ящик упадёт вам на спину.",
  "campaign.puffin-holes.name": "Норы тупиков",
  "campaign.puffin-holes.hint": "Кто-то прорыл нору прямо в воздухе.",
  "campaign.puffin-holes.nudge":
    "Туннель держит вас, пока из него не выйдет хвост. Он понадобится дважды.",
  "campaign.air-mail.name": "Авиапочта",
  "campaign.air-mail.hint": "Ветер дует в одну сторону, а почта летит в другую.",
  "campaign.air-mail.nudge":
    "Ящик должен встать под выходом. Обойдите его через туннель и съешьте яблоко сверху.",
  "campaign.sea-wall.name": "Волнолом",
  "campaign.sea-wall.hint": "Четыре яблока по эту сторону, а дом — по ту.",
  "campaign.sea-wall.nudge":
    "Начните с самого высокого яблока. То, что у верха стены, оставьте напоследок.",
  "campaign.the-gorge.name": "Ущелье",
  "campaign.the-gorge.hint": "Спуститься легко. Так всегда бывает.",
  "campaign.the-gorge.nudge":
    "Ключ возьмите пораньше, но дверь не трогайте, пока не съедите все три яблока.",
  "campaign.lighthouse.name": "Маяк",
  "campaign.lighthouse.hint": "До фонаря высоко, а до ящика далеко.",
  "campaign.lighthouse.nudge":
    "Ящик послужит ступенькой дважды: сперва к верхнему яблоку, потом к выходу.",
  "campaign.lands-end.name": "Край земли",
  "campaign.lands-end.hint": "Осталась одна башня, да и та стоит не там.",
  "campaign.lands-end.nudge":
    "Вытолкните нижний ящик и поймайте верхний на спину. Башня умеет ходить.",
};
