// Simplified Chinese, for the daily puzzle. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "puzzle.of": "{day}的谜题",
  "puzzle.number": "第 {number} 题",
  "puzzle.line": "人人同题，从周一到周日越来越难。",
  "puzzle.rules": "吃完所有苹果，再到达旗子。没有地面或苹果托着，蛇就会掉下去。",
  "puzzle.solved": "用 {count} 步解开",
  "puzzle.par": "这就是最短解法",
  "puzzle.par.over": "最少只需 {count} 步",
  "puzzle.best": "你的最好成绩：{stars}",
  "puzzle.helped": "有辅助",
  "puzzle.late": "补做",
  "puzzle.unsolved": "未解开",
  "puzzle.streak": { other: "连续 {count} 天" },
  "puzzle.next.hours": "下一题在 {count} 小时后",
  "puzzle.next.minutes": "下一题在 {count} 分钟后",
  "puzzle.retry": "挑战 {par} 步",
  "puzzle.open": "打开",
  "puzzle.shortest": "最短解法",
  "puzzle.past": "往期谜题",
  "puzzle.past.line": "错过的日子可以补做，会用斜纹标出，不计入连续天数。",
  "puzzle.behind": "此设备的日期是{day}，但你已解开更晚的谜题。如果日期有误，请更正；成绩都还在。",
  "puzzle.share": "🐍 贪吃蛇谜题 #{number}",
  "puzzle.copied": "成绩已复制，不会泄露解法。",
  "puzzle.select": "请复制成绩，它不会泄露解法。",
};
