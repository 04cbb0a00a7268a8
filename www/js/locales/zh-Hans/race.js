// Simplified Chinese, for challenges and the clock. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  // The invitation
  "standing.challenge": "挑战",
  invitation: "你能超过 {feat} 吗？",
  "invitation.score": "用时 {time}。你会拿到同样的苹果。",
  "invitation.steps": "用了 {steps}。你会拿到同样的苹果。",
  "invitation.goal": "用少于 {time} 的时间达成目标。你会拿到同样的苹果。",
  "invitation.level": "用更少的步数过关就能获胜。",
  "invitation.helped": "这一局使用了辅助。",

  // The race
  "race.target": "要超过：{feat}",
  "race.won": "你赢了",
  "race.lost": "你输了",
  "race.tied": "不分胜负",
  "race.tied.line": "连用时都一样",
  "race.tied.finish": "双方都用 {feat} 完成",
  "race.practice": "练习",
  "race.practice.line": "使用辅助的一局不计胜负",
  "race.figures": "{verdict}，{one} 比 {other}",
  "race.by": "相差 {gap}",
  "race.byTime": "用时短者获胜，相差 {gap}",
  "race.bySteps": "步数少者获胜",
  "race.onlyFinish": "只有胜者完成，用了 {feat}",
  "race.sendBack": "回敬对方",
  points: "{count} 分",
  "result.newBest": "新纪录",

  // Replays
  "reply.won": "应战方获胜",
  "reply.lost": "应战方落败",
  "reply.legend": "应战方 : 幽灵",
  "reply.other": "链接中的第二局来自另一场游戏，因此只显示第一局。",
  "reply.trouble": "第二局无法打开，因此只显示第一局。{cause}",
  "player.at": "{time} · 第 {step} 步，共 {length} 步",
  "outcome.none": "在 {time} 后放弃",

  // Goals and splits
  "goal.progress": "目标进度",
  "goal.eaten": "苹果 {eaten} / {count}",
  "goal.slower": "比你的纪录 {time} 慢 {gap}",
  split: "{apples} 个苹果用时 {time}",
  "split.first": "首个分段：{apples} 个苹果",
  "split.best": "纪录中 {apples} 个苹果用时 {time}",
  "split.ahead": "吃到 {apples} 个苹果时领先 {gap}",
  "split.behind": "吃到 {apples} 个苹果时落后 {gap}",
};
