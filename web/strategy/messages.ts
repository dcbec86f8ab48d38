import { messages } from "../lib/i18n.ts";

export const t = messages({
  "tab.spots": { en: "Spots", zh: "局面", de: "Spots" },
  "tab.opening": { en: "Opening", zh: "入池", de: "Eröffnen" },
  "tab.shoves": { en: "Shoves", zh: "全下", de: "Shoves" },
  "tab.drill": { en: "Drill", zh: "练习", de: "Training" },
  "title.spots": { en: "Strategy", zh: "策略", de: "Strategie" },
  "title.opening": { en: "Opening charts", zh: "入池表", de: "Eröffnungstabellen" },
  "title.shoves": { en: "Short-stack shoves", zh: "短码全下", de: "All-in mit kleinem Stack" },
  "title.drill": { en: "Decision drill", zh: "决策练习", de: "Entscheidungstraining" },
  caveat: {
    en:
      "The strategy learned by playing itself, for chips and with no rake. It is not a proven equilibrium, and figures for ranges come from a sample.",
    zh:
      "这是通过自我对局学到的策略，只计筹码，不计抽水。它并非经过证明的均衡，范围的数字来自抽样。",
    de:
      "So spielt eine Strategie, die gegen sich selbst gelernt hat, um Chips und ohne Rake. Sie ist kein bewiesenes Gleichgewicht; Zahlen zu Ranges beruhen auf einer Stichprobe.",
  },

  game: { en: "Game", zh: "玩法", de: "Spiel" },
  seats: { en: "Seats", zh: "人数", de: "Plätze" },
  seatCount: { en: "{count} seats", zh: "{count} 人", de: "{count} Plätze" },
  stacks: { en: "Stacks", zh: "筹码", de: "Stacks" },
  bigBlinds: { en: "{amount} bb", zh: "{amount} bb", de: "{amount} bb" },
  asPlayed: { en: "Actual", zh: "按实际", de: "Original" },
  uneven: { en: "Uneven", zh: "各不相同", de: "Ungleich" },
  otherStacks: { en: "Other…", zh: "其他……", de: "Andere …" },
  stacksTitle: {
    en: "Stacks, in big blinds",
    zh: "筹码（以大盲注计）",
    de: "Stacks in Big Blinds",
  },
  everyone: { en: "Everyone", zh: "所有人", de: "Alle" },
  ante: { en: "Ante", zh: "前注", de: "Ante" },
  anteOf: { en: "Ante {ante}", zh: "前注 {ante}", de: "Ante {ante}" },
  apply: { en: "Apply", zh: "应用", de: "Übernehmen" },

  line: { en: "The betting so far", zh: "此前的下注", de: "Bisherige Setzfolge" },
  foldTo: { en: "Fold to {place}", zh: "弃牌到 {place}", de: "Alle passen bis {place}" },
  change: {
    en: "{street}: choose other cards",
    zh: "{street}：换牌",
    de: "{street}: andere Karten wählen",
  },
  choose: {
    en: "{street}: choose the cards",
    zh: "{street}：请选牌",
    de: "{street}: Karten wählen",
  },
  random: { en: "Deal at random", zh: "随机发牌", de: "Zufällig geben" },
  toAct: { en: "{name} to act", zh: "轮到 {name}", de: "{name} ist am Zug" },
  showdown: { en: "It goes to showdown", zh: "进入摊牌", de: "Es kommt zum Showdown" },
  takesPot: { en: "{name} takes the pot", zh: "{name} 赢得底池", de: "{name} gewinnt den Pot" },
  pot: { en: "Pot {pot}", zh: "底池 {pot}", de: "Pot {pot}" },
  behind: { en: "stack {stack}", zh: "筹码 {stack}", de: "Stack {stack}" },
  width: { en: "{width} of hands", zh: "{width} 的手牌", de: "{width} der Hände" },
  goOn: {
    en: "Go on with: {play}",
    zh: "继续：{play}",
    de: "Weiter mit: {play}",
  },
  otherSize: { en: "Another size", zh: "其他下注大小", de: "Andere Höhe" },
  sizeBounds: {
    en: "From {least} to {most} big blinds",
    zh: "{least} 到 {most} 个大盲注",
    de: "Von {least} bis {most} Big Blinds",
  },
  rare: {
    en:
      "The strategy hardly ever takes the line of {names}, so the figures from here on are rough.",
    zh: "策略几乎从不采用 {names} 的打法，因此之后的数字只是粗略估计。",
    de: "Wie {names} spielt die Strategie fast nie. Die Zahlen sind ab hier nur grob.",
  },
  toOdds: { en: "Odds of these ranges", zh: "计算这些范围的胜率", de: "Chancen dieser Ranges" },
  openDecision: {
    en: "Open this decision in Strategy",
    zh: "在策略页打开这个决定",
    de: "Entscheidung in Strategie öffnen",
  },
  startAgain: { en: "Start again", zh: "重新开始", de: "Von vorn" },

  hand: { en: "Hand or range", zh: "手牌或范围", de: "Hand oder Range" },
  handExample: { en: "{hand}, or A23", zh: "{hand} 或 A23", de: "{hand} oder A23" },
  pick: { en: "Cards", zh: "选牌", de: "Karten" },
  action: { en: "Action", zh: "行动", de: "Aktion" },
  howOften: { en: "How often", zh: "频率", de: "Wie oft" },
  value: { en: "Value, bb", zh: "价值（bb）", de: "Wert, bb" },
  reach: {
    en: "Dealt this, the strategy comes here {reach} of the time.",
    zh: "拿到这样的牌，策略有 {reach} 的时候会这样打到这里。",
    de: "Damit spielt die Strategie in {reach} der Fälle so bis hierher.",
  },
  neverHere: {
    en: "The strategy would have played this another way before now.",
    zh: "拿这样的牌，策略在此之前就会换一种打法。",
    de: "Die Strategie hätte das schon vorher anders gespielt.",
  },
  aboutValues: {
    en:
      "A value is an estimate of what the action wins from here on, against folding. Where the strategy mixes, its actions are worth about the same.",
    zh: "价值是该行动从现在起比弃牌多赢多少的估计。策略混合几种行动时，它们的价值大致相同。",
    de:
      "Der Wert schätzt, was die Aktion ab hier mehr bringt als Passen. Wo die Strategie mischt, sind ihre Aktionen etwa gleich viel wert.",
  },

  "by.start": { en: "By starting hand", zh: "按起手牌", de: "Nach Starthand" },
  "by.high": { en: "By the high", zh: "按高牌", de: "Nach dem High" },
  "by.low": { en: "By the low", zh: "按低牌", de: "Nach dem Low" },
  "by.draws": { en: "By draws", zh: "按听牌", de: "Nach Draws" },
  ofRange: { en: "share of the range", zh: "占范围的比例", de: "Anteil der Range" },
  lookUp: { en: "Look up this hand", zh: "查看这手牌", de: "Diese Hand nachschlagen" },

  "about.opening": {
    en:
      "Each figure is a per cent of its group, when all before have folded. A hand is in the first group that fits. Tap a position for its spot.",
    zh: "前面的人都弃牌时，各组手牌的百分比。每手牌归入第一个符合的组。点位置可查看该局面。",
    de:
      "Die Zahlen sind Prozent der Gruppe, wenn alle davor gepasst haben. Eine Hand zählt zur ersten passenden Gruppe. Tippe auf eine Position für ihren Spot.",
  },
  "about.shoves": {
    en:
      "Per cent of each group, when it is folded to {place} and all have this stack. Tap a stack for its spot.",
    zh: "弃牌到 {place} 且所有人筹码相同时，各组手牌的百分比。点筹码量可查看该局面。",
    de:
      "Prozent jeder Gruppe, wenn bis {place} alle passen und alle diesen Stack haben. Tippe auf einen Stack für seinen Spot.",
  },
  "about.gaining": {
    en:
      "Per cent of each group for which all-in is worth more than folding, when it is folded to {place} and all have this stack. The bars show what the strategy does, which may be better still.",
    zh:
      "弃牌到 {place} 且所有人筹码相同时，各组中全下优于弃牌的手牌百分比。色条是策略的实际打法，它可能比全下更好。",
    de:
      "Prozent jeder Gruppe, bei denen All-in mehr wert ist als Passen, wenn bis {place} alle passen und alle diesen Stack haben. Die Balken zeigen, was die Strategie tut; das kann noch besser sein.",
  },
  "about.calls": {
    en:
      "Per cent of each group with which the big blind calls, when {place} is all-in and the rest fold.",
    zh: "{place} 全下且其他人弃牌时，大盲用各组手牌跟注的百分比。",
    de:
      "Prozent jeder Gruppe, mit denen der Big Blind mitgeht, wenn {place} all-in ist und der Rest passt.",
  },
  shover: { en: "First in", zh: "首先入池", de: "Eröffnet" },
  side: { en: "Chart", zh: "图表", de: "Tabelle" },
  "side.shoves": { en: "Shoving", zh: "全下", de: "All-in gehen" },
  "side.calls": { en: "Calling in the BB", zh: "大盲跟注", de: "Im BB mitgehen" },
  figures: { en: "The figures count", zh: "数字表示", de: "Die Zahlen zeigen" },
  played: { en: "Played", zh: "入池", de: "Gespielt" },
  raised: { en: "Raised", zh: "加注", de: "Erhöht" },
  shoved: { en: "All-in", zh: "全下", de: "All-in" },
  gaining: { en: "Beats a fold", zh: "优于弃牌", de: "Lohnt sich" },
  allHands: { en: "All hands", zh: "所有手牌", de: "Alle Hände" },
  "tone.fold": { en: "Fold", zh: "弃牌", de: "Passen" },
  "tone.stay": { en: "Call", zh: "跟注", de: "Mitgehen" },
  "tone.small": { en: "Small raise", zh: "小加注", de: "Kleine Erhöhung" },
  "tone.raise": { en: "Raise", zh: "加注", de: "Erhöhen" },
  "tone.all-in": {
    en: "Largest raise or all-in",
    zh: "最大加注或全下",
    de: "Größte Erhöhung oder All-in",
  },

  kind: { en: "Kind of spot", zh: "局面类型", de: "Art des Spots" },
  allKinds: { en: "All kinds of spot", zh: "所有局面", de: "Alle Arten von Spots" },
  wholeStreet: { en: "{street}: all kinds", zh: "{street}：全部", de: "{street}: alle Arten" },
  situation: { en: "{street}, {faced}", zh: "{street}，{faced}", de: "{street}, {faced}" },
  preflop: { en: "Preflop", zh: "翻牌前", de: "Preflop" },
  flop: { en: "Flop", zh: "翻牌圈", de: "Flop" },
  turn: { en: "Turn", zh: "转牌圈", de: "Turn" },
  river: { en: "River", zh: "河牌圈", de: "River" },
  unopened: { en: "first in", zh: "无人入池", de: "noch niemand im Pot" },
  limped: { en: "after a limp", zh: "有人平跟", de: "nach einem Limp" },
  "facing-raise": { en: "facing a raise", zh: "面对加注", de: "gegen eine Erhöhung" },
  "facing-reraise": { en: "facing a re-raise", zh: "面对再加注", de: "gegen ein Reraise" },
  first: { en: "first to act", zh: "首先行动", de: "als Erster am Zug" },
  "checked-to": { en: "checked to you", zh: "前面都过牌", de: "zu dir gecheckt" },
  "facing-bet": { en: "facing a bet", zh: "面对下注", de: "gegen einen Einsatz" },

  you: { en: "You", zh: "你", de: "Du" },
  "verdict.best": {
    en: "Right: that is the strategy's first choice.",
    zh: "正确：这是策略的首选。",
    de: "Richtig: Das ist die erste Wahl der Strategie.",
  },
  "verdict.fine": {
    en: "Fine: the strategy sometimes plays that too. Its first choice: {play}.",
    zh: "可以：策略有时也这样打。它的首选是：{play}。",
    de: "In Ordnung: So spielt die Strategie auch. Ihre erste Wahl: {play}.",
  },
  "verdict.close": {
    en: "Not the strategy's play, but any loss is too small to be sure of. Its choice: {play}.",
    zh: "策略不这样打，但损失小到无法确定。它的选择是：{play}。",
    de:
      "So spielt die Strategie nicht, aber ein Verlust ist zu klein, um sicher zu sein. Ihre Wahl: {play}.",
  },
  "verdict.mistake": {
    en: "That loses about {cost}. Better: {play}.",
    zh: "这样打损失约 {cost}。更好的是：{play}。",
    de: "Das kostet etwa {cost}. Besser: {play}.",
  },
  study: { en: "See the spot", zh: "研究此局面", de: "Spot ansehen" },
  next: { en: "Next", zh: "下一题", de: "Weiter" },
  score: {
    en:
      "{answered} {answered|decision|decisions}, {mistakes} {mistakes|mistake|mistakes}, {cost} lost",
    zh: "{answered} 个决定，{mistakes} 个失误，损失 {cost}",
    de: "{answered} {answered|Entscheidung|Entscheidungen}, {mistakes} Fehler, {cost} verloren",
  },
  mistakes: { en: "Mistakes", zh: "失误", de: "Fehler" },
  lost: { en: "Lost, bb", zh: "损失（bb）", de: "Verlust, bb" },
  latestMistakes: { en: "Latest mistakes", zh: "最近的失误", de: "Letzte Fehler" },
  drillInShort: {
    en: "Fold, call or raise? The strategy marks your answer.",
    zh: "弃牌、跟注还是加注？由策略来评判。",
    de: "Passen, mitgehen oder erhöhen? Die Strategie bewertet deine Wahl.",
  },
  aboutDrill: {
    en:
      "Amounts are in big blinds. An answer is marked by the value that it loses, and the kinds of spot that you miss come back more often.",
    zh: "金额以大盲注计。答案按损失的价值评判，答错的局面类型会更常出现。",
    de:
      "Beträge sind in Big Blinds. Eine Antwort wird nach dem verlorenen Wert beurteilt, und Arten von Spots, in denen du Fehler machst, kommen öfter wieder.",
  },

  "error.line_impossible": {
    en: "Action {number} of this line is not possible there.",
    zh: "此路线的第 {number} 个行动不可行。",
    de: "Aktion {number} dieser Setzfolge ist dort nicht möglich.",
  },
  "error.line_too_long": {
    en: "A line may have up to {limit} actions.",
    zh: "一条路线最多 {limit} 个行动。",
    de: "Eine Setzfolge darf bis zu {limit} Aktionen haben.",
  },
  "error.cards_needed": {
    en: "This line goes on once the board has {count} cards.",
    zh: "公共牌满 {count} 张后，此路线才能继续。",
    de: "Diese Setzfolge geht erst mit {count} Karten auf dem Board weiter.",
  },
  "error.nobody_to_act": {
    en: "Nobody is to act at the end of this line.",
    zh: "此路线结束时无人需要行动。",
    de: "Am Ende dieser Setzfolge ist niemand am Zug.",
  },
  "error.no_such_spot": {
    en: "No spot of that kind came up at this table. Try deeper stacks, or another kind.",
    zh: "这张牌桌没有出现这类局面。请试试更深的筹码或其他类型。",
    de: "An diesem Tisch kam kein solcher Spot vor. Versuche tiefere Stacks oder eine andere Art.",
  },
  mangled: { en: "This link is damaged", zh: "链接已损坏", de: "Dieser Link ist beschädigt" },
  "error.unreadable_spot": {
    en:
      "The link’s “{field}” cannot be “{text}”. It may have been cut short, so try copying all of it again.",
    zh: "链接中的“{field}”不能是“{text}”。链接可能被截断了，请重新完整复制一次。",
    de:
      "„{field}“ kann im Link nicht „{text}“ sein. Vielleicht wurde er gekürzt; kopiere ihn noch einmal ganz.",
  },
  "lead.spots": {
    en: "How a trained strategy plays each spot, with any hand.",
    zh: "看看训练出的策略在每个局面、拿任意手牌时怎么打。",
    de: "So spielt eine trainierte Strategie jeden Spot, mit jeder Hand.",
  },
  "lead.opening": {
    en: "Which hands to play when everyone before you has folded.",
    zh: "前面的人都弃牌时，哪些手牌值得入池。",
    de: "Welche Hände du spielst, wenn vor dir alle gepasst haben.",
  },
  "lead.shoves": {
    en: "When a short stack should go all-in before the flop, and when to call.",
    zh: "短码何时该在翻牌前全下，何时该跟注。",
    de: "Wann ein kleiner Stack vor dem Flop all-in geht, und wann man mitgeht.",
  },
  "lead.drill": {
    en: "Choose your play, and the strategy marks it.",
    zh: "选出你的打法，由策略来评判。",
    de: "Wähle deine Aktion, und die Strategie bewertet sie.",
  },
  shortNames: {
    en: "What UTG, BTN and bb mean",
    zh: "UTG、BTN、bb 等缩写的含义",
    de: "Was UTG, BTN und bb bedeuten",
  },
  "means.UTG": {
    en: "Under the gun: first to act before the flop. UTG+1 is next.",
    zh: "枪口位：翻牌前第一个行动，UTG+1 紧随其后。",
    de: "Under the Gun: vor dem Flop als Erster am Zug. Danach kommt UTG+1.",
  },
  "means.LJ": {
    en: "Lojack: three seats before the button.",
    zh: "劫持位的上家：按钮前第三个座位。",
    de: "Lojack: drei Plätze vor dem Button.",
  },
  "means.HJ": {
    en: "Hijack: two seats before the button.",
    zh: "劫持位：按钮前第二个座位。",
    de: "Hijack: zwei Plätze vor dem Button.",
  },
  "means.CO": {
    en: "Cutoff: the seat just before the button.",
    zh: "关煞位：按钮前的那个座位。",
    de: "Cutoff: der Platz direkt vor dem Button.",
  },
  "means.BTN": {
    en: "The button: last to act after the flop.",
    zh: "按钮位：翻牌后最后行动。",
    de: "Der Button: nach dem Flop als Letzter am Zug.",
  },
  "means.SB": {
    en: "The player in the small blind.",
    zh: "小盲位。",
    de: "Der Spieler im Small Blind.",
  },
  "means.BB": {
    en: "The player in the big blind.",
    zh: "大盲位。",
    de: "Der Spieler im Big Blind.",
  },
  "means.bb": {
    en: "Big blinds, in which all amounts here are counted.",
    zh: "大盲注，本页所有金额的单位。",
    de: "Big Blinds; in ihnen sind hier alle Beträge angegeben.",
  },
  howToRead: {
    en: "How often the strategy makes each play:",
    zh: "策略采取各个行动的频率：",
    de: "So oft wählt die Strategie jede Aktion:",
  },
});
