#include "tree.h"

#include <math.h>
#include <string.h>

/* Compiled for wider vectors too, where the loader can choose among them. */
#if defined(__x86_64__) && defined(__GLIBC__)
#define WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define WIDE
#endif

typedef float ByHole[POOL];

/* A seat's holes. Sets of cards are in halves, so that the loops over holes vectorise anywhere. */
typedef struct {
    uint32_t cards[2][POOL];
    int32_t halves[2][POOL]; /* in each half of the pot, the greater wins */
} Pool;

typedef struct {
    Node *nodes;
    float trust;
    Pool pools[SEATS];
    /* [a][b]: how likely b's play is, for each hole that a may have. [a][a] is a's own range. */
    ByHole likely[SEATS][SEATS];
} Walk;

static const float TINY = 1e-20f;

static inline int lesser(int a, int b) { return a < b ? a : b; }

static void rank_pool(Pool *pool, const Deal *deal, int seat) {
    Board board = board_of(deal->board, BOARD);
    for (int h = 0; h < POOL; h++) {
        const Card *cards = deal->holes[seat][h];
        Hole hole = hole_of(cards, deal->game.hole_cards);
        int high = high_of(&hole, &board), low = low_of(&hole, &board);
        CardSet set = set_of(cards, deal->game.hole_cards);
        pool->cards[0][h] = (uint32_t)set;
        pool->cards[1][h] = (uint32_t)(set >> 32);
        pool->halves[0][h] = high;
        pool->halves[1][h] = low ? low << 16 : high; /* where nobody has a low, the high takes it */
    }
}

static inline bool fits(const Pool *own, int h, const Pool *other, int o) {
    return !((own->cards[0][h] & other->cards[0][o]) | (own->cards[1][h] & other->cards[1][o]));
}

static void scale_to_one(float *chances) {
    float total = TINY;
    for (int h = 0; h < POOL; h++) total += chances[h];
    for (int h = 0; h < POOL; h++) chances[h] /= total;
}

/* A rival's range, given the play of all but `seat`: when others fold, it has more of the aces. */
static void find_range(const Walk *walk, int seats, int seat, int rival, float *range) {
    for (int o = 0; o < POOL; o++) range[o] = 1;
    for (int other = 0; other < seats; other++)
        for (int o = 0; other != seat && o < POOL; o++) range[o] *= walk->likely[rival][other][o];
    scale_to_one(range);
}

/* The showdown. */

/* How each of a seat's holes does against one rival, by half of the pot. */
typedef struct {
    ByHole beats[2], holds[2]; /* it holds where it beats or ties */
} Matchup;

WIDE static Matchup find_matchup(const Pool *own, const Pool *other, const float *range) {
    Matchup found = {{{0}}, {{0}}};
    ByHole total = {0};
    for (int o = 0; o < POOL; o++) {
        float chance = range[o];
        ByHole met;
        for (int h = 0; h < POOL; h++) total[h] += met[h] = fits(own, h, other, o) ? chance : 0;
        for (int half = 0; half < 2; half++)
            for (int h = 0; h < POOL; h++) {
                int32_t lead = own->halves[half][h] - other->halves[half][o];
                found.beats[half][h] += met[h] * (float)lesser(greater(lead, 0), 1);
                found.holds[half][h] += met[h] * (float)lesser(greater(lead + 1, 0), 1);
            }
    }
    for (int half = 0; half < 2; half++)
        for (int h = 0; h < POOL; h++) {
            found.beats[half][h] /= total[h] + TINY;
            found.holds[half][h] /= total[h] + TINY;
        }
    return found;
}

/* A hole that ties n others gets 1 / (n + 1), which is the integral of t^n from 0 to 1. So its
   share is the integral of the product, over rivals, of P(beats) + t P(ties); Gauss's two points
   give that exactly for up to three rivals who tie, and nearly for more. */
static const float GAUSS[2] = {0.21132487f, 0.78867513f};

/* Rivals are not independent: where one lacks the winning cards, the next more likely has them.
   This is the correlation of their losing, in Omaha and in Big O, that makes shares add up to 1. */
static const float RIVALRY[2] = {0.057f, 0.08f};

