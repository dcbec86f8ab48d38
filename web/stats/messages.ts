import { messages } from "../lib/i18n.ts";

export const t = messages({
  title: { en: "Stats", zh: "统计", de: "Statistik" },
  csv: { en: "Download CSV", zh: "下载 CSV", de: "CSV herunterladen" },
  findPlayer: { en: "Find a player", zh: "查找玩家", de: "Spieler suchen" },
  meanings: { en: "What the figures mean", zh: "各项数据的含义", de: "Was die Zahlen bedeuten" },

  graph: {
    en: "Winnings of {name}: {net} after {count} {count|hand|hands}",
    zh: "{name} 的盈亏曲线：{count} 手牌后为 {net}",
    de: "Gewinnverlauf von {name}: {net} nach {count} {count|Hand|Händen}",
  },
  winnings: { en: "Winnings", zh: "实际盈亏", de: "Gewinn" },
  adjusted: { en: "All-in adjusted", zh: "全下期望盈亏", de: "All-in-bereinigt" },
  after: {
    en: "After {count} {count|hand|hands}",
    zh: "{count} 手牌后",
    de: "Nach {count} {count|Hand|Händen}",
  },

  hands: { en: "Hands", zh: "手数", de: "Hände" },
  "hands.means": {
    en: "Hands dealt to the player.",
    zh: "玩家被发到牌的手数。",
    de: "Hände, in denen der Spieler Karten bekam.",
  },
  net: { en: "Net", zh: "盈亏", de: "Ergebnis" },
  bb_per_100: { en: "bb/100", zh: "bb/100", de: "bb/100" },
  vpip: { en: "VPIP", zh: "入池率", de: "VPIP" },
  "vpip.means": {
    en: "How often the player called or raised before the flop.",
    zh: "翻牌前主动跟注或加注的比例（VPIP）。",
    de: "Wie oft der Spieler vor dem Flop mitging oder erhöhte.",
  },
  pfr: { en: "PFR", zh: "翻前加注率", de: "PFR" },
  "pfr.means": {
    en: "How often the player raised before the flop.",
    zh: "翻牌前加注的比例（PFR）。",
    de: "Wie oft der Spieler vor dem Flop erhöhte.",
  },
  aggression: { en: "Aggression", zh: "激进度", de: "Aggression" },
  "aggression.means": {
    en: "Bets and raises for each call, from the flop on.",
    zh: "翻牌后下注和加注的次数与跟注次数之比。",
    de: "Einsätze und Erhöhungen pro Mitgehen, ab dem Flop.",
  },
  quartered: { en: "Quartered", zh: "只得四分之一", de: "Geviertelt" },
  luck: { en: "All-in luck", zh: "全下运气", de: "All-in-Glück" },

  lead: {
    en: "See your results, how you play, and where you lose chips.",
    zh: "查看你的战绩和打法，找出输在哪里。",
    de: "Sieh, wie du abschneidest, wie du spielst und wo du Chips verlierst.",
  },
  noneCounted: { en: "No hands to count", zh: "没有可统计的牌局", de: "Keine Hände zum Auswerten" },
  whyNone: {
    en:
      "A hand counts if you were dealt in, and it was paid by the rules. If your files do not say who you are, pick your name among the players.",
    zh: "只统计你参与且结算符合规则的牌局。如果文件没有写明哪位是你，请在玩家中选出你的名字。",
    de:
      "Eine Hand zählt, wenn du Karten bekamst und sie nach den Regeln ausgezahlt wurde. Sagen deine Dateien nicht, wer du bist, wähle deinen Namen unter den Spielern.",
  },
  toPlayers: { en: "See the players", zh: "查看玩家", de: "Zu den Spielern" },
  by: { en: "Break down by", zh: "分组方式", de: "Aufschlüsseln nach" },
  beforeFlop: { en: "Before the flop", zh: "翻牌前", de: "Vor dem Flop" },
  afterFlop: { en: "After the flop", zh: "翻牌后", de: "Nach dem Flop" },
  atShowdown: { en: "At the showdown", zh: "摊牌", de: "Im Showdown" },
  outOf: { en: "{times} of {chances}", zh: "{times} / {chances}", de: "{times} von {chances}" },
  allIns: {
    en: "{count} {count|all-in|all-ins}",
    zh: "{count} 次全下",
    de: "{count} {count|All-in|All-ins}",
  },
  tooFew: { en: "few hands", zh: "样本太少", de: "wenige Hände" },
  bigBlinds: { en: "{amount} bb", zh: "{amount} bb", de: "{amount} bb" },
  moreGroups: {
    en: "{count} more are not listed. Narrow the filter to see them.",
    zh: "另有 {count} 项未列出，缩小筛选范围即可看到。",
    de: "{count} weitere fehlen hier. Grenze den Filter ein, um sie zu sehen.",
  },

  "net.means": {
    en: "Won less lost, after rake. Chips of different stakes count in big blinds.",
    zh: "赢的减去输的，已扣除抽水。不同级别的筹码按大盲注计算。",
    de: "Gewinne minus Verluste, nach Rake. Chips verschiedener Einsätze zählen in Big Blinds.",
  },
  "bb_per_100.means": {
    en:
      "Big blinds won in 100 hands, with a 95% interval. It is coloured only where chance hardly explains it.",
    zh: "每 100 手牌赢得的大盲注数，附 95% 置信区间。只有难以用运气解释时才标颜色。",
    de:
      "Gewonnene Big Blinds pro 100 Hände, mit 95-%-Intervall. Farbig nur, wo der Zufall es kaum erklärt.",
  },
  "luck.means": {
    en:
      "Won in Hi/Lo all-ins with cards to come, less what the hands were worth. The adjusted line leaves it out.",
    zh: "高/低玩法中，公共牌发完前全下时的实际所得减去期望所得。“全下期望盈亏”曲线不含这部分。",
    de:
      "Gewinn in Hi/Lo-All-ins vor dem River minus Erwartungswert. Die bereinigte Linie rechnet ihn heraus.",
  },
  three_bet: { en: "3-bet", zh: "再加注", de: "3-Bet" },
  "three_bet.means": {
    en: "How often the player re-raised the first raise before the flop.",
    zh: "翻牌前面对第一次加注时再加注的比例（3-bet）。",
    de: "Wie oft der Spieler die erste Erhöhung vor dem Flop noch einmal erhöhte.",
  },
  folded_to_three_bet: { en: "Fold to 3-bet", zh: "遇再加注弃牌", de: "Fold auf 3-Bet" },
  "folded_to_three_bet.means": {
    en: "How often the player raised first, and folded to a re-raise.",
    zh: "首先加注后，遇到再加注而弃牌的比例。",
    de: "Wie oft der Spieler als Erster erhöhte und auf eine 3-Bet passte.",
  },
  cbet: { en: "C-bet", zh: "持续下注", de: "C-Bet" },
  "cbet.means": {
    en: "How often the last raiser before the flop bet the flop, where nobody had bet yet.",
    zh: "作为翻牌前最后的加注者，在翻牌圈无人下注时下注的比例。",
    de: "Wie oft der Spieler nach seiner letzten Erhöhung vor dem Flop am Flop als Erster setzte.",
  },
  folded_to_cbet: { en: "Fold to c-bet", zh: "遇持续下注弃牌", de: "Fold auf C-Bet" },
  "folded_to_cbet.means": {
    en: "How often the player folded to such a bet.",
    zh: "面对持续下注时弃牌的比例。",
    de: "Wie oft der Spieler auf eine C-Bet passte.",
  },
  showdown: { en: "To showdown", zh: "摊牌率", de: "Zum Showdown" },
  "showdown.means": {
    en: "Of the flops that the player saw, those played to a showdown.",
    zh: "看到翻牌的牌局中，打到摊牌的比例。",
    de: "Von den gesehenen Flops die, die bis zum Showdown gespielt wurden.",
  },
  won_showdown: { en: "Won a share", zh: "摊牌胜率", de: "Etwas gewonnen" },
  "won_showdown.means": {
    en: "Showdowns at which the player won any part of a pot.",
    zh: "摊牌时赢得任何一部分底池的比例。",
    de: "Showdowns, bei denen der Spieler irgendeinen Teil eines Pots gewann.",
  },
  scooped: { en: "Scooped", zh: "通吃", de: "Scoops" },
  "scooped.means": {
    en: "Hi/Lo showdowns at which the player won everything.",
    zh: "高/低玩法摊牌时独赢整个底池的比例。",
    de: "Hi/Lo-Showdowns, bei denen der Spieler alles gewann.",
  },
  "quartered.means": {
    en: "Hi/Lo showdowns at which the player got only a share of one half.",
    zh: "高/低玩法摊牌时只能与他人平分半个底池的比例。",
    de: "Hi/Lo-Showdowns, bei denen der Spieler nur einen Teil einer Hälfte bekam.",
  },
  called_with_weak_low: { en: "Non-nut low calls", zh: "非坚果低牌跟注", de: "Calls ohne Nut Low" },
  "called_with_weak_low.means": {
    en:
      "Of the player’s calls on the river with a low, those where it was not the best low possible.",
    zh: "持低牌在河牌圈跟注时，该低牌不是最佳低牌的比例。",
    de: "Wie oft das Low, mit dem der Spieler am River mitging, nicht das bestmögliche war.",
  },

  merge: { en: "Same player as…", zh: "合并到其他名字…", de: "Derselbe wie …" },
  whoIs: { en: "Who is {name}?", zh: "{name} 是谁？", de: "Wer ist {name}?" },
  mergeMeans: {
    en: "Both names then count as one player. You can part them again under Players.",
    zh: "合并后两个名字算作同一位玩家，可随时在“玩家”中拆分。",
    de: "Beide Namen zählen dann als ein Spieler. Unter „Spieler“ kannst du sie wieder trennen.",
  },
  isMe: { en: "This is me", zh: "这是我", de: "Das bin ich" },
  isOther: { en: "Or another player", zh: "或者是另一位玩家", de: "Oder ein anderer Spieler" },
  names: { en: "Names", zh: "名字", de: "Namen" },
  yourNames: { en: "You are {names}.", zh: "你是 {names}。", de: "Du bist {names}." },
  part: { en: "Part", zh: "拆分", de: "Trennen" },
  howToMerge: {
    en: "If one person has several names, tap one of them and choose “Same player as”.",
    zh: "如果同一个人有多个名字，点其中一个，再选“合并到其他名字”。",
    de: "Hat jemand mehrere Namen, tippe einen davon an und wähle „Derselbe wie“.",
  },

  noRows: { en: "Nothing matches.", zh: "没有符合条件的结果。", de: "Keine Treffer." },
});
