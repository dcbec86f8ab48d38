/** What is said at each step of the course. The cards and bets are in coach/course.py. */
import { messages } from "../lib/i18n.ts";

export const lessonText = messages({
  // Your first hand
  goal: {
    en:
      "Welcome! You are the Rookie at the bottom. Everyone bets chips into the **pot**. You win it by holding the best cards at the end, or by getting all the others to give up.",
    zh:
      "欢迎！坐在最下方的“新手”就是你。大家下注的筹码汇成**底池**。最后牌最好，或者让其他人全都放弃，你就赢得底池。",
    de:
      "Willkommen! Der Neuling unten bist du. Alle setzen Chips in den **Pot**. Du gewinnst ihn, wenn du am Ende die besten Karten hast oder alle anderen aufgeben.",
  },
  blinds: {
    en:
      "You have the **button**, which moves one seat clockwise every hand. The two players after it must bet before they see a card: Fox the **small blind** of 5, Owl the **big blind** of 10.",
    zh:
      "**庄家按钮**在你这里，它每手牌顺时针移动一位。按钮之后的两位玩家要在看牌前先下注：Fox 下**小盲注** 5，Owl 下**大盲注** 10。",
    de:
      "Du hast den **Dealer-Button**, der jede Hand im Uhrzeigersinn weiterwandert. Die beiden dahinter müssen blind setzen: Fox den **Small Blind** von 5, Owl den **Big Blind** von 10.",
  },
  preflop: {
    en:
      "Everyone gets four **hole cards**. Bear, after the big blind, acts first and has paid the 10. You can **fold** (give up), **call** (match the bet) or **raise** it. Call for now.",
    zh:
      "每人发四张**底牌**。大盲注之后的 Bear 先行动，它跟了 10。你可以**弃牌**（放弃）、**跟注**（跟上同样的数额）或**加注**。这次先跟注。",
    de:
      "Alle bekommen vier **Hole Cards**. Bear hinter dem Big Blind beginnt und zahlt die 10. Du kannst **passen** (aufgeben), **mitgehen** (gleichziehen) oder **erhöhen**. Geh erst einmal mit.",
  },
  flop: {
    en:
      "The **flop**: three cards that everyone shares. From now on the first player after the button starts, so you act last. Both **checked**: they stay in without betting. You have three kings. Bet!",
    zh:
      "这是**翻牌**：三张所有人共用的公共牌。从现在起由按钮之后的玩家先行动，你最后。两人都**过牌**了，也就是不下注但继续玩。你有三条 K，下注吧！",
    de:
      "Der **Flop**: drei Karten für alle. Ab jetzt beginnt, wer hinter dem Button sitzt, du kommst zuletzt. Beide haben **gecheckt**, bleiben also ohne Einsatz dabei. Du hast drei Könige, also setz ruhig!",
  },
  turn: {
    en:
      "Bear folded. The fourth shared card is the **turn**, and Owl suddenly bets 20. That card may have helped Owl, but you can still improve. Call.",
    zh:
      "Bear 弃牌了。第四张公共牌叫**转牌**，Owl 突然下注 20。这张牌可能帮到了它，不过你的牌也还能变大。跟注。",
    de:
      "Bear hat gepasst. Die vierte Gemeinschaftskarte ist der **Turn**, und plötzlich setzt Owl 20. Die Karte hat Owl wohl geholfen, aber auch du kannst dich noch verbessern. Geh mit.",
  },
  river: {
    en:
      "The fifth and last is the **river**. Three kings and two nines give you a full house! Owl bets again in this last of the four betting rounds. Raise.",
    zh:
      "第五张也是最后一张叫**河牌**。三张 K 加两张 9，你凑成了葫芦！这是四轮下注的最后一轮，Owl 又下注了。加注！",
    de:
      "Die fünfte und letzte ist der **River**. Drei Könige und zwei Neunen: ein Full House! In dieser letzten der vier Setzrunden setzt Owl wieder. Erhöhe.",
  },
  showdown: {
    en:
      "At the **showdown** the cards are turned up. Your full house beats Owl's straight, and all 175 chips are yours. Every hand runs like this: blinds, hole cards, flop, turn, river, showdown.",
    zh:
      "**摊牌**时大家亮出底牌。你的葫芦大过 Owl 的顺子，175 个筹码全归你。每手牌都是这个流程：盲注、底牌、翻牌、转牌、河牌、摊牌。",
    de:
      "Beim **Showdown** wird aufgedeckt. Dein Full House schlägt die Straße von Owl, alle 175 Chips gehören dir. So läuft jede Hand: Blinds, Hole Cards, Flop, Turn, River, Showdown.",
  },

  // Two and three
  ladder: {
    en:
      "A **high** hand is five cards. From weak to strong: pair, two pair, three of a kind, straight, flush, full house, four of a kind, straight flush. “Hand ranks”, above, shows them any time.",
    zh:
      "**高牌**由五张牌组成，从小到大依次是：一对、两对、三条、顺子、同花、葫芦、四条、同花顺。随时可以点上方的“牌型”查看。",
    de:
      "Ein **High** besteht aus fünf Karten. Von schwach bis stark: Paar, zwei Paare, Drilling, Straße, Flush, Full House, Vierling, Straight Flush. Unter „Rangfolge“ oben kannst du jederzeit nachsehen.",
  },
  two_and_three: {
    en:
      "The golden rule: you play **exactly two** of your hole cards and **exactly three** of the shared cards, the **board**. Here: a pair, with your highest card beside it.",
    zh:
      "最重要的一条规则：必须**正好用两张**底牌，加上**正好三张**公共牌。这里先凑一对，再配上你最大的单张。",
    de:
      "Die goldene Regel: Du spielst **genau zwei** deiner Hole Cards und **genau drei** Gemeinschaftskarten vom **Board**. Hier: ein Paar, dazu deine höchste Karte.",
  },
  four_spades: {
    en: "Now the board has four spades, and you hold [As]. Tempting! But remember the rule.",
    zh: "现在公共牌有四张黑桃，你手里有 [As]。很诱人吧？别忘了刚才的规则。",
    de:
      "Jetzt liegen vier Pik auf dem Board, und du hältst [As]. Verlockend! Aber denk an die Regel.",
  },
  real_flush: {
    en: "Showdown. Fox's cards look small. Count the spades.",
    zh: "摊牌了。Fox 的牌看起来很小，数一数它有几张黑桃。",
    de: "Showdown. Die Karten von Fox sehen klein aus. Zähl seine Pik-Karten.",
  },
  exactly_two: {
    en:
      "Two little spades beat one big one. The same goes for straights and full houses: always two from your hand and three from the board.",
    zh: "两张小黑桃胜过一张大黑桃。顺子和葫芦也是一样：永远是两张底牌加三张公共牌。",
    de:
      "Zwei kleine Pik schlagen ein großes. Dasselbe gilt für Straßen und Full Houses: immer zwei aus der Hand und drei vom Board.",
  },

  // Reading a low
  what_is_low: {
    en:
      "Now the twist: half the pot goes to the best **low**. A low is five **different** ranks, all **eight or under**, and the ace counts as one. Straights and flushes don't spoil it.",
    zh:
      "有意思的来了：底池的一半归最好的**低牌**。低牌是五张**点数不同**、都**不大于 8** 的牌，A 算作 1。即使构成顺子或同花也不影响。",
    de:
      "Jetzt der Clou: Der halbe Pot geht an das beste **Low**. Das sind fünf **verschiedene** Werte, alle **höchstens acht**; das Ass zählt als eins. Straßen und Flushes stören nicht.",
  },
  flop_low: {
    en: "A low also takes two of your cards and three of the board. Do you have one yet?",
    zh: "低牌同样要用两张底牌加三张公共牌。你现在有低牌了吗？",
    de: "Auch ein Low braucht zwei deiner Karten und drei vom Board. Hast du schon eins?",
  },
  turn_low: {
    en: "The turn is [8d]. Your kings play for high, and you may use two other cards for low.",
    zh: "转牌是 [8d]。你可以用一对 K 比高牌，再用另外两张底牌比低牌。",
    de:
      "Der Turn ist [8d]. Deine Könige spielen für High, für Low darfst du zwei andere Karten nehmen.",
  },
  compare: {
    en: "Read a low from the top down, like a number: 76542 beats 87432. The smaller one wins.",
    zh: "低牌从最大的一张往下读，就像读一个五位数：76542 胜过 87432。数越小越好。",
    de:
      "Lies ein Low von oben nach unten wie eine Zahl: 76542 schlägt 87432. Die kleinere gewinnt.",
  },
  nut_low: {
    en: "The best hand that the board allows is called the **nuts**. Could your low be beaten?",
    zh: "当前公共牌下可能出现的最好的牌叫**坚果**。还有比你更好的低牌吗？",
    de: "Die beste Hand, die das Board zulässt, nennt man die **Nuts**. Wäre dein Low zu schlagen?",
  },
  wheel: {
    en:
      "Owl's three queens take the high half, and you take the low. The best low of all is 5-4-3-2-A, the **wheel**, which is a straight for high as well.",
    zh:
      "Owl 的三条 Q 赢得高牌那一半，你赢得低牌这一半。最好的低牌是 5-4-3-2-A，叫作**轮子**，它同时还是一副顺子。",
    de:
      "Die drei Damen von Owl holen die High-Hälfte, du die Low-Hälfte. Das beste Low überhaupt ist 5-4-3-2-A, das **Wheel**: Für High ist es zugleich eine Straße.",
  },

  // Splits, scoops and quarters
  halves: {
    en:
      "The pot is **split**: half to the best high, half to the best low. If nobody has a low, the high takes it all. Your [Ad 2c] make the nut low. Call, and see what it's worth.",
    zh:
      "底池要**平分**：一半给最好的高牌，一半给最好的低牌；没人有低牌时全归高牌。你的 [Ad 2c] 是坚果低牌。跟注，看看能赢多少。",
    de:
      "Der Pot wird **geteilt**: halb ans beste High, halb ans beste Low. Hat niemand ein Low, bekommt das High alles. Mit [Ad 2c] hast du das Nut-Low. Geh mit und sieh, was es wert ist.",
  },
  who_high: {
    en: "Each of you has put in 40, so the pot is 120. The high half first.",
    zh: "每人投入了 40，底池共 120。先看高牌这一半。",
    de: "Alle drei haben 40 gezahlt, im Pot sind 120. Zuerst die High-Hälfte.",
  },
  who_low: {
    en: "Now the low half. Look closely: more than one player can win it.",
    zh: "再看低牌这一半。看仔细了：赢家可能不止一位。",
    de: "Jetzt die Low-Hälfte. Schau genau hin: Es können auch mehrere gewinnen.",
  },
  quartered: {
    en:
      "Ouch: you were **quartered**. Half of a half is 30, and you paid 40. You held the nuts and still lost chips! With only a low, think twice before you raise.",
    zh:
      "哎呀，你**只分到四分之一**。一半的一半是 30，而你投入了 40。拿着坚果还亏了筹码！只有低牌时，加注要三思。",
    de:
      "Autsch, du wurdest **geviertelt**. Die Hälfte der Hälfte sind 30, gezahlt hast du 40. Mit den Nuts Chips verloren! Wenn du nur ein Low hast, überleg dir jede Erhöhung gut.",
  },
  both_ways: {
    en:
      "A new hand, and this time your [Ah 2h] make both the nut low and the best flush. This is the moment to build the pot. Raise!",
    zh: "再来一手。这次你的 [Ah 2h] 既是坚果低牌，又是最大的同花。现在正是做大底池的时候，加注！",
    de:
      "Neue Hand, und diesmal hast du mit [Ah 2h] das Nut-Low und dazu den besten Flush. Jetzt soll der Pot wachsen. Erhöhe!",
  },
  scoop: {
    en:
      "Both halves: a **scoop**! You paid 60 and get 180, a profit of 120. Half the pot would have made you only 30. Scooping is what this game is about.",
    zh:
      "两半都归你，这叫**通吃**！你投入 60，拿回 180，净赚 120；只赢一半的话只能赚 30。这个游戏追求的就是通吃。",
    de:
      "Beide Hälften: ein **Scoop**! Du hast 60 gezahlt und bekommst 180, also 120 Gewinn. Der halbe Pot hätte dir nur 30 eingebracht. Um Scoops dreht sich dieses Spiel.",
  },

  // Counterfeiting
  nuts_for_now: {
    en:
      "What a flop! Your [Ah 2d] make 8-7-5-2-A, the nut low. Two more cards are to come, though. For now, bet.",
    zh: "好翻牌！你的 [Ah 2d] 组成 8-7-5-2-A，是坚果低牌。不过后面还有两张牌要发。下注吧。",
    de:
      "Was für ein Flop! Mit [Ah 2d] hast du 8-7-5-2-A, das Nut-Low. Es kommen allerdings noch zwei Karten. Setz erst einmal.",
  },
  paired: {
    en: "The turn is [2c]. Another low card: does it help you?",
    zh: "转牌是 [2c]。又是一张小牌，它对你有帮助吗？",
    de: "Der Turn ist [2c]. Noch eine niedrige Karte: Hilft sie dir?",
  },
  new_nuts: {
    en: "Your low hasn't changed. But now everyone else has a two as well.",
    zh: "你的低牌没有变，可现在别人也都有一张 2 可用了。",
    de: "Dein Low ist gleich geblieben. Aber jetzt haben auch alle anderen eine Zwei.",
  },
  counterfeited: {
    en:
      "Fox's [As 3h] were second best on the flop, and now they win. When the board pairs one of your low cards, your low is **counterfeited**.",
    zh:
      "Fox 的 [As 3h] 在翻牌时只排第二，现在却赢了。公共牌和你的小牌点数重复，让低牌贬值，这就叫**被撞**（counterfeit）。",
    de:
      "Am Flop war Fox mit [As 3h] nur Zweiter, jetzt gewinnt er. Paart das Board eine deiner niedrigen Karten, wird dein Low **entwertet** (Counterfeit).",
  },
  backup: {
    en: "The same board again, and the same nasty two. This time you hold a third low card.",
    zh: "同样的公共牌，同样讨厌的 2。不过这次你手里有第三张小牌。",
    de: "Dasselbe Board, dieselbe lästige Zwei. Diesmal hältst du eine dritte niedrige Karte.",
  },
  protected: {
    en:
      "Your [3s] stepped in, and you kept the nut low. That **backup** is why A-2-3 is so much better than a bare A-2.",
    zh: "你的 [3s] 顶了上来，坚果低牌保住了。正因为有这张**后备牌**，A-2-3 比单单一个 A-2 强得多。",
    de:
      "Deine [3s] ist eingesprungen, das Nut-Low bleibt deins. Wegen dieser **Reserve** ist A-2-3 so viel besser als ein blankes A-2.",
  },

  // The three betting structures
  limit: {
    en:
      "In **limit**, bets have a fixed size: here 10 before and on the flop, 20 on the turn and river. A round allows one bet and three raises. So there is no size to choose: just raise.",
    zh:
      "**有限注**的下注额是固定的：这里翻牌前和翻牌圈是 10，转牌圈和河牌圈是 20。每轮最多一次下注加三次加注。所以加注额只有一种，试试看。",
    de:
      "Bei **Limit** sind die Einsätze fest: hier 10 vor und auf dem Flop, 20 auf Turn und River. Pro Runde gibt es einen Einsatz und drei Erhöhungen. Du hast also nur einen Betrag zur Wahl. Erhöhe.",
  },
  no_limit: {
    en:
      "In **no-limit** you bet at least the big blind, raise by at least the last bet or raise, and may risk all you have. They're only play chips: go **all-in** for 500!",
    zh:
      "**无限注**中，下注至少是一个大盲注，加注幅度不能小于上一次下注或加注，最多可以押上全部筹码。反正只是游戏筹码，**全下** 500 吧！",
    de:
      "Bei **No-Limit** setzt du mindestens den Big Blind, erhöhst mindestens um den letzten Einsatz oder die letzte Erhöhung und darfst alles riskieren. Es ist nur Spielgeld: Geh mit 500 **all-in**!",
  },
  pot_limit: {
    en:
      "In **pot-limit** the pot sets the maximum. First imagine calling. Then raise by all that the pot would hold after that call.",
    zh: "**底池限注**的上限由底池决定：先假设你跟注，再按跟注之后的整个底池加注。",
    de:
      "Bei **Pot-Limit** bestimmt der Pot das Maximum. Geh in Gedanken erst mit. Erhöhe dann um alles, was danach im Pot läge.",
  },
  pot_button: {
    en: "At the table you needn't do the sum: the Pot button does it for you. Raise to 35.",
    zh: "在牌桌上不用自己算，点“满池”按钮就行。加注到 35。",
    de: "Am Tisch musst du nicht rechnen, das erledigt die Taste „Pot“. Erhöhe auf 35.",
  },
  pot_again: {
    en: "Three kings and big draws! The pot was 80, and Fox has bet 40 on top. Once more:",
    zh: "三条 K，还有很强的听牌！底池原有 80，Fox 又下注 40。再算一次：",
    de: "Drei Könige und starke Draws! Im Pot lagen 80, Fox setzt 40 dazu. Noch einmal:",
  },
  structures: {
    en:
      "Fox gives up, and you win without showing. See how fast pots grow? Limit is the gentlest game to start with, since no single mistake costs much.",
    zh:
      "Fox 放弃了，你不用亮牌就赢下底池。底池涨得很快吧？新手从有限注开始最稳妥，犯一次错也损失不大。",
    de:
      "Fox gibt auf, und du gewinnst, ohne zu zeigen. So schnell wächst ein Pot! Für den Anfang ist Limit am sanftesten, denn dort kostet kein einzelner Fehler viel.",
  },

  // All-ins and side pots
  all_in: {
    en:
      "Running out of chips never forces you out of a hand. Fox is **all-in** for 40 and Owl for 100, and both stay in to the end. Call.",
    zh: "筹码不够也不会被迫出局。Fox **全下** 40，Owl 全下 100，它们都能一直玩到摊牌。跟注。",
    de:
      "Wem die Chips ausgehen, der bleibt trotzdem in der Hand. Fox ist mit 40 **all-in**, Owl mit 100, und beide sind bis zum Schluss dabei. Geh mit.",
  },
  two_pots: {
    en:
      "Fox can win only 40 from each player: that is the **main pot** of 120. The other 60 each from Owl and you form a **side pot** of 120, which Fox cannot win.",
    zh:
      "Fox 最多只能从每人那里赢 40，这就是 120 的**主池**。你和 Owl 各自多出的 60 组成 120 的**边池**，与 Fox 无关。",
    de:
      "Fox kann von jedem nur 40 gewinnen: Das ist der **Hauptpot** von 120. Die übrigen je 60 von Owl und dir bilden einen **Nebenpot** von 120, um den er nicht mitspielt.",
  },
  pay_out: {
    en:
      "Each pot is split on its own. Fox has three kings, Owl three queens, and you the only low.",
    zh: "每个底池单独分配。Fox 有三条 K，Owl 有三条 Q，只有你有低牌。",
    de: "Jeder Pot wird für sich geteilt. Fox hat drei Könige, Owl drei Damen, du das einzige Low.",
  },
  each_pot: {
    en:
      "Owl has only the second-best high, but it is the best in the side pot. Your low takes half of both pots. You just did the dealer's hardest job!",
    zh:
      "Owl 的高牌只排第二，但在边池里是最大的。你的低牌在两个底池里各拿一半。荷官最难的活儿你也会了！",
    de:
      "Owl hat nur das zweitbeste High, im Nebenpot aber das beste. Dein Low holt von beiden Pots die Hälfte. Schwieriger wird es auch für einen Dealer nicht!",
  },

  // Starting hands
  together: {
    en:
      "The easiest way to save chips is to fold most hands before the flop. Play those that can **scoop**: an ace with a two or three, another low card as backup, and chances for high.",
    zh:
      "最省筹码的办法，是在翻牌前弃掉大多数牌。只玩有机会**通吃**的牌：A 配 2 或 3，再有一张小牌做后备，同时还有争高牌的机会。",
    de:
      "Am meisten sparst du, wenn du vor dem Flop oft passt. Spiel nur Hände, die **scoopen** können: Ass mit Zwei oder Drei, eine weitere niedrige Karte als Reserve und Chancen auf High.",
  },
  premium: {
    en:
      "This hand has it all: A-2 with a backup, a pair of aces, and both aces can make the best flush. Raise!",
    zh: "这手牌什么都有：A-2 带后备牌，一对 A，而且两张 A 都能做成最大的同花。加注！",
    de:
      "Diese Hand hat alles: A-2 mit Reserve, ein Paar Asse, und beide Asse können den besten Flush machen. Erhöhe!",
  },
  your_choice: {
    en:
      "A new hand, and now you decide. Is this a hand with good chances to scoop? Raise if so, and fold if not.",
    zh: "新的一手，这次由你来决定。这四张牌通吃的机会大吗？大就加注，不大就弃牌。",
    de:
      "Neue Hand, und jetzt entscheidest du. Haben diese vier Karten gute Chancen auf einen Scoop? Wenn ja, erhöhe, sonst passe.",
  },
  middling: {
    en:
      "Four in a row looks pretty, but middle cards make bad lows, and their straights mostly come with someone else's low. You rarely win more than half.",
    zh: "四张连牌很好看，可中间牌做出的低牌很差；就算成了顺子，别人也多半有低牌，通常最多赢一半。",
    de:
      "Vier in Folge sehen hübsch aus. Doch mittlere Karten machen schlechte Lows, und zu ihren Straßen hat meist jemand ein Low. Mehr als die Hälfte ist selten drin.",
  },
  ace_deuce: {
    en:
      "A-2 with a four behind it, a suited ace and a king for high: all four cards work together. And on the button you act last after the flop.",
    zh:
      "A-2 带一张 4 做后备，A 有同花搭配，K 还能争高牌：四张牌互相配合。而且你在按钮位，翻牌后最后行动。",
    de:
      "A-2 mit der Vier als Reserve, ein Ass mit Flush-Chance und ein König für High: Alle vier Karten arbeiten zusammen. Und am Button handelst du nach dem Flop zuletzt.",
  },
  trips: {
    en:
      "Three kings look great, but only two can play, and the third is a card that you wanted on the board. No low is possible with this hand either.",
    zh:
      "三张 K 看着很强，可惜只能用两张，而第三张本来是你盼着出现在公共牌上的。这手牌也做不成低牌。",
    de:
      "Drei Könige sehen stark aus, aber nur zwei spielen, und den dritten hättest du lieber auf dem Board. Ein Low ist damit auch nicht möglich.",
  },
  graduate: {
    en:
      "That's the whole game: two and three, high and low, and play to scoop. Now take a seat against the bots. The coach will be beside you, and no clock is running.",
    zh:
      "整个游戏就是这些：两张加三张，高牌和低牌，争取通吃。现在去和机器人打几手吧，教练会在旁边陪着你，而且不限时间。",
    de:
      "Das ist das ganze Spiel: zwei und drei, High und Low, und immer auf den Scoop spielen. Setz dich jetzt zu den Bots. Der Coach ist an deiner Seite, und es läuft keine Uhr.",
  },

  // Big O
  five_cards: {
    en:
      "**Big O** is the same game with **five** hole cards, most often played pot-limit. One deck then serves at most eight players. Call, and see what the fifth card changes.",
    zh:
      "**Big O** 是同一个游戏，只是每人有**五张**底牌，通常打底池限注。一副牌因此最多只够八个人玩。先跟注，看看第五张牌带来了什么变化。",
    de:
      "**Big O** ist dasselbe Spiel mit **fünf** Hole Cards, meist als Pot-Limit. Ein Deck reicht dann für höchstens acht Spieler. Geh mit und sieh, was die fünfte Karte ändert.",
  },
  still_two: {
    en: "The rule stays: **exactly two** of your five cards, and three of the board.",
    zh: "规则不变：五张底牌里**必须正好用两张**，再加三张公共牌。",
    de: "Die Regel bleibt: **genau zwei** deiner fünf Karten und drei vom Board.",
  },
  other_two: {
    en: "The [2c] paired your two, but you have a card to spare.",
    zh: "[2c] 和你的 2 重复了，好在你还有后备牌。",
    de: "Die [2c] hat deine Zwei gepaart, aber du hast eine Reserve.",
  },
  ten_pairs: {
    en:
      "A scoop! Four cards give six ways to pick two, and five cards give **ten**. So you had room for a flush draw, A-2 and a backup, all in one hand.",
    zh:
      "通吃！四张底牌有六种两张的组合，五张底牌则有**十种**。所以一手牌里就能同时容下同花听牌、A-2 和一张后备牌。",
    de:
      "Ein Scoop! Aus vier Karten lassen sich auf sechs Arten zwei wählen, aus fünf auf **zehn**. So passten Flush-Draw, A-2 und eine Reserve in eine einzige Hand.",
  },
  commoner: {
    en:
      "But everyone else has five cards too. With four, one hand in 16 holds A-2; with five, **one in ten** does. Here you have A-2 with no backup. Just call.",
    zh:
      "不过别人也都有五张牌。四张底牌时，每 16 手有一手带 A-2；五张时，**每 10 手就有一手**。这次你的 A-2 没有后备牌，跟注就好。",
    de:
      "Aber auch alle anderen haben fünf Karten. Mit vier hält eine von 16 Händen A-2, mit fünf **eine von zehn**. Hier hast du A-2 ohne Reserve. Geh nur mit.",
  },
  second_best: {
    en:
      "You have the nut low and a king-high flush. But Fox bets the pot and Owl calls, and in Big O that often means the **nuts**. Don't raise: call.",
    zh:
      "你有坚果低牌和 K 高同花。可是 Fox 下了满池，Owl 也跟了，在 Big O 里这往往意味着**坚果牌**。别加注，跟注就好。",
    de:
      "Du hast das Nut-Low und einen Flush mit König. Aber Fox setzt den Pot und Owl geht mit: Bei Big O heißt das oft die **Nuts**. Erhöhe nicht, geh mit.",
  },
  big_o_high: {
    en: "Look at all five cards of each hand.",
    zh: "每手牌的五张都要看清楚。",
    de: "Sieh dir alle fünf Karten jeder Hand an.",
  },
  nuts_both_ways: {
    en:
      "Your flush lost and Owl shared your low: you paid 40 and got 30 back. In Big O, second best loses more often, and quarters are more common. Play hands that can make the **nuts both ways**.",
    zh:
      "你的同花输了，低牌又和 Owl 平分：投入 40，只拿回 30。在 Big O 里，第二大的牌更常输，只分到四分之一也更常见。要玩**高低两头都能做成坚果**的牌。",
    de:
      "Dein Flush verliert, dein Low teilst du mit Owl: 40 gezahlt, 30 zurück. Bei Big O verliert das Zweitbeste öfter, und Viertel sind häufiger. Spiel Hände, die **in beide Richtungen die Nuts** machen können.",
  },
  big_o_table: {
    en:
      "Everything else is as you know it: the blinds, the betting, the low and the split. To play it, choose Big O when you set up a table.",
    zh: "其余的都和你学过的一样：盲注、下注、低牌和分池。想玩的话，开桌时选择 Big O 即可。",
    de:
      "Alles andere kennst du schon: Blinds, Einsätze, das Low und die Teilung. Wähle Big O, wenn du einen Tisch eröffnest.",
  },
});
