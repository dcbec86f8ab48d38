import { messages } from "../lib/i18n.ts";

export const t = messages({
  coach: { en: "Coach", zh: "教练", de: "Coach" },
  waiting: {
    en: "Ready for your next hand.",
    zh: "等你的下一手牌。",
    de: "Bereit für deine nächste Hand.",
  },
  thinking: { en: "Reading your hand…", zh: "正在看你的牌……", de: "Ich sehe mir deine Hand an …" },
  startingHand: { en: "Starting hand", zh: "起手牌", de: "Starthand" },
  top: { en: "Top {top}", zh: "前 {top}", de: "Top {top}" },
  bottom: { en: "Bottom {top}", zh: "后 {top}", de: "Untere {top}" },
  explore: { en: "Explore", zh: "详情", de: "Details" },
  nuts: { en: "The nuts", zh: "坚果", de: "Nuts" },
  place: { en: "{place} best", zh: "排第 {place}", de: "Platz {place}" },
  nutsAre: { en: "Nuts: {hand}", zh: "坚果：{hand}", de: "Nuts: {hand}" },
  outs: {
    en: "{draw}: {count} {count|out|outs}",
    zh: "听{draw}：{count} 张补牌",
    de: "{draw}: {count} {count|Out|Outs}",
  },
  nutOuts: {
    en: "{outs}, {count} to the nuts",
    zh: "{outs}，{count} 张成坚果",
    de: "{outs}, {count} zu den Nuts",
  },
  backdoor: {
    en: "{draw}: needs both turn and river",
    zh: "后门听{draw}：转牌和河牌都要来对",
    de: "{draw}: braucht Turn und River",
  },
  lowDraw: { en: "Low draw", zh: "低牌", de: "Low-Draw" },
  high_card: { en: "High card", zh: "散牌", de: "Höchste Karte" },
  pair: { en: "Pair", zh: "一对", de: "Paar" },
  two_pair: { en: "Two pair", zh: "两对", de: "Zwei Paare" },
  three_of_a_kind: { en: "Three of a kind", zh: "三条", de: "Drilling" },
  straight: { en: "Straight", zh: "顺子", de: "Straße" },
  flush: { en: "Flush", zh: "同花", de: "Flush" },
  full_house: { en: "Full house", zh: "葫芦", de: "Full House" },
  four_of_a_kind: { en: "Four of a kind", zh: "四条", de: "Vierling" },
  straight_flush: { en: "Straight flush", zh: "同花顺", de: "Straight Flush" },

  share: { en: "Your share ≈ {share}", zh: "预期份额 ≈ {share}", de: "Anteil ≈ {share}" },
  needed: { en: "need {needed}", zh: "回本需 {needed}", de: "nötig {needed}" },
  scoop: { en: "All", zh: "通吃", de: "Alles" },
  half: { en: "Half", zh: "一半", de: "Hälfte" },
  quarter: { en: "Quarter", zh: "四分之一", de: "Viertel" },
  price: {
    en: "You pay {call} to play for {pot}, and can expect about {back} back.",
    zh: "跟注 {call} 争夺 {pot} 的底池，预计拿回约 {back}。",
    de: "Du zahlst {call}, spielst um {pot} und bekommst im Schnitt etwa {back} zurück.",
  },
  priceIfCalled: {
    en:
      "You pay {call} to play for about {pot}, likely callers included, and can expect about {back} back.",
    zh: "算上后面可能跟注的人，你花 {call} 争夺约 {pot} 的底池，预计拿回约 {back}。",
    de:
      "Du zahlst {call}. Mit denen, die wohl mitgehen, geht es um etwa {pot}; im Schnitt bekommst du etwa {back} zurück.",
  },
  halves: {
    en: "A half pays {half}, a quarter {quarter}.",
    zh: "赢一半是 {half}，四分之一是 {quarter}。",
    de: "Eine Hälfte bringt {half}, ein Viertel {quarter}.",
  },
  estimates: {
    en: "Figures with ≈ or “about” are estimates, from how the others have bet. Outs are exact.",
    zh: "带“≈”或“约”的数字是根据对手的下注估算的，补牌是精确值。",
    de: "Zahlen mit ≈ oder „etwa“ sind nach dem Spiel der anderen geschätzt. Outs sind exakt.",
  },
  ask: { en: "What would you do?", zh: "给我个建议", de: "Was würdest du tun?" },
  several: {
    en: "Several plays are fine. I mix:",
    zh: "不止一种打法可行，我会这样混合：",
    de: "Mehrere Züge sind gut. Ich mische:",
  },
  bettor: {
    en: "What {name} probably holds",
    zh: "{name} 可能拿着什么",
    de: "Was {name} vermutlich hält",
  },
  ifSound: {
    en: "If they play soundly. A real opponent may hold something else.",
    zh: "前提是对方打法稳健，真实的对手可能拿着别的牌。",
    de: "Bei solidem Spiel. Ein echter Gegner kann anderes halten.",
  },
  "holds.aces": { en: "A pair of aces", zh: "一对 A", de: "Ein Paar Asse" },
  "holds.ace_two": { en: "A-2", zh: "A-2", de: "A-2" },
  "holds.ace_three": { en: "A-3, no 2", zh: "A-3，没有 2", de: "A-3 ohne 2" },
  "holds.suited_ace": { en: "A suited ace", zh: "带同花的 A", de: "Ass mit Farbe" },
  "holds.no_ace": { en: "No ace", zh: "没有 A", de: "Kein Ass" },
  "holds.full_house_or_better": {
    en: "Full house or better",
    zh: "葫芦或更大",
    de: "Full House oder besser",
  },
  "holds.flush": { en: "Flush", zh: "同花", de: "Flush" },
  "holds.straight": { en: "Straight", zh: "顺子", de: "Straße" },
  "holds.three_of_a_kind": { en: "Three of a kind", zh: "三条", de: "Drilling" },
  "holds.two_pair": { en: "Two pair", zh: "两对", de: "Zwei Paare" },
  "holds.pair_or_less": { en: "One pair or less", zh: "一对或更小", de: "Höchstens ein Paar" },
  "holds.nut_low": { en: "Nut low", zh: "坚果低牌", de: "Nut-Low" },
  "holds.other_low": { en: "Non-nut low", zh: "非坚果低牌", de: "Anderes Low" },
  "holds.nut_low_draw": { en: "Nut low draw", zh: "听坚果低牌", de: "Nut-Low-Draw" },
  "holds.other_low_draw": {
    en: "Non-nut low draw",
    zh: "听非坚果低牌",
    de: "Anderer Low-Draw",
  },
  "holds.flush_draw": { en: "Flush draw", zh: "听同花", de: "Flush-Draw" },
  "holds.straight_draw": { en: "Straight draw", zh: "听顺子", de: "Straßen-Draw" },
  warnings: {
    en: "{count} {count|warning|warnings}",
    zh: "{count} 条提醒",
    de: "{count} {count|Warnung|Warnungen}",
  },

  review: { en: "Review hand", zh: "复盘", de: "Handanalyse" },
  reviewTitle: { en: "Your decisions", zh: "复盘你的决定", de: "Deine Entscheidungen" },
  noDecisions: {
    en: "You had nothing to decide in this hand.",
    zh: "这手牌没有需要你做的决定。",
    de: "In dieser Hand hattest du nichts zu entscheiden.",
  },
  wellPlayed: {
    en: "Well played: the coach found nothing to improve.",
    zh: "打得好！教练没发现需要改进的地方。",
    de: "Gut gespielt: Der Coach hat nichts zu verbessern.",
  },
  costliestFirst: {
    en: "The costliest decision comes first.",
    zh: "损失最大的决定排在最前。",
    de: "Die teuerste Entscheidung steht oben.",
  },
  judged: {
    en:
      "Judged on what you could know then, not on how the hand turned out. Costs are estimates, and those too small to be sure of are left out.",
    zh: "只按你当时能知道的信息评判，不看最终结果。损失是估算值，小到无法确定的不予显示。",
    de:
      "Bewertet wird, was du damals wissen konntest, nicht der Ausgang. Die Kosten sind geschätzt; zu kleine, unsichere bleiben weg.",
  },
  you: { en: "You", zh: "你", de: "Du" },
  cost: { en: "Cost ≈ {chips}", zh: "损失 ≈ {chips}", de: "Kosten ≈ {chips}" },
  agreed: { en: "Good", zh: "正确", de: "Gut" },
  close: { en: "About as good", zh: "相差不大", de: "Etwa gleich gut" },
  doubtful: { en: "Doubtful", zh: "值得商榷", de: "Fraglich" },
  goThere: { en: "Show on the table", zh: "在牌桌上查看", de: "Am Tisch zeigen" },

  "error.hand_not_over": {
    en: "A hand can be reviewed once it is over.",
    zh: "这手牌结束后才能复盘。",
    de: "Eine Hand lässt sich erst analysieren, wenn sie vorbei ist.",
  },
  "error.cannot_review": {
    en: "The coach reviews only Hi/Lo hands in which the player's cards are known.",
    zh: "教练只能复盘底牌已知的高/低牌局。",
    de: "Der Coach analysiert nur Hi/Lo-Hände mit bekannten Hole Cards.",
  },
  "error.too_many_decisions": {
    en: "This hand is too long to review: the limit is {limit} decisions.",
    zh: "这手牌太长，无法复盘：最多 {limit} 个决定。",
    de: "Diese Hand ist zu lang: Analysiert werden bis zu {limit} Entscheidungen.",
  },
});
