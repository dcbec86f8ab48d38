/* The betting of one hand, by the rules of engine/position.py. game.py has the same layout. */
#ifndef OMAHA8_GAME_H
#define OMAHA8_GAME_H

#include <stdbool.h>
#include <stdint.h>

enum { SEATS = 10, STREETS = 4, NOBODY = -1 };
enum { LIMIT, POT_LIMIT, NO_LIMIT };

typedef int64_t Chips;

/* A move is one of these, or else the amount to raise to. */
enum { BARRED = -2, FOLD = -1, CALL = 0 };

typedef struct {
    /* The set-up. Seat 0 is left of the button. */
    Chips stacks[SEATS], blinds[SEATS], ante;
    Chips small_bet; /* the big blind, or the kill */
    int8_t structure, seats, hole_cards;
    int8_t last_blind; /* the action starts on its left */

    /* The state of play. */
    int8_t street, actor; /* NOBODY acts once the hand is over */
    int8_t full_bets;
    uint8_t live[SEATS];
    Chips bets[SEATS], committed[SEATS], acted_at[SEATS];
    Chips pot, price, full_price, step, unposted;
    Chips call, least, most; /* the actor's options; the last two are 0 where it may not raise */

    /* What each seat has done on each street. */
    Chips paid[SEATS][STREETS];
    float sizes[SEATS][STREETS]; /* of its last raise, in pots */
    uint8_t checks[SEATS][STREETS], calls[SEATS][STREETS], raises[SEATS][STREETS];
    int8_t raiser[STREETS]; /* the last one */
} Game;

typedef struct {
    Chips amount;
    unsigned eligible; /* one bit a seat */
} Pot;

/* Posts the antes and blinds of a game that holds its set-up, and zeros besides. */
void begin(Game *game);

bool allows(const Game *game, Chips move);

/* Makes a move that the game allows. */
void act(Game *game, Chips move);

/* The main pot and the side pots of a hand that is over; returns how many there are. */
int split_pots(const Game *game, Pot pots[SEATS]);

#endif
