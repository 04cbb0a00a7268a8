// Traditional Chinese, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  // Commands
  hints: "提示",
  mute: "靜音",
  restart: "重新開始",
  save: "儲存並暫停",

  // Errors
  "file.framed":
    "如果沒有收到檔案，表示嵌入本遊戲的網站不允許下載（allow-downloads）。請複製下方文字並儲存為 {name}。",
  "file.unreadable": "無法讀取該檔案。",
  "error.data.damaged": "檔案已損毀，或不是本遊戲匯出的 UTF-8 檔案。未做任何變更。",
  "error.data.newer": "檔案來自較新的遊戲版本。未做任何變更。",
  "error.data.large": "檔案超過 20 MB 的上限。未做任何變更。",

  // Daily and records
  "daily.line":
    "所有人的規則和蘋果都相同。每到當地午夜就換新遊戲。也可以補玩過去的日子，但不計入連續天數。",
  "daily.game": "今日遊戲：比得分",
  "daily.past": "往期遊戲",
  "daily.play": "開始今日挑戰",
  "daily.best": "今日最高：{score}",
  "daily.paused": "已暫停，得分 {score}",
  "daily.unplayed": "今天還沒玩過",
  "daily.played": "已玩",
  "daily.earlier": "上個月",
  "daily.later": "下個月",
  "lifetime.title": "最高稱號",
  "lifetime.medals": "每日獎牌",
  "lifetime.stars": "星星",
  "lifetime.apples": "蘋果",
  "lifetime.games": "局數",
  "lifetime.feats": "獎牌：{earned}/{all}",
  "lifetime.line":
    "單局吃到 10、25、50 顆蘋果，或戰勝對手 1、3、10 次，可得銅、銀、金牌。軌跡玩法則是覆蓋棋盤的 40%、60%、80%。",
  "records.none": "還沒有紀錄。你的最佳對局和重播會顯示在這裡。",
  "records.none.play": "玩經典模式",
  "records.none.level": "試試第一關",
  "records.games": { other: "{count} 局" },
  "records.when": "日期和用時",
  "records.recent": "最近得分，從舊到新",
  "records.recent.times": "最近用時，從舊到新。越低越好",
  "records.play": "用這套規則玩",
  "records.race": "挑戰我的紀錄",
  "records.result": "成績",
  "records.seeded": "指定種子",
  "records.search": "搜尋規則組合",
  "records.more": "顯示更多（{count}）",
  "records.saves": "已儲存的遊戲",
  "records.link": "貼上重播連結",
  "records.backup": "你的資料",
  "records.safe": "進度是安全的：除非你自己清除，瀏覽器會一直保留。",
  "records.unsafe": "空間不足或長期未造訪時，瀏覽器可能會清除你的進度。請匯出一份以防萬一。",
  "records.backup.line":
    "紀錄、存檔和關卡都在一個檔案裡。匯入會與現有資料合併，不改變聲音、按鍵和提示。",
  "records.export": "匯出",
  "records.import": "匯入",
  "records.ended": "這局遊戲已在另一個分頁中結束。",
  "records.lost":
    "已匯入，但儲存空間已滿，以下內容未能保存：{lost}。請保留該檔案，並在離開前匯出。",
  "records.lost.levels": "{count} 個關卡",
  "records.lost.scores": "部分分數",
  "records.lost.saves": "{count} 個存檔",
  "records.lost.replays": "{count} 個重播",
  "records.imported": "已匯入並與現有資料合併。",

  // Settings
  "settings.language": "語言",
  "settings.language.auto": "跟隨瀏覽器",
  "settings.volume": "音量",
  "settings.music": "音樂",
  "settings.vibration": "震動",
  "settings.large": "放大棋盤",
  "settings.large.line": "填滿視窗",
  "settings.clock": "計時與分段",
  "settings.clock.line": "吃到 10、25、50 和 100 顆蘋果的用時，與你的紀錄比較",
  "settings.pad": "螢幕方向鍵",
  "settings.pad.line": "除滑動外，還可用按鈕控制",
  "settings.gamepad": "手把",
  "settings.gamepad.line":
    "十字鍵或左搖桿控制方向，也可在選單中移動。下方按鈕確認，右側按鈕返回。Start 暫停，肩鍵加速。先按下的手把是玩家 1。",
  keys: "按鍵",
  "keys.line":
    "選擇一項後按下新按鍵，按 Backspace 則取消綁定。單人遊戲時，任一玩家的按鍵都可用。Esc 一律為暫停，Enter 為繼續或再玩。",
  "keys.player": "{way}（玩家 {player}）",
  "keys.press": "請按鍵",
  "keys.taken": "{key} 原本用於「{action}」，該操作現為：{other}",
  "keys.reset": "恢復預設按鍵",
};