static void add_half(const Matchup *matchups, unsigned rivals, int half, float amount,
                     float rivalry, float *results) {
    ByHole shares[2], odds = {0}, pairs = {0};
    for (int h = 0; h < POOL; h++) shares[0][h] = shares[1][h] = amount / 2;
    for (int rival = 0; rival < SEATS; rival++) {
        if (!(rivals >> rival & 1)) continue;
        const float *beats = matchups[rival].beats[half], *holds = matchups[rival].holds[half];
        for (int h = 0; h < POOL; h++) {
            shares[0][h] *= GAUSS[1] * beats[h] + GAUSS[0] * holds[h];
            shares[1][h] *= GAUSS[0] * beats[h] + GAUSS[1] * holds[h];
        }
        for (int h = 0; rivals != 1u << rival && h < POOL; h++) {
            float against = sqrtf(fabsf(1 - holds[h]) / (holds[h] + 0.01f));
            pairs[h] += odds[h] * against;
            odds[h] += against;
        }
    }
    for (int h = 0; h < POOL; h++) {
        float less = rivalry * pairs[h];
        results[h] += (shares[0][h] + shares[1][h]) / (1 + less + less * less / 2);
    }
}

static void show_down(const Walk *walk, const Game *game, int seat, float *results) {
    Matchup matchups[SEATS];
    for (int rival = 0; rival < game->seats; rival++) {
        if (rival == seat || !game->live[rival]) continue;
        ByHole range;
        find_range(walk, game->seats, seat, rival, range);
        matchups[rival] = find_matchup(&walk->pools[seat], &walk->pools[rival], range);
    }
    for (int h = 0; h < POOL; h++) results[h] = (float)-game->committed[seat];
    Pot pots[SEATS];
    for (int p = split_pots(game, pots) - 1; p >= 0; p--)
        for (int half = 0; pots[p].eligible >> seat & 1 && half < 2; half++)
            add_half(matchups, pots[p].eligible ^ 1u << seat, half, (float)pots[p].amount / 2,
                     RIVALRY[game->hole_cards - 4], results);
}

/* The betting. */

/* Values the play from here for each live seat. `weights` say how likely the others make it. */
static void visit(Walk *walk, const Game *game, int index, ByHole *weights, ByHole *results);

/* How likely a rival is to make a move, for each of a seat's own holes. */
WIDE static void find_chances(const Pool *own, const Pool *other, const float *range,
                              const float *policy, float *chances) {
    ByHole total = {0}, moving = {0};
    for (int o = 0; o < POOL; o++) {
        float chance = range[o], moves = policy[o];
        for (int h = 0; h < POOL; h++) {
            float met = fits(own, h, other, o) ? chance : 0;
            total[h] += met;
            moving[h] += met * moves;
        }
    }
    for (int h = 0; h < POOL; h++) chances[h] = moving[h] / (total[h] + TINY);
}

/* Takes in that the actor has made the move, and gives each waiting seat's chances of that. */
static void narrow(Walk *walk, const Game *game, const Node *node, int move, ByHole *chances) {
    int actor = game->actor;
    float steady = 1, *policy = chances[actor];
    for (int m = 0; m < MOVES; m++) steady -= node->tremble[m];
    for (int h = 0; h < POOL; h++) policy[h] = steady * node->policy[move][h] + node->tremble[move];
    for (int seat = 0; seat < game->seats; seat++) {
        if (seat == actor || !game->live[seat]) continue;
        ByHole range;
        find_range(walk, game->seats, seat, actor, range);
        find_chances(&walk->pools[seat], &walk->pools[actor], range, policy, chances[seat]);
    }
    for (int seat = 0; seat < game->seats; seat++) {
        if (!game->live[seat]) continue;
        float *likely = walk->likely[seat][actor];
        for (int h = 0; h < POOL; h++) likely[h] *= chances[seat][h];
        scale_to_one(likely); /* and then to a mean of 1, or their product would underflow */
        for (int h = 0; h < POOL; h++) likely[h] *= POOL;
    }
}

