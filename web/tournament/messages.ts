import { messages } from "../lib/i18n.ts";

export const t = messages({
  tournament: { en: "Tournament", zh: "锦标赛", de: "Turnier" },
  newTournament: { en: "Host a tournament", zh: "举办锦标赛", de: "Turnier veranstalten" },
  pitch: {
    en:
      "For 2 to 1,000 players, at as many tables as it takes. You can change the blinds and the prizes, and add bots, in the next step.",
    zh: "可容纳 2 至 1,000 名玩家，按需自动分桌。下一步可以修改盲注和奖金，也可以添加机器人。",
    de:
      "Für 2 bis 1.000 Spieler, an so vielen Tischen wie nötig. Blinds, Preise und Bots kannst du im nächsten Schritt anpassen.",
  },
  omaha: { en: "Omaha Hi/Lo", zh: "奥马哈高/低", de: "Omaha Hi/Lo" },
  name: { en: "Name of the tournament", zh: "比赛名称", de: "Name des Turniers" },
  length: { en: "Rough length", zh: "大致时长", de: "Ungefähre Dauer" },
  hours: { en: "{hours} {hours|hour|hours}", zh: "{hours} 小时", de: "{hours} Std." },
  minutes: { en: "{minutes} min", zh: "{minutes} 分钟", de: "{minutes} Min." },
  ownLadder: { en: "Own levels", zh: "自定义级别", de: "Eigene Level" },
  expected: {
    en: "Plan the levels for",
    zh: "级别按多少人规划",
    de: "Level planen für",
  },
  whoeverStarts: {
    en: "Those who start",
    zh: "开赛时的实际人数",
    de: "Alle, die am Start sind",
  },
  lateEntry: { en: "Late entry", zh: "延迟报名", de: "Späte Anmeldung" },
  none: { en: "None", zh: "无", de: "Keine" },
  reEntries: {
    en: "Re-entries for each player",
    zh: "每人可重新报名次数",
    de: "Re-Entries pro Spieler",
  },
  starts: { en: "Start", zh: "开赛时间", de: "Beginn" },
  startsHint: {
    en: "Leave it empty to start on your word.",
    zh: "留空则由你宣布开赛。",
    de: "Leer lassen, um selbst zu starten.",
  },
  timeHasPassed: {
    en: "That time has passed, so it will start as soon as two have entered.",
    zh: "该时间已过，满两人就会立即开赛。",
    de: "Diese Zeit ist vorbei. Das Turnier beginnt also, sobald zwei angemeldet sind.",
  },
  antes: { en: "Antes", zh: "前注", de: "Antes" },
  hostPlays: { en: "I am playing too", zh: "我也参赛", de: "Ich spiele mit" },
  create: { en: "Open registration", zh: "开放报名", de: "Anmeldung öffnen" },
  save: { en: "Save", zh: "保存", de: "Speichern" },

  "phase.registering": { en: "Registration is open", zh: "报名中", de: "Die Anmeldung läuft" },
  "phase.break": { en: "Break", zh: "休息", de: "Pause" },
  "phase.paused": {
    en: "Paused by the host",
    zh: "房主已暂停比赛",
    de: "Vom Gastgeber angehalten",
  },
  "phase.deal": { en: "A deal is proposed", zh: "正在商议分奖", de: "Ein Deal ist vorgeschlagen" },
  "phase.last_call": {
    en: "Last call for re-entries",
    zh: "重新报名的最后机会",
    de: "Letzte Chance für Re-Entries",
  },
  "phase.finished": {
    en: "The tournament is over",
    zh: "比赛已结束",
    de: "Das Turnier ist beendet",
  },
  calledOff: {
    en: "The tournament was called off",
    zh: "比赛已取消",
    de: "Das Turnier wurde abgesagt",
  },
  onHostsWord: {
    en: "It starts on the host’s word.",
    zh: "由房主宣布开赛。",
    de: "Der Gastgeber gibt den Start frei.",
  },
  startsAt: { en: "It starts {time}.", zh: "开赛时间：{time}", de: "Beginn: {time}" },
  awaitsTwo: {
    en: "It starts as soon as two have entered.",
    zh: "满两人即开赛。",
    de: "Es beginnt, sobald zwei angemeldet sind.",
  },
  startsWith: {
    en: "{stack} chips each",
    zh: "每人 {stack} 筹码",
    de: "je {stack} Chips",
  },
  tablesOf: {
    en: "Tables of {seats}",
    zh: "{seats} 人桌",
    de: "{seats}er-Tische",
  },
  noLateEntry: {
    en: "No late entry",
    zh: "不可延迟报名",
    de: "Keine späte Anmeldung",
  },
  lateEntryLasts: {
    en: "Late entry for {length}",
    zh: "延迟报名 {length}",
    de: "Späte Anmeldung: {length}",
  },
  reEntryCount: {
    en: "{count}\u00a0{count|re-entry|re-entries}",
    zh: "可重新报名 {count} 次",
    de: "{count}\u00a0{count|Re-Entry|Re-Entries}",
  },
  level: { en: "Level {level}", zh: "第 {level} 级", de: "Level {level}" },
  withAnte: { en: "ante {ante}", zh: "前注 {ante}", de: "Ante {ante}" },
  next: { en: "Next: {stakes}", zh: "下一级：{stakes}", de: "Danach: {stakes}" },
  nextBreak: {
    en: "Next: a break, then {stakes}",
    zh: "休息后升至 {stakes}",
    de: "Danach: Pause, dann {stakes}",
  },
  breakAwaitsHands: {
    en: "It begins when the last hand has ended.",
    zh: "所有牌桌打完本手后开始休息。",
    de: "Sie beginnt nach der letzten Hand.",
  },
  then: { en: "then", zh: "之后", de: "danach" },
  lateEntryFor: {
    en: "Late entry for {time}",
    zh: "延迟报名还剩 {time}",
    de: "Anmeldung noch {time}",
  },
  handForHand: { en: "Hand for hand", zh: "同步发牌", de: "Hand für Hand" },
  winner: { en: "{names} wins", zh: "{names} 夺冠", de: "{names} gewinnt" },
  shared: {
    en: "{names} share the prizes",
    zh: "{names} 分享奖金",
    de: "{names} teilen sich die Preise",
  },
  sharedBy: {
    en: "The last {count} share the prizes",
    zh: "最后 {count} 人分享奖金",
    de: "Die letzten {count} teilen sich die Preise",
  },
  playersLeft: { en: "Players left", zh: "剩余玩家", de: "Noch dabei" },
  entrants: { en: "Entrants", zh: "参赛者", de: "Teilnehmer" },
  averageStack: { en: "Average stack", zh: "平均筹码", de: "Ø Stack" },
  placesPaid: { en: "Places paid", zh: "奖励名次", de: "Bezahlte Plätze" },
  prizePool: { en: "Prize pool", zh: "奖池", de: "Preispool" },
  television: { en: "TV clock", zh: "大屏计时器", de: "TV-Uhr" },
  fullScreen: { en: "Full screen", zh: "全屏", de: "Vollbild" },
  scanToEnter: {
    en: "QR code of the link to enter by",
    zh: "报名链接的二维码",
    de: "QR-Code des Links zur Anmeldung",
  },

  enter: { en: "Enter", zh: "报名", de: "Anmelden" },
  enterLate: { en: "Enter now", zh: "立即参赛", de: "Jetzt einsteigen" },
  enterAgain: { en: "Enter again", zh: "重新报名", de: "Neu einsteigen" },
  entered: {
    en: "You have entered as {name}. Keep this page open, and it takes you to your table.",
    zh: "你已以 {name} 的名字报名。请保持此页面打开，开赛后会自动进入牌桌。",
    de: "Du bist als {name} angemeldet. Lass diese Seite offen, sie bringt dich an deinen Tisch.",
  },
  withdraw: { en: "Withdraw", zh: "取消报名", de: "Abmelden" },
  yourRank: {
    en: "You are in place {place}, with {stack} chips.",
    zh: "你有 {stack} 筹码，目前排第 {place} 名。",
    de: "Du liegst mit {stack} Chips auf Platz {place}.",
  },
  outForNow: {
    en: "You are out, in place {place} for now.",
    zh: "你已出局，暂列第 {place} 名。",
    de: "Du bist ausgeschieden, vorerst auf Platz {place}.",
  },
  youPlaced: {
    en: "You finished in place {place}.",
    zh: "你获得第 {place} 名。",
    de: "Du hast Platz {place} belegt.",
  },
  youWon: {
    en: "You finished in place {place}, and won {prize}.",
    zh: "你获得第 {place} 名，赢得 {prize}。",
    de: "Du hast Platz {place} belegt und {prize} gewonnen.",
  },
  toYourTable: { en: "Go to your table", zh: "前往你的牌桌", de: "Zu deinem Tisch" },
  toLobby: { en: "Tournament lobby", zh: "比赛大厅", de: "Turnierlobby" },
  nobodyAbsent: {
    en: "You can ask for your seat once it has timed out and is sitting out.",
    zh: "你的座位超时并暂离后，才可以申请取回。",
    de: "Du kannst um deinen Platz bitten, sobald er wegen Zeitüberschreitung aussetzt.",
  },
  claimAsked: {
    en: "The host has been asked. Tell them that your mark is {mark}.",
    zh: "已向房主提出申请。请告诉房主你的标记是 {mark}。",
    de: "Der Gastgeber wurde gefragt. Nenne ihm dein Kennzeichen {mark}.",
  },
  claims: {
    en: "Someone with the mark {mark} asks for {name}’s seat and chips.",
    zh: "标记为 {mark} 的人申请取得 {name} 的座位和筹码。",
    de: "Jemand mit dem Kennzeichen {mark} bittet um Platz und Chips von {name}.",
  },

  tables: { en: "Tables", zh: "牌桌", de: "Tische" },
  table: { en: "Table {number}", zh: "{number} 号桌", de: "Tisch {number}" },
  damaged: {
    en:
      "What the room stored of {count|table|tables} {numbers} is damaged. The players there wait until the host gives them new seats.",
    zh: "{numbers} 号桌保存的数据已损坏，该桌玩家需等待房主重新安排座位。",
    de:
      "Die gespeicherten Daten von Tisch {numbers} sind beschädigt. Wer dort sitzt, wartet, bis der Gastgeber neue Plätze vergibt.",
  },
  reseat: { en: "Give them new seats", zh: "重新安排座位", de: "Neue Plätze vergeben" },
  "ask.reseat": {
    en: "Give these players new seats?",
    zh: "为这些玩家重新安排座位？",
    de: "Diesen Spielern neue Plätze geben?",
  },
  "then.reseat": {
    en: "Their hand is called off, and each keeps the chips that they began it with.",
    zh: "他们的这手牌作废，每人保留这手牌开始前的筹码。",
    de: "Ihre Hand wird annulliert, und alle behalten die Chips, die sie davor hatten.",
  },
  finalTable: { en: "Final table", zh: "决赛桌", de: "Finaltisch" },
  playerCount: {
    en: "{count} {count|player|players}",
    zh: "{count} 人",
    de: "{count} Spieler",
  },
  stillIn: { en: "{count} left", zh: "剩 {count} 人", de: "noch {count}" },
  movedTo: {
    en: "You have been moved to table {number}",
    zh: "你已被换到 {number} 号桌",
    de: "Du wurdest an Tisch {number} gesetzt",
  },
  movedToFinal: {
    en: "You have been moved to the final table",
    zh: "你已进入决赛桌",
    de: "Du wurdest an den Finaltisch gesetzt",
  },
  handForHandBegins: {
    en: "The bubble: tables now play hand for hand",
    zh: "进入泡沫期：各桌同步发牌",
    de: "Bubble: Ab jetzt wird Hand für Hand gespielt",
  },
  breakBegins: {
    en: "A break follows this hand",
    zh: "本手结束后休息",
    de: "Nach dieser Hand ist Pause",
  },
  noDeal: {
    en: "No deal: play goes on",
    zh: "未达成分奖协议，比赛继续",
    de: "Kein Deal: Es geht weiter",
  },
  tableBroken: {
    en: "This table’s players have moved on",
    zh: "本桌玩家已转至其他牌桌",
    de: "Dieser Tisch wurde aufgelöst",
  },
  waitsHandForHand: {
    en: "Hand for hand: waiting for the other tables",
    zh: "同步发牌：等待其他牌桌",
    de: "Hand für Hand: Warten auf die anderen Tische",
  },
  waitsForTables: {
    en: "Waiting for the other tables",
    zh: "等待其他牌桌",
    de: "Warten auf die anderen Tische",
  },

  ranks: { en: "Ranks", zh: "排名", de: "Rangliste" },
  noEntrants: {
    en: "Nobody has entered yet.",
    zh: "还没有人报名。",
    de: "Noch hat sich niemand angemeldet.",
  },
  place: { en: "Place", zh: "名次", de: "Platz" },
  player: { en: "Player", zh: "玩家", de: "Spieler" },
  chips: { en: "Chips", zh: "筹码", de: "Chips" },
  prize: { en: "Prize", zh: "奖金", de: "Preis" },
  bot: { en: "Bot", zh: "机器人", de: "Bot" },
  entries: { en: "{count} entries", zh: "报名 {count} 次", de: "{count} Entries" },
  showAll: {
    en: "Show all {count}",
    zh: "显示全部 {count} 项",
    de: "Alle {count} zeigen",
  },
  csv: { en: "Download as CSV", zh: "下载 CSV", de: "Als CSV herunterladen" },
  remove: { en: "Remove", zh: "移除", de: "Entfernen" },
  removeName: { en: "Remove {name}", zh: "移除 {name}", de: "{name} entfernen" },
  "ask.remove": {
    en: "Take {name} off the list?",
    zh: "将 {name} 移出名单？",
    de: "{name} von der Liste nehmen?",
  },

  prizes: { en: "Prizes", zh: "奖金", de: "Preise" },
  "edit.prizes": { en: "Edit prizes", zh: "修改奖金", de: "Preise ändern" },
  usualSplit: {
    en: "The usual split for the turnout",
    zh: "按参赛人数自动分配",
    de: "Übliche Aufteilung je nach Teilnehmerzahl",
  },
  splitFollows: {
    en: "More places are paid as more enter.",
    zh: "报名人数越多，奖励名次越多。",
    de: "Je mehr sich anmelden, desto mehr Plätze werden bezahlt.",
  },
  ownSplit: {
    en: "The host’s split: {split}",
    zh: "房主设定的比例：{split}",
    de: "Aufteilung des Gastgebers: {split}",
  },
  percentFor: {
    en: "Place {place}, %",
    zh: "第 {place} 名（%）",
    de: "Platz {place}, %",
  },
  splitTotal: {
    en: "Together: {total} of 100 percent",
    zh: "合计 {total}%，应为 100%",
    de: "Zusammen: {total} von 100 Prozent",
  },
  addPlace: { en: "Add a place", zh: "增加名次", de: "Ein Platz mehr" },
  dropPlace: { en: "Drop the last", zh: "删除末位", de: "Ein Platz weniger" },

  levels: { en: "Levels", zh: "盲注级别", de: "Level" },
  "edit.levels": { en: "Edit levels", zh: "修改级别", de: "Level ändern" },
  levelColumn: { en: "Level", zh: "级别", de: "Level" },
  blinds: { en: "Blinds", zh: "盲注", de: "Blinds" },
  bets: { en: "Bets", zh: "注额", de: "Einsätze" },
  time: { en: "Time", zh: "时长", de: "Zeit" },
  minutesColumn: { en: "Min.", zh: "分钟", de: "Min." },
  breakColumn: { en: "Break after", zh: "之后休息", de: "Pause danach" },
  addLevel: { en: "Add a level", zh: "增加级别", de: "Ein Level mehr" },
  dropLevel: { en: "Drop the last", zh: "删除末级", de: "Ein Level weniger" },
  sameLength: {
    en: "Make all levels {length}",
    zh: "所有级别都设为 {length}",
    de: "Alle Level auf {length} setzen",
  },
  blindsFall: {
    en: "Level {level} has lower blinds than the one before.",
    zh: "第 {level} 级的盲注低于上一级。",
    de: "Level {level} hat niedrigere Blinds als das davor.",
  },
  planned: {
    en: "Planned to last about {length} with {count} players.",
    zh: "按 {count} 人规划，预计约 {length}。",
    de: "Bei {count} Spielern auf etwa {length} ausgelegt.",
  },
  fixesPlan: {
    en: "This is the plan for {count} players. Once saved, it no longer follows the turnout.",
    zh: "这是按 {count} 人生成的方案。保存后将不再随人数调整。",
    de:
      "Das ist der Plan für {count} Spieler. Einmal gespeichert, folgt er der Teilnehmerzahl nicht mehr.",
  },
  keepsRising: {
    en: "After the last level, the blinds keep rising.",
    zh: "最后一级之后，盲注继续上涨。",
    de: "Nach dem letzten Level steigen die Blinds weiter.",
  },

  proposeDeal: { en: "Propose a deal", zh: "提议分奖", de: "Deal vorschlagen" },
  dealHow: {
    en:
      "Play stops after this hand, and everyone sees the figures. If all agree, the tournament ends.",
    zh: "本手结束后暂停，所有人都会看到分配方案。全体同意则比赛结束。",
    de:
      "Nach dieser Hand ruht das Spiel, und alle sehen die Zahlen. Stimmen alle zu, endet das Turnier.",
  },
  "deal.icm": { en: "By ICM", zh: "按 ICM", de: "Nach ICM" },
  "deal.chips": { en: "By chips", zh: "按筹码", de: "Nach Chips" },
  "proposes.icm": {
    en: "{name} proposes a deal by ICM",
    zh: "{name} 提议按 ICM 分奖",
    de: "{name} schlägt einen Deal nach ICM vor",
  },
  "proposes.chips": {
    en: "{name} proposes a deal by chips",
    zh: "{name} 提议按筹码分奖",
    de: "{name} schlägt einen Deal nach Chips vor",
  },
  afterThisHand: {
    en: "The figures follow when this hand has ended.",
    zh: "本手结束后显示分配方案。",
    de: "Die Zahlen folgen nach dieser Hand.",
  },
  dealLapses: {
    en: "Play goes on unless all agree within two minutes.",
    zh: "两分钟内未获全体同意，比赛将继续。",
    de: "Stimmen nicht alle binnen zwei Minuten zu, geht es weiter.",
  },
  agrees: { en: "agrees", zh: "已同意", de: "stimmt zu" },
  agree: { en: "Agree", zh: "同意", de: "Zustimmen" },
  playOn: { en: "Play on", zh: "继续比赛", de: "Weiterspielen" },

  hosting: { en: "You are the host", zh: "你是房主", de: "Du bist Gastgeber" },
  needsTwo: {
    en: "You can start once two players have entered. Invite friends, or add bots.",
    zh: "有两名玩家报名后即可开赛。可以邀请朋友，或添加机器人。",
    de: "Du kannst starten, sobald zwei angemeldet sind. Lade Freunde ein oder nimm Bots dazu.",
  },
  start: { en: "Start now", zh: "现在开赛", de: "Jetzt starten" },
  "ask.start": {
    en: "Start with {count} {count|entrant|entrants}?",
    zh: "以 {count} 名参赛者开赛？",
    de: "Mit {count} {count|Teilnehmer|Teilnehmern} starten?",
  },
  "then.start": {
    en: "Nobody can enter after the start.",
    zh: "开赛后不能再报名。",
    de: "Nach dem Start kann sich niemand mehr anmelden.",
  },
  "then.startLate": {
    en: "Entry stays open for {length} after that.",
    zh: "开赛后 {length}内仍可报名。",
    de: "Die Anmeldung bleibt noch {length} offen.",
  },
  "edit.bots": { en: "Bots", zh: "机器人", de: "Bots" },
  botCount: { en: "Number of bots", zh: "机器人数量", de: "Anzahl der Bots" },
  "edit.settings": { en: "Settings", zh: "比赛设置", de: "Einstellungen" },
  pause: { en: "Pause all tables", zh: "暂停所有牌桌", de: "Alle Tische anhalten" },
  resume: { en: "Resume", zh: "继续", de: "Fortsetzen" },
  nextLevel: { en: "End this level", zh: "结束本级", de: "Level beenden" },
  "ask.nextLevel": {
    en: "End this level now?",
    zh: "现在结束本级？",
    de: "Dieses Level jetzt beenden?",
  },
  skipBreak: { en: "End the break", zh: "结束休息", de: "Pause beenden" },
  "ask.skipBreak": {
    en: "End the break now?",
    zh: "现在结束休息？",
    de: "Die Pause jetzt beenden?",
  },
  "then.skip": {
    en: "The clock jumps ahead at every table, and cannot be set back.",
    zh: "所有牌桌的计时都会向前跳，且无法回拨。",
    de: "Die Uhr springt an allen Tischen vor und lässt sich nicht zurückstellen.",
  },
  callOff: { en: "Call it off", zh: "取消比赛", de: "Absagen" },
  "ask.callOff": {
    en: "Call off the tournament?",
    zh: "取消这场比赛？",
    de: "Das Turnier absagen?",
  },
  "then.callOff": {
    en: "Nobody can enter any more, and it cannot be opened again.",
    zh: "之后无法再报名，也无法重新开启。",
    de: "Niemand kann sich mehr anmelden, und es lässt sich nicht wieder öffnen.",
  },
  end: { en: "End it early", zh: "提前结束", de: "Vorzeitig beenden" },
  "ask.end": {
    en: "End the tournament early?",
    zh: "提前结束比赛？",
    de: "Das Turnier vorzeitig beenden?",
  },
  "then.end": {
    en:
      "The hands under way are played out. Then those who are left share the remaining prizes by their chips.",
    zh: "正在进行的牌局会打完，之后剩余玩家按筹码分配剩下的奖金。",
    de:
      "Laufende Hände werden zu Ende gespielt. Dann teilen die Verbliebenen die restlichen Preise nach Chips.",
  },
});
