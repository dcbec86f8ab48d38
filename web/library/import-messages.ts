import { messages } from "../lib/i18n.ts";

export const t = messages({
  addFiles: { en: "Add files", zh: "添加文件", de: "Importieren" },
  damaged: {
    en: "{count} stored {count|hand is|hands are} damaged and left out: {hands}",
    zh: "有 {count} 手牌保存的数据已损坏，未计入（{hands}）。",
    de:
      "Ausgelassen, weil die gespeicherten Daten beschädigt sind: {count} {count|Hand|Hände} ({hands}).",
  },
  dropHere: {
    en: "Drop hand histories here",
    zh: "把牌谱文件拖到这里",
    de: "Zieh Handverläufe hierher",
  },
  play: { en: "Find a table", zh: "去打牌", de: "Zu den Tischen" },
  reading: { en: "Reading {name}…", zh: "正在读取 {name}…", de: "{name} wird gelesen …" },
  dismiss: { en: "Dismiss", zh: "关闭提示", de: "Ausblenden" },

  remove: { en: "Remove {name}", zh: "移除 {name}", de: "{name} entfernen" },
  whoAreYou: { en: "Which player are you?", zh: "哪位玩家是你？", de: "Welcher Spieler bist du?" },
  hero: { en: "Your name in this log", zh: "你在此日志中的名字", de: "Dein Name in diesem Log" },
  workItOut: { en: "Work it out", zh: "自动判断", de: "Automatisch erkennen" },

  "count.mismatch": {
    en: "{count} {count|mismatch|mismatches}",
    zh: "{count} 手结算不符",
    de: "{count} {count|Abweichung|Abweichungen}",
  },
  "count.error": { en: "{count} unreadable", zh: "{count} 手无法读取", de: "{count} unlesbar" },
  "count.refused": {
    en: "{count} {count|file|files} not read",
    zh: "{count} 个文件未读取",
    de: "{count} {count|Datei|Dateien} nicht gelesen",
  },
  "count.skipped": { en: "{count} skipped", zh: "跳过 {count} 手", de: "{count} übersprungen" },
  line: { en: "line {line}", zh: "第 {line} 行", de: "Zeile {line}" },
  andMore: { en: "and {count} more", zh: "另有 {count} 条", de: "und {count} weitere" },
  parserSays: { en: "In detail:", zh: "详情：", de: "Im Einzelnen:" },
  "figures": {
    en: "It is {ours} by the rules, but {theirs} in the file.",
    zh: "按规则应为 {ours}，文件中却是 {theirs}。",
    de: "Nach den Regeln sind es {ours}, laut Datei aber {theirs}.",
  },
  difference: {
    en: "{name} wins {ours} by the rules, but {theirs} in the file.",
    zh: "按规则 {name} 应得 {ours}，文件中却是 {theirs}。",
    de: "{name} gewinnt nach den Regeln {ours}, laut Datei aber {theirs}.",
  },

  library: { en: "Your library", zh: "你的牌谱库", de: "Deine Sammlung" },
  "tab.hands": { en: "Hands", zh: "牌局", de: "Hände" },
  "tab.results": { en: "Results", zh: "战绩", de: "Bilanz" },
  "tab.leaks": { en: "Leaks", zh: "漏洞", de: "Leaks" },
  "tab.players": { en: "Players", zh: "玩家", de: "Spieler" },
  "tab.files": { en: "Files", zh: "文件", de: "Dateien" },
  formats: {
    en:
      "You can add files, folders or zip archives from PokerStars, PokerNow, GGPoker and most other sites.",
    zh: "支持 PokerStars、PokerNow、GGPoker 及多数其他平台的牌谱文件、文件夹或 zip 压缩包。",
    de:
      "Importieren kannst du Dateien, Ordner oder ZIP-Archive von PokerStars, PokerNow, GGPoker und den meisten anderen Anbietern.",
  },
  playFirst: {
    en: "Every hand that you play here is saved for you.",
    zh: "你在这里打的每一手牌都会自动保存。",
    de: "Jede Hand, die du hier spielst, wird automatisch gespeichert.",
  },
  privacy: {
    en:
      "Your hands are kept on this server. Other players cannot see them, but the server’s owner can read them.",
    zh: "你的牌谱保存在这台服务器上。其他玩家看不到，但服务器的所有者可以读取。",
    de:
      "Deine Hände liegen auf diesem Server. Andere Spieler sehen sie nicht, aber wer den Server betreibt, kann sie lesen.",
  },
  damagedImports: {
    en:
      "{count} {count|hand is|hands are} damaged and left out. Adding a file again mends its hands.",
    zh: "有 {count} 手牌的数据已损坏，未计入。重新添加文件即可修复其中的牌局。",
    de:
      "Beschädigt und ausgelassen: {count} {count|Hand|Hände}. Fügst du eine Datei erneut hinzu, sind ihre Hände wieder da.",
  },

  sending: { en: "Sending {name}…", zh: "正在上传 {name}…", de: "{name} wird gesendet …" },
  toGo: { en: "{more} more to go", zh: "还剩 {more} 个", de: "danach noch {more}" },
  andMoreFiles: {
    en: "{name} and {count} more",
    zh: "{name} 及另外 {count} 个文件",
    de: "{name} und {count} weitere",
  },
  "count.new": { en: "{count} new", zh: "新增 {count} 手", de: "{count} neu" },
  "count.known": {
    en: "{count} already known",
    zh: "{count} 手已存在",
    de: "{count} schon bekannt",
  },
  "count.cut_off": { en: "{count} cut off", zh: "{count} 手不完整", de: "{count} abgeschnitten" },
  interrupted: {
    en: "Reading stopped before the end. Add it again for the rest.",
    zh: "读取中途停止了。重新添加即可补全。",
    de: "Das Lesen brach vorzeitig ab. Füge die Datei für den Rest noch einmal hinzu.",
  },
  heroUnknown: {
    en: "The log does not say which player you are.",
    zh: "从日志中看不出哪位玩家是你。",
    de: "Das Log verrät nicht, welcher Spieler du bist.",
  },
  takenFor: {
    en: "You were taken to be {name}.",
    zh: "已判断你是 {name}。",
    de: "Du wurdest als {name} erkannt.",
  },
  addAlone: {
    en: "Add it by itself, unpacked, to choose.",
    zh: "解压后单独添加该文件即可选择。",
    de: "Füge es einzeln und entpackt hinzu, um zu wählen.",
  },
  itsHands: { en: "Show its hands", zh: "查看其中的牌局", de: "Hände anzeigen" },

  used: {
    en: "{imported} of up to {quota} imported hands",
    zh: "已导入 {imported} 手，上限 {quota} 手",
    de: "{imported} von höchstens {quota} importierten Händen",
  },
  isRemoved: {
    en: "Removed. It can come back for a week, unless the space is needed.",
    zh: "已移除。一周内可以恢复，空间不足时除外。",
    de: "Entfernt. Eine Woche lang wiederherstellbar, sofern der Platz nicht gebraucht wird.",
  },
  undo: { en: "Undo", zh: "撤销", de: "Rückgängig" },
  delete: { en: "Delete", zh: "删除", de: "Löschen" },
  deleteNow: { en: "Delete now", zh: "立即删除", de: "Jetzt löschen" },
  deleteAll: { en: "Delete all", zh: "全部删除", de: "Alle löschen" },
  askDelete: { en: "Delete {name}?", zh: "删除 {name}？", de: "{name} löschen?" },
  askDeleteAll: {
    en: "Delete all of your imports?",
    zh: "删除所有导入的牌谱？",
    de: "Alle Importe löschen?",
  },
  forGood: {
    en: "This cannot be undone. The hands that you played in this room stay.",
    zh: "此操作无法撤销。你在本牌室打的牌局会保留。",
    de: "Das lässt sich nicht rückgängig machen. Die Hände aus diesem Raum bleiben.",
  },

  inBrowser: {
    en: "This browser still holds {count} {count|file|files} of hands",
    zh: "此浏览器中还存有 {count} 个牌谱文件",
    de: "In diesem Browser {count|liegt|liegen} noch {count} {count|Datei|Dateien} mit Händen",
  },
  whyMove: {
    en:
      "A browser may clear its files at any time. Each is deleted here only once your library has it.",
    zh: "浏览器随时可能清除其中的文件。每个文件都要等存入牌谱库之后，才会从这里删除。",
    de:
      "Ein Browser kann seine Dateien jederzeit verwerfen. Jede wird hier erst gelöscht, wenn sie in deiner Sammlung ist.",
  },
  moveIn: { en: "Move into my library", zh: "移入我的牌谱库", de: "In die Sammlung holen" },
  whichFiles: {
    en: "Save or delete them instead",
    zh: "改为另存或删除",
    de: "Stattdessen speichern oder löschen",
  },
  save: { en: "Save {name}", zh: "保存 {name}", de: "{name} speichern" },
  askForget: {
    en: "Delete {name} from this browser?",
    zh: "从此浏览器中删除 {name}？",
    de: "{name} aus diesem Browser löschen?",
  },
  noHands: { en: "No hands yet", zh: "还没有牌谱", de: "Noch keine Hände" },
});
