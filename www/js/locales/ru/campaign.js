// Russian, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.stars": "★ {stars} из {most}",
  "world.garden": "Сад",
  "campaign.first-bite.name": "Первый укус",
  "campaign.first-bite.hint": "Ползите по следу из яблок. Съедите все — ползите к флажку.",
  "campaign.flower-beds.name": "Клумбы",
  "campaign.flower-beds.hint":
    "Две клумбы и одна дорожка вокруг обеих. На перекрёстке берегите хвост.",
  "campaign.flower-beds.nudge":
    "Ползите прямо и поворачивайте там, где поворачивает след из яблок.",
  "campaign.through-the-hedge.name": "Сквозь изгородь",
  "campaign.through-the-hedge.hint": "В изгороди нет ни щели, зато у сада нет края.",
  "campaign.through-the-hedge.nudge": "Уползёте за один край — вернётесь с другого.",
  "campaign.stream.name": "Ручей",
  "campaign.stream.hint": "Три водопада, три заводи. Стрелки несут в свою сторону.",
  "campaign.stream.nudge":
    "Не плывите против течения: вода сама вернёт вас наверх. Средняя заводь — последняя.",
  "campaign.snail.name": "Улитка",
  "campaign.snail.hint": "Флажок откроют четырнадцать яблок. А в раковине где-то есть трещина.",
  "campaign.snail.nudge":
    "Ничего не пропустите на первом круге — и можно срезать через щель слева.",
  "campaign.rabbit-holes.name": "Кроличьи норы",
  "campaign.rabbit-holes.hint":
    "Нырнёте в одну нору — вынырнете из парной, двигаясь в ту же сторону.",
  "campaign.rabbit-holes.nudge":
    "Съешьте всё в норе, прежде чем уйти, и ныряйте так, чтобы на выходе было место.",
  "campaign.runaways.name": "Беглецы",
  "campaign.runaways.hint": "Корзина опрокинулась, и яблоки покатились по дорожкам.",
  "campaign.runaways.nudge": "Не гонитесь за яблоком. Встаньте на его дорожку и ползите навстречу.",
  "campaign.potting-shed.name": "Сарайчик",
  "campaign.potting-shed.hint": "Вы проспали здесь всю зиму и здорово подросли.",
  "campaign.potting-shed.nudge": "Ешьте от краёв к середине. Если тесно, ползите за своим хвостом.",
  "campaign.molehills.name": "Кротовины",
  "campaign.molehills.hint": "После каждого второго яблока вырастает новая стена.",
  "campaign.molehills.nudge": "Держитесь открытого газона и подползайте к яблокам по прямой.",
  "campaign.bandit.name": "Разбойник Пип",
  "campaign.bandit.hint":
    "Пип обносит сад. Он жаден и вечно витает в облаках. Кто первым съест десять яблок?",
  "campaign.bandit.nudge": "Пип ползёт к ближайшему яблоку. Берите другое и срезайте через края.",

  "world.cellar": "Погреб",
  "campaign.hold-the-door.name": "Придержи дверь",
  "campaign.hold-the-door.hint": "Ворота открыты, пока вы хоть чем-то лежите на плите.",
  "campaign.hold-the-door.nudge":
    "Проползите по плите перед самыми воротами, чтобы хвост ещё лежал на ней.",
  "campaign.dead-weight.name": "Мёртвый груз",
  "campaign.dead-weight.hint": "Кто-то бросил ящик прямо на дороге.",
  "campaign.dead-weight.nudge":
    "Здесь вашей длины не хватит. А ящик останется там, куда вы его сдвинете.",
  "campaign.forgot-the-key.name": "А ключ?",
  "campaign.forgot-the-key.hint": "Дверь совсем рядом. А где же вы оставили ключ?",
  "campaign.forgot-the-key.nudge":
    "В углу с ключом вы едва разворачиваетесь. Оставьте яблоко на обратный путь.",
  "campaign.save-it-for-last.name": "На десерт",
  "campaign.save-it-for-last.hint": "Три яблока в кладовке, и развернуться почти негде.",
  "campaign.save-it-for-last.nudge":
    "Последнее яблоко приносит победу, так что от него можно и не возвращаться.",
  "campaign.growing-pains.name": "На вырост",
  "campaign.growing-pains.hint": "Эти ворота строили для змеи покрупнее.",
  "campaign.growing-pains.nudge":
    "Сосчитайте шаги от плиты до ворот. Сначала подрастите, потом вернитесь на плиту.",
  "campaign.full-stretch.name": "Во весь рост",
  "campaign.full-stretch.hint": "Две плиты — и ни одного ящика.",
  "campaign.full-stretch.nudge": "Обе плиты нужно нажать разом, и кроме вас это сделать некому.",
  "campaign.roadblock.name": "Затор",
  "campaign.roadblock.hint": "Товар привезли, а убрать забыли.",
  "campaign.roadblock.nudge":
    "С какой стороны ни обходи, придётся толкать ящик. Подумайте, где он встанет.",
  "campaign.room-service.name": "Обход комнат",
  "campaign.room-service.hint": "Каждый гость оставил яблоко и запер дверь.",
  "campaign.room-service.nudge": "Дверей больше, чем ключей, а длинной змее негде развернуться.",
  "campaign.three-plates.name": "Три плиты",
  "campaign.three-plates.hint": "Стол накрыт на троих.",
  "campaign.three-plates.nudge": "Два ящика, три плиты. Выберите, на какую ляжете сами.",
  "campaign.the-vault.name": "Хранилище",
  "campaign.the-vault.hint": "В самой дальней комнате — самый хитрый замок.",
  "campaign.the-vault.nudge":
    "Ворота ведут не наружу, а к левому яблоку. Так что сначала займитесь ящиком.",

  "world.rooftops": "Крыши",
  "campaign.chimney-sweep.name": "Трубочист",
  "campaign.chimney-sweep.hint":
    "В каждой трубе по яблоку. Ныряйте: от яблока хвост становится головой.",
  "campaign.chimney-sweep.nudge":
    "Ныряя, следите за хвостом: оттуда вы поползёте дальше. Оставьте его в чистом небе.",
  "campaign.shadow.name": "Спасите свою тень",
  "campaign.shadow.hint": "Ваша тень заперта внизу и всё делает наоборот. Выведите её к флажку.",
  "campaign.shadow.nudge":
    "Съешьте яблоки на обоих этажах. Потом проползите по плите вправо и не сворачивайте.",
  "campaign.moonlight.name": "Лунный свет",
  "campaign.moonlight.hint": "Лабиринт крыш, а луна за тучами. Каждое яблоко возвращает свет.",
  "campaign.moonlight.nudge": "Яблоки лежат на верном пути. Высматривайте поворот, пока светло.",
  "campaign.midnight.name": "Полночь",
  "campaign.midnight.hint":
    "Трое ворот, одни дальше других. Они захлопнутся, как только хвост сползёт с плиты.",
  "campaign.midnight.nudge":
    "Вверх, вниз, потом направо: после каждой комнаты вашей длины хватит до следующих ворот.",
  "campaign.pirate.name": "Капитан Клубок",
  "campaign.pirate.hint":
    "Кто соберёт одиннадцать яблок, тому и вся добыча. Капитан ловок, но боится столкновений.",
  "campaign.pirate.nudge":
    "Доберитесь до середины первыми. Где можно столкнуться лбами, он уступает, так что его можно запереть.",
  "campaign.washing-lines.name": "Бельевые верёвки",
  "campaign.washing-lines.hint":
    "Сегодня верёвка — это вы, и она остаётся там, где натянута. Пролезайте в просветы между бельём.",
  "campaign.washing-lines.nudge":
    "Каждое второе ваше звено — дырка. Нацельтесь на неё заранее и проползайте прямо.",
  "campaign.last-train.name": "Последний поезд",
  "campaign.last-train.hint": "Так вам не успеть. Но каждое яблоко прибавляет скорости.",
  "campaign.last-train.nudge":
    "Съедать всё не нужно. Больше всего помогают первые яблоки и срезанные углы.",
  "campaign.attic-keys.name": "Ключи от чердака",
  "campaign.attic-keys.hint": "Девять комнат, а дверей куда больше, чем ключей.",
  "campaign.attic-keys.nudge":
    "Не тратьте последний ключ на пустую комнату. В обход ключей хватит.",
  "campaign.fog.name": "Туман",
  "campaign.fog.hint": "Край поля сжимается, кольцо за кольцом. Замигал — уползайте.",
  "campaign.fog.nudge": "Крайние яблоки ешьте пораньше, а когда край замигает, держитесь середины.",
  "campaign.pharaoh.name": "Фараон",
  "campaign.pharaoh.hint": "Он сбежал из музея и расставляет ловушки.",
  "campaign.pharaoh.nudge":
    "Сразу отгородитесь от него и не спеша заполняйте свою часть. Чем ему теснее, тем больше звёзд.",

  "world.temple": "Храм",
  "campaign.go-with-the-flow.name": "По течению",
  "campaign.go-with-the-flow.hint": "Стрелка отправит вас в свою сторону, что бы вы ни нажали.",
  "campaign.go-with-the-flow.nudge":
    "Спереди стрелка — это стена. На развилке посмотрите, чем кончается каждый путь.",
  "campaign.underpass.name": "Подземный ход",
  "campaign.underpass.hint": "Строители оставили под полом туннели.",
  "campaign.underpass.nudge": "Вы выползете с другого конца, двигаясь в ту же сторону.",
  "campaign.round-the-world.name": "Вокруг света",
  "campaign.round-the-world.hint": "У этого зала нет конца, куда ни посмотри.",
  "campaign.round-the-world.nudge": "Края открыты: за них можно уползти самому и вытолкнуть ящик.",
  "campaign.double-lock.name": "Два замка",
  "campaign.double-lock.hint": "Жрецы никому не доверяли оба ключа сразу.",
  "campaign.double-lock.nudge": "Возьмите оба ключа, пока вы короткие. Яблоко подождёт.",
  "campaign.heads-or-tails.name": "Задом наперёд",
  "campaign.heads-or-tails.hint": "В этом зале каждое яблоко делает хвост головой.",
  "campaign.heads-or-tails.nudge":
    "Тупик — не ловушка. Прежде чем съесть яблоко, посмотрите, куда направлен хвост.",
  "campaign.one-way-street.name": "В одну сторону",
  "campaign.one-way-street.hint": "Паломникам положено ходить только по указателям.",
  "campaign.one-way-street.nudge":
    "Из-за стрелок к яблокам подберёшься не отовсюду. Найдите верный порядок.",
  "campaign.figure-of-eight.name": "Восьмёрка",
  "campaign.figure-of-eight.hint": "Два двора и один перекрёсток.",
  "campaign.figure-of-eight.nudge":
    "Вам помешает собственный хвост. Ползите длинным путём и дайте ему уйти.",
  "campaign.two-places-at-once.name": "И там, и тут",
  "campaign.two-places-at-once.hint": "Две комнаты, две плиты, а вы в одиночестве.",
  "campaign.two-places-at-once.nudge": "С туннелем можно лежать на плитах сразу в двух комнатах.",
  "campaign.back-door.name": "Чёрный ход",
  "campaign.back-door.hint": "Узкая галерея и тяжёлое подношение.",
  "campaign.back-door.nudge":
    "Ящик нужно двигать вдоль верхней стены. Туннель поможет и подобраться к нему, и уйти.",
  "campaign.the-pyramid.name": "Пирамида",
  "campaign.the-pyramid.hint": "Сюда строители вложили всё, что умели.",
  "campaign.the-pyramid.nudge":
    "В первый раз вы пройдёте ворота не ради флажка. Ящику придётся съехать с плиты и вернуться.",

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
  "campaign.gorse.hint": "За камнем пустило корни что-то колючее.",
  "campaign.gorse.nudge":
    "Камень выдержит ваш вес, а шип — нет. Возьмите яблоко, вернитесь и проползите снизу.",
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
  "campaign.dropped-key.name": "Оброненный ключ",
  "campaign.dropped-key.hint": "Он упал в щель над самым морем.",
  "campaign.dropped-key.nudge": "Падайте вдоль скалы так, чтобы над щелью была только голова.",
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
  "campaign.the-tower.name": "Башня",
  "campaign.the-tower.hint": "Осталась одна башня, да и та стоит не там.",
  "campaign.the-tower.nudge":
    "Вытолкните нижний ящик и поймайте верхний на спину. Башня умеет ходить.",
};
