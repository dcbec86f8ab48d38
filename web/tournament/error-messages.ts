import { messages } from "../lib/i18n.ts";

messages({
  "error.no_such_tournament": {
    en: "There is no tournament at this link.",
    zh: "此链接没有对应的比赛。",
    de: "Unter diesem Link gibt es kein Turnier.",
  },
  "error.damaged_tournament": {
    en:
      "What the room stored of this tournament is damaged, so it was set aside. Tell whoever runs the room.",
    zh: "这场比赛保存的数据已损坏，因此已停用。请告知服务器的管理者。",
    de:
      "Die gespeicherten Daten dieses Turniers sind beschädigt. Sag dem Betreiber des Servers Bescheid.",
  },
  "error.directed": {
    en: "This table is run by its tournament. Go to that lobby.",
    zh: "本桌由比赛统一管理，请前往比赛大厅。",
    de: "Diesen Tisch führt sein Turnier. Geh in dessen Lobby.",
  },
  "error.entry_closed": {
    en: "Entry to this tournament has closed.",
    zh: "本场比赛的报名已截止。",
    de: "Die Anmeldung zu diesem Turnier ist geschlossen.",
  },
  "error.no_deal": {
    en: "Only players at the final table can make a deal, once late entry has closed.",
    zh: "延迟报名截止后，决赛桌的玩家才能商议分奖。",
    de: "Einen Deal gibt es nur am Finaltisch, nach dem Ende der späten Anmeldung.",
  },
  "error.tournament_full": {
    en: "A tournament has at most {most} entrants.",
    zh: "一场比赛最多 {most} 人参加。",
    de: "Ein Turnier hat höchstens {most} Teilnehmer.",
  },
  "error.tournament_over": {
    en: "This tournament is over.",
    zh: "本场比赛已结束。",
    de: "Dieses Turnier ist beendet.",
  },
  "error.tournament_started": {
    en: "That cannot be done once the tournament has started.",
    zh: "开赛后不能再这样做。",
    de: "Das geht nach dem Start des Turniers nicht mehr.",
  },
  "error.bad_settings.levels": {
    en: "One of the levels has blinds or times that cannot be played.",
    zh: "某个级别的盲注或时长无效。",
    de: "Eines der Level hat Blinds oder Zeiten, die nicht möglich sind.",
  },
  "error.bad_settings.past_levels": {
    en: "A level that is over cannot be changed. Close this form and open it again.",
    zh: "已结束的级别不能修改，请关闭后重新打开此表单。",
    de: "Ein abgelaufenes Level lässt sich nicht ändern. Schließe das Formular und öffne es neu.",
  },
  "error.bad_settings.clock_back": {
    en: "That would set the clock back to a level that is over.",
    zh: "这样会使计时退回到已结束的级别。",
    de: "Damit würde die Uhr auf ein abgelaufenes Level zurückspringen.",
  },
  "error.bad_settings.prizes": {
    en: "The prizes must add up to 100 percent, with the largest first.",
    zh: "奖金比例之和须为 100%，且名次越高比例越大。",
    de: "Die Preise müssen 100 Prozent ergeben, der größte zuerst.",
  },
  "error.bad_settings.re_entries": {
    en: "Re-entries need some minutes of late entry.",
    zh: "允许重新报名需要先开启延迟报名。",
    de: "Re-Entries setzen eine späte Anmeldung voraus.",
  },
});
