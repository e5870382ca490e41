"""Questions as players put them, each with the topics that would answer it. The answers are model-labelled."""

_QUESTIONS = """
can I come back in after passing | argument-coming-back-in
I passed, can I still play this round? | argument-coming-back-in pass-locks-out pass-one-turn
am I out of the round once I pass | argument-coming-back-in pass-locks-out
do I have to play if I can | argument-passing-by-choice must-play free-pass
can I pass even though I have a higher card | argument-passing-by-choice free-pass
can you pass on your own lead | argument-passing-the-lead must-lead leader-passes
what happens when everyone passes | argument-leading-low winner-leads
can I play the same card as the last person | argument-same-rank equal-allowed
does it have to be higher or can it be equal | argument-same-rank equal-allowed equal-forbidden
if I match the card does the next person get skipped | argument-match-skips equal-skips
do you have to follow suit | argument-changing-suit suits-do-not-count suit-lock
do suits matter | suits-do-not-count suit-order
can I play out of turn to finish the set | argument-jumping-in completion
can one 2 beat doubles | argument-two-on-a-pair
can a two be played on a pair | argument-two-on-a-pair
do twos clear the table | argument-two-clears clearing-cards
does a 2 reset the pile? | argument-two-clears
are deuces wild | argument-wild-two wild-rank
can I use a joker as part of a pair | argument-joker-in-a-pair wild-jokers
does one joker beat two kings | argument-joker-on-a-pair
what beats a joker | argument-spade-three spade-three high-joker
3 of spades on a joker | argument-spade-three spade-three
what do 8s do | argument-eight-cut clearing-cards
can you put doubles on a single | argument-pair-on-a-single longer-plays
can I split a pair | argument-splitting
am I allowed to break up my three of a kind | argument-splitting
are straights allowed | argument-run sequences
can we play runs | argument-run sequences
is a full house legal | argument-full-house poker-hands
do quads beat everything | argument-four-on-anything
does four of a kind reverse the order | argument-four-reverses revolution
can you finish on a 2 | argument-out-on-a-two forbidden-finish
is it ok to end with a two as my last card | argument-out-on-a-two forbidden-finish
who leads after someone goes out | argument-lead-after-a-finish lead-after-out
what if the president doesn't finish first | argument-president-falls fall
who goes first | first-lead argument-three-of-clubs
who starts the game | first-lead argument-three-of-clubs
do I have to open with the 3 of clubs | argument-keeping-the-three opening-card reading-opening-card
how many cards does the scum give the president | argument-two-cards-up exchange-pairs exchange-size
does the asshole have to give their best cards | argument-choosing-the-tribute tribute
can the president give back any cards | return-choice
who starts the next round, president or scum | argument-president-leads later-lead other-later-leads
who deals | later-dealer deal
what is the highest card | rank-order high-joker
is ace high | aces-high rank-order
how many players can play | table-size player-limits
how do you score | points
when does the game end | game-end
do we change seats | seating seating-by-finish reading-seats
can I beat my own card | trick-ends-all-pass argument-own-cards
can two 2s beat a triple | power-cards argument-two-twos-on-a-triple
does a pair of 5s skip two people | skip-per-card argument-pair-skips-two
what happens if I play the wrong card by mistake | take-back
what do we do with leftover cards after dealing | deal even-deal
burns | equal-burns
burning | equal-burns
8giri | clearing-cards
what is 8giri? | clearing-cards
革命 | revolution
革命とは | revolution
what's a revolution | revolution
11バックって何 | reverse-trick
what does ou rien mean | or-nothing
skipping | equal-skips skip-cards argument-match-skips
asshole | asshole
French | trou-du-cul
what are the french rules | trou-du-cul
is this the same game as capitalism | Capitalism
do you support queen bomber | queen bomber
do I have to draw a card when I can't play | drawing
what is gekokujo | gekokujo
once you pass are you locked out | argument-coming-back-in pass-locks-out
my friend passed and then played later, is that allowed | argument-coming-back-in pass-locks-out pass-one-turn
is passing optional or am I forced to play | argument-passing-by-choice must-play free-pass
nobody beat my card, what can I lead now | argument-leading-low winner-leads
can I put a king on a king | argument-same-rank equal-allowed
playing the same number skips the next guy right? | argument-match-skips equal-skips
can I slap down the last two cards of a four of a kind when it's not my turn | argument-jumping-in completion
does a single deuce beat a pair of aces | argument-two-on-a-pair
do 2s wipe the pile | argument-two-clears clearing-cards
are jokers wild | wild-jokers argument-joker-in-a-pair
is the joker higher than a 2 | high-joker
red joker or black joker, which is better | ranked-jokers
can triples be played on doubles | argument-pair-on-a-single same-count longer-plays
can I play 4 5 6 together | argument-run sequences
can I play a flush | poker-hands argument-full-house
what does playing four of a kind do | argument-four-reverses argument-four-on-anything revolution four-in-a-row
can my last card be a joker | forbidden-finish argument-out-on-a-two
does ending on a 2 make you scum | argument-out-on-a-two forbidden-finish
he went out, can I still beat his card | argument-beating-a-last-card play-on-after-out
does whoever has the three of clubs begin | argument-three-of-clubs named-first-lead first-lead
do the vice president and vice scum trade | exchange-pairs exchange-size
can the scum keep a joker | tribute-exempt argument-choosing-the-tribute tribute
which way does play go | turn-order
can we play with 3 people | player-limits table-size
playing with two decks | two-decks
what are the ranks called | titles
what do jacks do in daifugo | reverse-trick
what does a 7 do | gives answer-lower argument-seven-pass argument-lower-on-a-seven
how do invisible 3s work | transparent
what's a social | transparent
dutch version | klootzakken
大富豪のルール | daifugo
is there an instant win | instant win
bombs | bomb
"""
_ROWS = (line.split(" | ") for line in _QUESTIONS.strip().splitlines())
QUESTIONS = {question: {answers, *answers.split()} for question, answers in _ROWS}
