import { messages } from "../lib/i18n.ts";

export const t = messages({
  closer: { en: "A closer look", zh: "深入分析", de: "Genauer betrachtet" },
  next: { en: "Next card", zh: "下一张牌", de: "Nächste Karte" },
  chances: { en: "Chances", zh: "成牌概率", de: "Treffer" },
  flops: { en: "By flop", zh: "按翻牌", de: "Nach Flop" },
  range: { en: "By hand", zh: "按对手手牌", de: "Nach Hand" },
  holds: { en: "Holdings", zh: "范围构成", de: "Blätter" },
  whose: { en: "For player", zh: "查看玩家", de: "Für Spieler" },
  against: { en: "Against player", zh: "对手玩家", de: "Gegen Spieler" },
  sampled: {
    en: "Sampled, with a standard error of up to {error}.",
    zh: "抽样结果，标准误差不超过 {error}。",
    de: "Stichprobe mit einem Standardfehler von bis zu {error}.",
  },

  "next.about": {
    en:
      "Each player’s share of the pot after each card, in percent: blue helps, orange hurts. Tap a card to deal it.",
    zh: "每张牌发出后各玩家的底池份额（%）：蓝色有利，橙色不利。点击即可发出该牌。",
    de:
      "Der Potanteil jedes Spielers nach jeder Karte, in Prozent: Blau hilft, Orange schadet. Tippe eine Karte an, um sie aufzudecken.",
  },

  "chances.about": {
    en: "How often this player has each hand by the turn and by the river.",
    zh: "该玩家到转牌和河牌时做成各种牌型的概率。",
    de: "Wie oft dieser Spieler am Turn und am River welches Blatt hat.",
  },
  turn: { en: "Turn", zh: "转牌", de: "Turn" },
  river: { en: "River", zh: "河牌", de: "River" },
  highs: { en: "High", zh: "高牌", de: "High" },
  lows: { en: "Low", zh: "低牌", de: "Low" },
  threeOfAKind: { en: "three of a kind", zh: "三条", de: "Drilling" },
  lowPossible: { en: "a low is possible", zh: "牌面可成低牌", de: "ein Low ist möglich" },
  counterfeited: { en: "counterfeited", zh: "低牌被撞", de: "entwertet" },
  counterfeitHelp: {
    en: "Counterfeited: the board pairs one of the two best low cards, and other lows get ahead.",
    zh: "被撞：公共牌与最好的两张小牌之一点数重复，别的低牌因此反超。",
    de:
      "Entwertet: Das Board paart eine der beiden besten Low-Karten, und andere Lows ziehen vorbei.",
  },

  "flops.about": {
    en: "This player’s share of the pot on each flop, from the best flop to the worst.",
    zh: "该玩家在每种翻牌下的底池份额，从最好的翻牌排到最差的。",
    de: "Der Potanteil dieses Spielers auf jedem Flop, vom besten bis zum schlechtesten.",
  },
  "range.about": {
    en:
      "This player’s share of the pot against each hand of a range, from the easiest to the hardest.",
    zh: "该玩家对上某个范围内每手牌的底池份额，从最好打的排到最难打的。",
    de:
      "Der Potanteil dieses Spielers gegen jede Hand einer Range, von der leichtesten bis zur schwersten.",
  },
  "flops.atLeast": {
    en: "At least {equity} on {cases} of flops",
    zh: "在 {cases} 的翻牌上至少占 {equity}",
    de: "Mindestens {equity} auf {cases} der Flops",
  },
  "range.atLeast": {
    en: "At least {equity} against {cases} of the range",
    zh: "对该范围中 {cases} 的手牌至少占 {equity}",
    de: "Mindestens {equity} gegen {cases} der Range",
  },
  "flops.cases": {
    en: "{count} {count|flop|flops}.",
    zh: "共 {count} 种翻牌。",
    de: "{count} {count|Flop|Flops}.",
  },
  "range.cases": {
    en: "{count} {count|hand|hands}.",
    zh: "共 {count} 手牌。",
    de: "{count} {count|Hand|Hände}.",
  },
  mean: { en: "Average {equity}", zh: "平均 {equity}", de: "Im Mittel {equity}" },
  alongCurve: { en: "Place on the curve", zh: "曲线位置", de: "Stelle der Kurve" },
  "flops.example": { en: "Flop", zh: "翻牌", de: "Flop" },
  "range.example": { en: "Hand", zh: "对手手牌", de: "Hand" },
  equity: { en: "Share", zh: "份额", de: "Anteil" },
  best: { en: "Best", zh: "最好", de: "Maximum" },
  worst: { en: "Worst", zh: "最差", de: "Minimum" },
  needsRange: {
    en: "Give another player a range to see this.",
    zh: "请先为另一位玩家输入范围。",
    de: "Gib dafür einem anderen Spieler eine Range.",
  },

  "holds.about": {
    en: "What each player holds on this board. A hand has one high, and may have several draws.",
    zh: "各玩家在此牌面上持有的牌型。每手牌只算一种高牌，但可以同时有多种听牌。",
    de: "Was jeder Spieler auf diesem Board hält. Eine Hand hat ein High, aber oft mehrere Draws.",
  },

  icm: { en: "ICM calculator", zh: "ICM 计算器", de: "ICM-Rechner" },
  icmLead: {
    en: "What tournament chips are worth in prizes, by the Independent Chip Model.",
    zh: "按独立筹码模型，计算锦标赛筹码值多少奖金。",
    de: "Was Turnierchips an Preisen wert sind, nach dem Independent Chip Model.",
  },
  stacks: { en: "Stacks", zh: "筹码量", de: "Stacks" },
  prizes: { en: "Prizes", zh: "奖金", de: "Preise" },
  place: { en: "Place {number}", zh: "第 {number} 名", de: "Platz {number}" },
  ofChips: { en: "{share} of chips", zh: "筹码的 {share}", de: "{share} der Chips" },
  ofPrizes: { en: "{share} of prizes", zh: "奖金的 {share}", de: "{share} der Preise" },
  notAnAmount: {
    en: "“{text}” is not an amount. Write it as 5000 or 12.5.",
    zh: "“{text}”不是有效的数额。请写成 5000 或 12.5。",
    de: "„{text}“ ist kein Betrag. Schreibe etwa 5000 oder 12,5.",
  },
  unpaid: {
    en: "There are more prizes than players, so the last are left out.",
    zh: "奖金项数多于玩家人数，多出的名次不计入。",
    de: "Es gibt mehr Preise als Spieler; die letzten bleiben unberücksichtigt.",
  },
});
