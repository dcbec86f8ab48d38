import { messages } from "../lib/i18n.ts";

export const t = messages({
  nothingToReview: {
    en: "No hands to review",
    zh: "没有可复盘的牌局",
    de: "Keine Hände zum Prüfen",
  },
  whatIsReviewed: {
    en: "A review needs Hi/Lo hands in which your own cards are known.",
    zh: "复盘需要已知你底牌的高/低牌局。",
    de: "Geprüft werden Hi/Lo-Hände, in denen deine Karten bekannt sind.",
  },
  reviewing: {
    en: "Reviewed {reviewed} of {hands} hands, the latest first. It goes on if you leave.",
    zh: "已复盘 {reviewed} / {hands} 手，从最近的开始。离开页面后仍会继续。",
    de:
      "{reviewed} von {hands} Händen geprüft, die neuesten zuerst. Die Prüfung läuft weiter, wenn du die Seite verlässt.",
  },
  costs: {
    en: "Mistakes cost you about {cost} big blinds per 100 hands",
    zh: "失误让你每 100 手损失约 {cost} 个大盲",
    de: "Fehler kosten dich etwa {cost} Big Blinds pro 100 Hände",
  },
  noMistakes: { en: "No clear mistakes", zh: "没有明显的失误", de: "Keine klaren Fehler" },
  counted: {
    en:
      "{mistakes} of {decisions} decisions in {count} {count|hand|hands} were clearly worse than the trained strategy’s.",
    zh: "{count} 手牌的 {decisions} 次决策中，有 {mistakes} 次明显不如训练出的策略。",
    de:
      "{mistakes} von {decisions} Entscheidungen in {count} {count|Hand|Händen} waren klar schlechter als die der trainierten Strategie.",
  },
  caveat: {
    en:
      "The costs assume opponents who play like the strategy. Against your real ones, another move may have been right.",
    zh: "损失是该策略假设对手打法与它相同而估算的。面对你的对手，别的打法也可能是对的。",
    de:
      "Die Kosten gelten gegen Gegner, die wie die Strategie spielen. Gegen deine echten Gegner kann ein anderer Zug richtig gewesen sein.",
  },

  situations: { en: "Where you lose most", zh: "损失最大的局面", de: "Wo du am meisten verlierst" },
  situationsMean: {
    en: "Tap a kind of spot for its worst hands.",
    zh: "点一种局面，查看其中损失最大的牌局。",
    de: "Tippe eine Situation an, um ihre teuersten Hände zu sehen.",
  },
  mistakes: {
    en: "{mistakes} {mistakes|mistake|mistakes} in {decisions} {decisions|decision|decisions}",
    zh: "{decisions} 次决策中 {mistakes} 次失误",
    de: "{mistakes} Fehler bei {decisions} {decisions|Entscheidung|Entscheidungen}",
  },
  habits: { en: "Habits", zh: "习惯", de: "Gewohnheiten" },
  habitsMean: {
    en: "Where you differ from the strategy, given the same cards, by more than chance.",
    zh: "拿同样的牌，你与该策略的差异超出偶然的地方。",
    de: "Wo du mit denselben Karten stärker von der Strategie abweichst, als der Zufall erklärt.",
  },
  noHabits: {
    en: "So far, none of your frequencies differs from the strategy’s by more than chance.",
    zh: "目前你各项行动的频率与该策略的差异都在偶然范围内。",
    de:
      "Bisher weicht keine deiner Häufigkeiten stärker von der Strategie ab, als der Zufall erklärt.",
  },
  tooOften: { en: "{move}: too often", zh: "{move}过多", de: "{move}: zu oft" },
  tooSeldom: { en: "{move}: too seldom", zh: "{move}过少", de: "{move}: zu selten" },
  compared: {
    en: "You {yours}, the strategy {its}, in {decisions} decisions",
    zh: "你 {yours}，策略 {its}，共 {decisions} 次决策",
    de: "Du {yours}, die Strategie {its}, bei {decisions} Entscheidungen",
  },
  costliest: { en: "Costliest hands", zh: "损失最大的牌局", de: "Die teuersten Hände" },
  costliestMean: {
    en: "By what the decisions cost, however the hand came out. Each opens at its worst one.",
    zh: "按决策的损失排序，与实际输赢无关。打开后直接跳到最差的那次决策。",
    de:
      "Nach den Kosten der Entscheidungen, egal wie die Hand ausging. Jede öffnet sich bei der schlechtesten.",
  },
  instead: {
    en: "You: {played}. Better: {better}.",
    zh: "你：{played}。更好：{better}。",
    de: "Du: {played}. Besser: {better}.",
  },
  wrongSize: {
    en: "{played}, but another size was better.",
    zh: "{played}没错，但换个尺度更好。",
    de: "{played}, aber in anderer Höhe wäre besser gewesen.",
  },
  drill: { en: "Practise this spot", zh: "练习这种局面", de: "Diese Situation üben" },

  fold: { en: "Fold", zh: "弃牌", de: "Passen" },
  check: { en: "Check", zh: "过牌", de: "Checken" },
  call: { en: "Call", zh: "跟注", de: "Mitgehen" },
  callOrCheck: { en: "Call or check", zh: "跟注或过牌", de: "Mitgehen oder Checken" },
  bet: { en: "Bet", zh: "下注", de: "Setzen" },
  raise: { en: "Raise", zh: "加注", de: "Erhöhen" },
});
