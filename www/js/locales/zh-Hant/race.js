// Traditional Chinese, for challenges and the clock. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  // The invitation
  "standing.challenge": "挑戰",
  invitation: "你能超過 {feat} 嗎？",
  "invitation.score": "用時 {time}。你會拿到同樣的蘋果。",
  "invitation.steps": "用了 {steps}。你會拿到同樣的蘋果。",
  "invitation.goal": "用少於 {time} 的時間達成目標。你會拿到同樣的蘋果。",
  "invitation.level": "用更少的步數過關就能獲勝。",
  "invitation.helped": "這一局使用了輔助。",

  // The race
  "race.target": "要超過：{feat}",
  "race.won": "你贏了",
  "race.lost": "你輸了",
  "race.tied": "不分勝負",
  "race.tied.line": "連用時都一樣",
  "race.tied.finish": "雙方都用 {feat} 完成",
  "race.practice": "練習",
  "race.practice.line": "使用輔助的一局不計勝負",
  "race.figures": "{verdict}，{one} 比 {other}",
  "race.by": "相差 {gap}",
  "race.byTime": "用時短者獲勝，相差 {gap}",
  "race.bySteps": "步數少者獲勝",
  "race.onlyFinish": "只有勝者完成，用了 {feat}",
  "race.sendBack": "回敬對方",
  points: "{count} 分",
  "result.newBest": "新紀錄",

  // Replays
  "reply.won": "應戰方獲勝",
  "reply.lost": "應戰方落敗",
  "reply.legend": "應戰方 : 幽靈",
  "reply.other": "連結中的第二局來自另一場遊戲，因此只顯示第一局。",
  "reply.trouble": "第二局無法開啟，因此只顯示第一局。{cause}",
  "player.at": "{time} · 第 {step} 步，共 {length} 步",
  "outcome.none": "在 {time} 後放棄",

  // Goals and splits
  "goal.progress": "目標進度",
  "goal.eaten": "蘋果 {eaten} / {count}",
  "goal.slower": "比你的紀錄 {time} 慢 {gap}",
  split: "{apples} 顆蘋果用時 {time}",
  "split.first": "首個分段：{apples} 顆蘋果",
  "split.best": "紀錄中 {apples} 顆蘋果用時 {time}",
  "split.ahead": "吃到 {apples} 顆蘋果時領先 {gap}",
  "split.behind": "吃到 {apples} 顆蘋果時落後 {gap}",
};
