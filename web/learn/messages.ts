import { messages } from "../lib/i18n.ts";

export const t = messages({
  title: { en: "Learn Omaha Hi/Lo", zh: "学玩奥马哈高/低", de: "Omaha Hi/Lo lernen" },
  lead: {
    en:
      "Never played? The first eight lessons teach you the game at a real table, in a quarter of an hour.",
    zh: "从没玩过？在真实的牌桌上跟着前八节小课边打边学，一刻钟就能上手。",
    de:
      "Noch nie gespielt? Die ersten acht Lektionen bringen dir das Spiel in einer Viertelstunde am echten Tisch bei.",
  },
  start: { en: "Start the first lesson", zh: "开始第一课", de: "Erste Lektion starten" },
  resume: {
    en: "Go on with lesson {number}",
    zh: "继续第 {number} 课",
    de: "Weiter mit Lektion {number}",
  },
  play: { en: "Play against bots", zh: "和机器人对战", de: "Gegen Bots spielen" },
  back: { en: "All lessons and drills", zh: "全部课程和练习", de: "Alle Lektionen und Übungen" },

  lessons: { en: "Lessons", zh: "课程", de: "Lektionen" },
  finished: {
    en: "{count} of {total} done",
    zh: "已完成 {count}/{total}",
    de: "{count} von {total} geschafft",
  },
  done: { en: "Done:", zh: "已完成：", de: "Geschafft:" },
  "lesson.first-hand": { en: "Your first hand", zh: "你的第一手牌", de: "Deine erste Hand" },
  "lesson.first-hand.about": {
    en: "Blinds and the order of play",
    zh: "盲注与行动顺序",
    de: "Blinds und Spielablauf",
  },
  "lesson.two-and-three": { en: "Two and three", zh: "两张加三张", de: "Zwei und drei" },
  "lesson.two-and-three.about": {
    en: "Two from the hand, three from the board",
    zh: "两张底牌，三张公共牌",
    de: "Zwei aus der Hand, drei vom Board",
  },
  "lesson.lows": { en: "Reading a low", zh: "看懂低牌", de: "Ein Low lesen" },
  "lesson.lows.about": {
    en: "How small cards win half the pot",
    zh: "小牌怎样赢得半个底池",
    de: "Wie kleine Karten den halben Pot holen",
  },
  "lesson.splits": { en: "Splitting the pot", zh: "分配底池", de: "Den Pot teilen" },
  "lesson.splits.about": {
    en: "Halves, quarters and scoops",
    zh: "一半、四分之一与通吃",
    de: "Hälften, Viertel und Scoops",
  },
  "lesson.counterfeits": { en: "Counterfeiting", zh: "低牌被撞", de: "Entwertete Lows" },
  "lesson.counterfeits.about": {
    en: "How one card spoils the best low",
    zh: "一张牌如何毁掉最好的低牌",
    de: "Wie eine Karte das beste Low verdirbt",
  },
  "lesson.betting": { en: "Three ways to bet", zh: "三种下注结构", de: "Drei Setzstrukturen" },
  "lesson.betting.about": {
    en: "Limit, no-limit and pot-limit",
    zh: "有限注、无限注和底池限注",
    de: "Limit, No-Limit und Pot-Limit",
  },
  "lesson.side-pots": { en: "All-ins and side pots", zh: "全下与边池", de: "All-in und Nebenpots" },
  "lesson.side-pots.about": {
    en: "When someone runs out of chips",
    zh: "有人筹码不够时怎么办",
    de: "Wenn jemandem die Chips ausgehen",
  },
  "lesson.starting-hands": { en: "Starting hands", zh: "起手牌", de: "Starthände" },
  "lesson.starting-hands.about": {
    en: "What to play, and what to fold",
    zh: "哪些该玩，哪些该弃",
    de: "Was du spielst und was du wegwirfst",
  },
  "lesson.big-o": { en: "Big O", zh: "Big O（五张底牌）", de: "Big O" },
  "lesson.big-o.about": {
    en: "What a fifth card changes",
    zh: "第五张牌改变了什么",
    de: "Was eine fünfte Karte ändert",
  },
  progress: { en: "Progress", zh: "进度", de: "Fortschritt" },
  previous: { en: "Back", zh: "上一步", de: "Zurück" },
  next: { en: "Continue", zh: "继续", de: "Weiter" },
  nextLesson: { en: "Next lesson", zh: "下一课", de: "Nächste Lektion" },
  strayed: {
    en: "In a real game you could. For this lesson, choose “{action}”.",
    zh: "实战中可以这么打，不过这一课请选“{action}”。",
    de: "Im echten Spiel ginge das. Wähle für diese Lektion „{action}“.",
  },
  misjudged: {
    en: "Not quite. Choose “{action}” to see why.",
    zh: "不太对。选“{action}”，看看为什么。",
    de: "Nicht ganz. Wähle „{action}“, dann siehst du, warum.",
  },
  rookie: { en: "Rookie", zh: "新手", de: "Neuling" },

  drills: { en: "Drills", zh: "练习", de: "Übungen" },
  "drill.your-hand": { en: "Your high and low", zh: "找出高牌和低牌", de: "Dein High und Low" },
  "drill.your-hand.about": {
    en: "Find your best five cards, twice",
    zh: "高牌、低牌各选出最好的五张",
    de: "Finde zweimal deine besten fünf Karten",
  },
  "drill.winners": { en: "Who wins?", zh: "谁赢了？", de: "Wer gewinnt?" },
  "drill.winners.about": {
    en: "Award each half at a showdown",
    zh: "判断摊牌时两半各归谁",
    de: "Vergib beim Showdown beide Hälften",
  },
  "drill.nut-low": { en: "The nut low", zh: "坚果低牌", de: "Das Nut-Low" },
  "drill.nut-low.about": {
    en: "Read the best low off a board",
    zh: "看公共牌找出最好的低牌",
    de: "Lies das beste Low vom Board ab",
  },
  "drill.pot-raise": { en: "Pot-sized raises", zh: "满池加注", de: "Um den Pot erhöhen" },
  "drill.pot-raise.about": {
    en: "Work out the maximum in pot-limit",
    zh: "算出底池限注的加注上限",
    de: "Berechne das Maximum bei Pot-Limit",
  },
  "drill.side-pots": { en: "Side pots", zh: "分配边池", de: "Nebenpots" },
  "drill.side-pots.about": {
    en: "Be the dealer, and pay everyone",
    zh: "当一回荷官，给每个人算清筹码",
    de: "Sei der Dealer und zahle alle aus",
  },
  record: {
    en: "{right} of {answered} right · best run {best}",
    zh: "答对 {right}/{answered} · 最多连对 {best}",
    de: "{right} von {answered} richtig · beste Serie {best}",
  },
  streak: { en: "{streak} in a row", zh: "连对 {streak} 题", de: "{streak} in Folge" },
  betting: {
    en:
      "The pot is {pot}, all bets included. The bet is {bet}, and you have put in {mine} this round.",
    zh: "连同所有下注，底池共 {pot}。当前下注额是 {bet}，你本轮已投入 {mine}。",
    de:
      "Samt allen Einsätzen sind {pot} im Pot. Der Einsatz steht bei {bet}, du hast in dieser Runde {mine} gesetzt.",
  },

  "ask.your_high": {
    en: "Pick the five cards of your best high.",
    zh: "选五张牌，组成你最大的高牌。",
    de: "Wähle die fünf Karten deines besten Highs.",
  },
  "ask.your_low": {
    en: "Pick the five cards of your best low.",
    zh: "选五张牌，组成你最好的低牌。",
    de: "Wähle die fünf Karten deines besten Lows.",
  },
  "ask.high_winners": { en: "Who wins the high?", zh: "谁赢得高牌？", de: "Wer gewinnt das High?" },
  "ask.low_winners": { en: "Who wins the low?", zh: "谁赢得低牌？", de: "Wer gewinnt das Low?" },
  "ask.nut_low": {
    en: "Which two hole cards make the nut low?",
    zh: "哪两张底牌能组成坚果低牌？",
    de: "Welche zwei Hole Cards ergeben das Nut-Low?",
  },
  "ask.pot_raise": {
    en: "What is the most that you can raise to?",
    zh: "你最多可以加注到多少？",
    de: "Auf wie viel darfst du höchstens erhöhen?",
  },
  "ask.winnings": {
    en: "How much does each player collect?",
    zh: "每位玩家各拿回多少？",
    de: "Wer bekommt wie viel?",
  },
  ties: {
    en: "In a tie, pick all who share it.",
    zh: "打平时，请选出所有赢家。",
    de: "Wähle bei Gleichstand alle Gewinner.",
  },
  board: { en: "Board", zh: "公共牌", de: "Board" },
  yourHand: { en: "Your hand", zh: "你的底牌", de: "Deine Hand" },
  paid: { en: "put in {paid}", zh: "投入 {paid}", de: "Einsatz {paid}" },
  noLow: { en: "No low", zh: "没有低牌", de: "Kein Low" },
  submit: { en: "Answer", zh: "提交", de: "Antworten" },
  right: { en: "Right!", zh: "答对了！", de: "Richtig!" },
  wrong: { en: "Not quite.", zh: "不太对。", de: "Nicht ganz." },
  wrongNoLow: {
    en: "Not quite: there is a low.",
    zh: "不太对，这里是有低牌的。",
    de: "Nicht ganz: Es gibt ein Low.",
  },
  solution: {
    en: "The answer: {solution}",
    zh: "正确答案：{solution}",
    de: "Richtig ist: {solution}",
  },

  reference: { en: "Look it up", zh: "查阅", de: "Nachschlagen" },
  rules: { en: "Rules", zh: "规则", de: "Regeln" },
  "rules.about": {
    en: "The whole game on one page",
    zh: "一页看懂全部规则",
    de: "Das ganze Spiel auf einer Seite",
  },
  ranks: { en: "Hand ranks", zh: "牌型", de: "Rangfolge" },
  highRanks: {
    en: "The high, best first",
    zh: "高牌：从大到小",
    de: "Highs, das stärkste zuerst",
  },
  glossary: { en: "Glossary", zh: "术语表", de: "Glossar" },
  "glossary.about": {
    en: "What players mean by their words",
    zh: "牌桌上的行话是什么意思",
    de: "Was die Wörter am Tisch bedeuten",
  },
  search: { en: "Search", zh: "搜索", de: "Suchen" },
  nothingFound: { en: "No entry matches.", zh: "没有找到相关词条。", de: "Kein Eintrag passt." },
  "starting-hands": { en: "Starting-hand explorer", zh: "起手牌查询", de: "Starthände erkunden" },
  "starting-hands.about": {
    en: "How good are any four cards?",
    zh: "任意四张牌到底有多强？",
    de: "Wie gut sind vier beliebige Karten?",
  },
});