/* Plays a move, adds what follows to the waiting seats' results, and gives the actor's own. */
static void try_move(Walk *walk, const Game *game, const Game *after, const Node *node, int move,
                     ByHole *weights, ByHole *results, float *found) {
    int actor = game->actor, seats = game->seats;
    float scale = node->scale[move];
    ByHole before[SEATS], chances[SEATS], next_weights[SEATS], next_results[SEATS];
    for (int seat = 0; seat < seats; seat++)
        memcpy(before[seat], walk->likely[seat][actor], sizeof(ByHole));
    narrow(walk, game, node, move, chances);

    for (int seat = 0; seat < seats; seat++) {
        if (!game->live[seat]) continue;
        for (int h = 0; h < POOL; h++) {
            chances[seat][h] = seat == actor ? 1 : scale * chances[seat][h];
            next_weights[seat][h] = weights[seat][h] * chances[seat][h];
        }
    }
    visit(walk, after, node->next[move], next_weights, next_results);
    for (int seat = 0; seat < seats; seat++) {
        if (seat == actor || !game->live[seat]) continue;
        for (int h = 0; h < POOL; h++) results[seat][h] += chances[seat][h] * next_results[seat][h];
    }
    for (int h = 0; h < POOL; h++)
        found[h] = after->live[actor] ? next_results[actor][h] + (float)game->committed[actor] : 0;

    for (int seat = 0; seat < seats; seat++)
        memcpy(walk->likely[seat][actor], before[seat], sizeof(ByHole));
}

static void visit(Walk *walk, const Game *game, int index, ByHole *weights, ByHole *results) {
    if (game->actor == NOBODY) {
        for (int seat = 0; seat < game->seats; seat++)
            if (game->live[seat]) show_down(walk, game, seat, results[seat]);
        return;
    }
    Node *node = &walk->nodes[index];
    memset(results, 0, (size_t)game->seats * sizeof(ByHole));
    memcpy(node->weight, weights[game->actor], sizeof(ByHole));

    ByHole surprises[MOVES] = {{0}}, luck = {0}; /* the mean surprise, in pots */
    float pots[MOVES], tried = 0, largest = 0;
    for (int move = 0; move < MOVES; move++) {
        node->tried[move] = false;
        if (!allows(game, node->moves[move])) continue;
        Game after = *game;
        act(&after, node->moves[move]);
        pots[move] = (float)after.pot;
        if (after.actor != NOBODY && node->next[move] == NOBODY) continue;
        try_move(walk, game, &after, node, move, weights, results, surprises[move]);
        if (node->moves[move] == FOLD) continue;
        node->tried[move] = true;
        tried++;
        if (pots[move] > largest) largest = pots[move];
        for (int h = 0; h < POOL; h++) {
            surprises[move][h] -= node->values[move][h];
            luck[h] += surprises[move][h] / pots[move];
        }
    }

    float *own = results[game->actor];
    for (int h = 0; h < POOL; h++) own[h] = (float)-game->committed[game->actor];
    for (int move = 0; move < MOVES; move++) {
        if (node->moves[move] == FOLD || !allows(game, node->moves[move])) continue;
        /* A move that was not tried would have met the same cards as those that were. */
        float share = tried ? (pots[move] < largest ? pots[move] : largest) / tried : 0;
        float passed = walk->trust == UNBIASED ? node->scale[move] : walk->trust;
        for (int h = 0; h < POOL; h++) {
            float surprise = node->tried[move] ? surprises[move][h] : share * luck[h];
            own[h] += node->policy[move][h] * (node->values[move][h] + passed * surprise);
            node->values[move][h] += surprise;
        }
    }
}

void value_tree(Deal *deal, Node *nodes, float trust) {
    Walk walk = {.nodes = nodes, .trust = trust};
    ByHole weights[SEATS];
    for (int seat = 0; seat < deal->game.seats; seat++) {
        rank_pool(&walk.pools[seat], deal, seat);
        for (int h = 0; h < POOL; h++) weights[seat][h] = 1;
        for (int other = 0; other < deal->game.seats; other++)
            memcpy(walk.likely[seat][other], weights[seat], sizeof(ByHole));
    }
    visit(&walk, &deal->game, deal->root, weights, deal->results);
}
