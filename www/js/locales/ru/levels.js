// Russian, for the Levels menu. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "Играть {number}: {name}",
  "levels.tile": "{number}. {name}, звёзд: {count}",
  "levels.helped": "с помощью",
  "levels.mine": "Мои уровни",
  "levels.make": "Создать",
  "levels.copy": "Изменить копию",
  "levels.timed": "в реальном времени",
  "levels.puzzles": "по шагам",
  "ending.see": "Финал",
  "ending.onward": "Следующий мир: {world}",
  "ending.garden": "Сад пройден",
  "ending.garden.line": "Урожай собран. Но из погреба тянет чем-то сладким…",
  "ending.cellar": "Погреб пройден",
  "ending.cellar.line":
    "Все двери открыты, и зимние запасы ваши. Водосточная труба ведёт наверх, в ночь…",
  "ending.rooftops": "Крыши пройдены",
  "ending.rooftops.line":
    "Гроза прошла. С самой высокой трубы видно, как вдали в песках блестит золото…",
  "ending.temple": "Храм пройден",
  "ending.temple.line":
    "У пирамиды не осталось тайн. На вершине ветер пахнет солью, и вы впервые смотрите вниз…",
  "ending.cliffs": "Утёсы пройдены",
  "ending.cliffs.line": "Здесь кончается земля. Вы взобрались на самый верх, и всё это без ног.",
  "ending.all": "Конец",
  "ending.all.line":
    "Вы прошли все уровни. Спасибо за игру! Каждый день вас ждёт новая головоломка, а ещё можно рисовать свои уровни.",
};
