// Simplified Chinese, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  // Commands
  hints: "提示",
  mute: "静音",
  restart: "重新开始",
  save: "保存并暂停",

  // Errors
  "file.framed":
    "如果没有收到文件，说明嵌入本游戏的网站不允许下载（allow-downloads）。请复制下面的文本并保存为 {name}。",
  "file.unreadable": "无法读取该文件。",
  "error.data.damaged": "文件已损坏，或不是本游戏导出的 UTF-8 文件。未作任何更改。",
  "error.data.newer": "文件来自更新的游戏版本。未作任何更改。",
  "error.data.large": "文件超过 20 MB 的上限。未作任何更改。",

  // Daily and records
  "daily.line":
    "所有人的规则和苹果都相同。每到当地午夜就换新游戏。也可以补玩过去的日子，但不计入连续天数。",
  "daily.game": "今日游戏：比得分",
  "daily.past": "往期游戏",
  "daily.play": "开始今日挑战",
  "daily.best": "今日最高：{score}",
  "daily.paused": "已暂停，得分 {score}",
  "daily.unplayed": "今天还没玩过",
  "daily.played": "已玩",
  "daily.earlier": "上个月",
  "daily.later": "下个月",
  "lifetime.title": "最高称号",
  "lifetime.medals": "每日奖牌",
  "lifetime.stars": "星星",
  "lifetime.apples": "苹果",
  "lifetime.games": "局数",
  "lifetime.feats": "奖牌：{earned}/{all}",
  "lifetime.line":
    "单局吃到 10、25、50 个苹果，或战胜对手 1、3、10 次，可得铜、银、金牌。轨迹玩法则是覆盖棋盘的 40%、60%、80%。",
  "records.none": "还没有记录。你的最佳对局和回放会显示在这里。",
  "records.none.play": "玩经典模式",
  "records.none.level": "试试第一关",
  "records.games": { other: "{count} 局" },
  "records.when": "日期和用时",
  "records.recent": "最近得分，从旧到新",
  "records.recent.times": "最近用时，从旧到新。越低越好",
  "records.play": "用这套规则玩",
  "records.race": "挑战我的纪录",
  "records.result": "成绩",
  "records.seeded": "指定种子",
  "records.search": "搜索规则组合",
  "records.more": "显示更多（{count}）",
  "records.saves": "已保存的游戏",
  "records.link": "粘贴回放链接",
  "records.backup": "你的数据",
  "records.safe": "进度是安全的：除非你自己清除，浏览器会一直保留。",
  "records.unsafe": "空间不足或长期未访问时，浏览器可能会清除你的进度。请导出一份以防万一。",
  "records.backup.line":
    "记录、存档和关卡都在一个文件里。导入会与现有数据合并，不改变声音、按键和提示。",
  "records.export": "导出",
  "records.import": "导入",
  "records.ended": "这局游戏已在另一个标签页中结束。",
  "records.lost":
    "已导入，但存储空间已满，以下内容未能保存：{lost}。请保留该文件，并在离开前导出。",
  "records.lost.levels": "{count} 个关卡",
  "records.lost.scores": "部分分数",
  "records.lost.saves": "{count} 个存档",
  "records.lost.replays": "{count} 个回放",
  "records.imported": "已导入并与现有数据合并。",

  // Settings
  "settings.language": "语言",
  "settings.language.auto": "跟随浏览器",
  "settings.volume": "音量",
  "settings.music": "音乐",
  "settings.vibration": "振动",
  "settings.large": "放大棋盘",
  "settings.large.line": "填满窗口",
  "settings.clock": "计时与分段",
  "settings.clock.line": "吃到 10、25、50 和 100 个苹果的用时，与你的纪录对比",
  "settings.pad": "屏幕方向键",
  "settings.pad.line": "除滑动外，还可用按钮控制",
  "settings.gamepad": "手柄",
  "settings.gamepad.line":
    "十字键或左摇杆控制方向，也可在菜单中移动。下方按钮确认，右侧按钮返回。Start 暂停，肩键加速。先按下的手柄是玩家 1。",
  keys: "按键",
  "keys.line":
    "选择一项后按下新按键，按 Backspace 则取消绑定。单人游戏时，任一玩家的按键都可用。Esc 始终为暂停，Enter 为继续或再玩。",
  "keys.player": "{way}（玩家 {player}）",
  "keys.press": "请按键",
  "keys.taken": "{key} 原本用于“{action}”，该操作现为：{other}",
  "keys.reset": "恢复默认按键",
};
