// Traditional Chinese, for the daily puzzle. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "puzzle.of": "{day}的謎題",
  "puzzle.number": "第 {number} 題",
  "puzzle.line": "人人同題，從週一到週日越來越難。",
  "puzzle.rules": "吃完所有蘋果，再抵達旗子。沒有地面或蘋果托著，蛇就會掉下去。",
  "puzzle.solved": "用 {count} 步解開",
  "puzzle.par": "這就是最短解法",
  "puzzle.par.over": "最少只需 {count} 步",
  "puzzle.best": "你的最佳成績：{stars}",
  "puzzle.helped": "有輔助",
  "puzzle.late": "補做",
  "puzzle.unsolved": "未解開",
  "puzzle.streak": { other: "連續 {count} 天" },
  "puzzle.next.hours": "下一題在 {count} 小時後",
  "puzzle.next.minutes": "下一題在 {count} 分鐘後",
  "puzzle.retry": "挑戰 {par} 步",
  "puzzle.open": "開啟",
  "puzzle.shortest": "最短解法",
  "puzzle.past": "往期謎題",
  "puzzle.past.line": "錯過的日子可以補做，會用斜紋標出，不計入連續天數。",
  "puzzle.behind": "此裝置的日期是{day}，但你已解開更晚的謎題。如果日期有誤，請更正；成績都還在。",
  "puzzle.share": "🐍 貪食蛇謎題 #{number}",
  "puzzle.copied": "成績已複製，不會洩漏解法。",
  "puzzle.select": "請複製成績，它不會洩漏解法。",
};
