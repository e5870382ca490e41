Feature: What the referee knows
  People who argue about a trick seldom remember every card. The referee rules on a log of the moves, however
  sketchy: it checks all that it can, says what it could not check, and never guesses.

  @rule:positions
  Rule: A log with no deal starts at a lead in the middle of a hand
    Most disputes are about one trick, so a log need not go back to the deal. Without a `hand` line it is a
    **position**: the pile is empty, whoever moves first is the leader, and the limits on the size of the table
    do not apply. The log may say who is already out, in order, and that a revolution is in force.

    A log may also give the last hand's finishing order. In a position the exchange is then taken as done;
    before a `hand` line it settles the dealer, the exchange and the lead. That earlier hand scores nothing,
    moves nobody's seat, and does not count towards the end of the game.

    @id:anyone-leads-a-position
    Scenario: Whoever moves first in a position is the leader
      Given the standard rules
      And Ada holds "3C 9D"
      When Cho tries "8"
      Then the move stands
      And Dee is to answer

    @id:deal-line-brings-in-the-first-lead
    Scenario: After a deal, the same lead belongs to the 3 of clubs
      Given the standard rules
      And a new hand is dealt
      And Ada holds "3C 9D"
      When Cho tries "8"
      Then the move is refused as "not-your-turn" under the rule "first-lead"

    @id:position-with-players-out
    Scenario: Players already out keep their places, in the order given
      Given the standard rules
      And Dee and Ben are already out
      When Ada plays "5"
      Then Dee is in place 1
      And Ben is in place 2
      And Cho is to answer

    @id:player-already-out-cannot-lead
    Scenario: A player listed as out cannot move
      Given the standard rules
      And Cho is already out
      When Cho tries "5"
      Then the move is refused as "already-out"

    @id:position-with-three-players
    Scenario: A position may have only three players
      Given the standard rules
      And the players are Ada, Ben and Cho
      When the play so far is "Ada 5, Ben 6, Cho 7"
      Then Ada is to answer

    @id:position-in-a-revolution
    Scenario: A position may start in a revolution
      Given the standard rules
      And the house rule "revolution=four"
      And a revolution is in force
      And the play so far is "Ada 9"
      When Ben tries "10"
      Then the move is refused as "too-low"
      When Ben tries "8"
      Then the move stands
      And the ranks are reversed

    @id:position-takes-the-exchange-as-done
    Scenario: In a position, the exchange is over
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      When Cho plays "8"
      Then Dee is to answer
      When Dee tries to give "2C 2D" to Ada
      Then the move is refused as "no-gift-due"

    @id:reported-hand-does-not-count
    Scenario: A hand that is only reported neither scores nor counts
      Given the standard rules
      And the house rule "game-hands=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      Then the scores are Ada 0, Ben 0, Cho 0 and Dee 0
      And the game is not over

    @id:reported-hand-moves-no-seats
    Scenario: A hand that is only reported moves no seats
      Given the standard rules
      And the house rule "seating=by-finish"
      And the last hand finished Cho, Ada, Dee and Ben
      And a new hand is dealt
      Then the order of play is Ada, Ben, Cho and Dee

    @id:refused-lead-shows-the-leader
    Scenario: A refused first move still shows whose lead it is
      Given the standard rules
      When Cho tries "5 6"
      Then the move is refused as "not-a-combination"
      And Cho is to lead

    @id:position-with-a-fallen-president
    Scenario: A President who has already fallen may still hold cards
      Given the standard rules
      And the house rules "fall=yes, scoring=cards-left"
      And the last hand finished Ada, Ben, Cho and Dee
      And Ben and Ada are already out
      And Ada holds "4C 5C"
      And Dee holds "6D"
      When Cho goes out with "9"
      Then the finishing order is Ben, Cho, Dee and Ada
      And the scores are Ada -2, Ben 0, Cho 0 and Dee -1

  @rule:assumed-table
  Rule: With no list of players, the referee works out the table
    If a log lists no players and uses only the names Ada, Ben, Cho and Dee, those four are the table, in that
    order; A, B, C and D work the same way. Otherwise the players sit in the order in which they first appear.
    Fewer than four are made up to four with unnamed seats, unless the first of them moves straight after
    another, which shows that the turn has gone all the way round. The verdict says what was assumed. A name
    that may be a heading, a misspelling or part of the last move is asked about, and is not given a seat.

    @id:usual-four-assumed
    Scenario: The usual four are at the table, even if only two are mentioned
      Given the standard rules
      And the play so far is "Cho 5"
      When Ada tries "6"
      Then the move is refused as "not-your-turn"
      And Dee is to answer

    @id:four-letters-assumed
    Scenario: So are A, B, C and D
      Given the standard rules
      And the play so far is "A 5"
      When C tries "6"
      Then the move is refused as "not-your-turn"
      And B is to answer

    @id:other-names-in-order-of-appearance
    Scenario: Other names sit in the order in which they appear
      Given the standard rules
      When the play so far is "Hal 5, Eve 6, Gus 7, Fay 8"
      Then the order of play is Hal, Eve, Gus and Fay
      And Hal is to answer

    @id:fifth-name-adds-a-seat
    Scenario: A fifth name adds a fifth seat
      Given the standard rules
      When the play so far is "Ada 4, Ben 5, Cho 6, Dee 7, Eve 8"
      Then Ada is to answer

    @id:unnamed-seats-fill-the-table
    Scenario: Two names are taken to be part of a table of four
      Given the standard rules
      When the play so far is "Eve 5 out, Fay 6"
      Then Fay is still in the hand

    @id:turn-coming-round-shows-the-table
    Scenario: A turn that comes straight back shows a smaller table
      Given the standard rules
      When the play so far is "Eve 5, Fay 6, Gus 7, Eve 8"
      Then the order of play is Eve, Fay and Gus
      And Fay is to answer

    @id:listed-players-override-the-usual-order
    Scenario: A list of players settles the order
      Given the standard rules
      And the players are Ada, Cho, Ben and Dee
      And the play so far is "Ada 5"
      When Ben tries "6"
      Then the move is refused as "not-your-turn"
      And Cho is to answer

    @id:heading-is-not-a-player
    Scenario: A heading is not taken for a move
      Given the standard rules
      When the play so far is "Round 2; Ada 5"
      Then the referee stops with "syntax"

    @id:more-cards-are-not-a-player
    Scenario: Nor are more cards after a comma
      Given the standard rules
      When the play so far is "Ada 5 5, and a joker"
      Then the referee stops with "syntax"

    @id:misspelt-name-is-not-a-player
    Scenario: Nor is a misspelt name in the same seat
      Given the standard rules
      When the play so far is "Eve 5, Fay 6, Gus 7, Hal 8, Eve 9, Faye 10"
      Then the referee stops with "bad-setup"

  @rule:writing-moves
  Rule: A move may be written the way people say it
    A move is a name and then cards, `pass` or a dash; a comma, a semicolon or a new line ends it. Letter case
    does not matter, and a colon may follow the name. A suit is a letter or a symbol, before or after the rank.
    A set may be spelt out, run together, multiplied or put in words. A gift need not name its receiver, since
    there is only one.

    @id:one-letter-names
    Scenario: Players may have one-letter names, even A
      Given the standard rules
      And the players are A, B, C and D
      When the play so far is "A 7 7; B AA; C -; D 2x2"
      Then A is to answer

    @id:sets-in-words
    Scenario: Sets may be put in words
      Given the standard rules
      When the play so far is "ada: pair of 5s; BEN: two kings; Cho: 2 2"
      Then Dee is to answer

    @id:moves-told-as-a-story
    Scenario: Moves may be told as a story
      Given the standard rules
      When the play so far is "Ada led 2 queens, then Ben played 2 kings, and Cho passed!"
      Then Dee is to answer

    @id:a-two-is-one-card
    Scenario: To play a 2 is to play one card, with no ace
      Given the standard rules
      When the play so far is "Ada played a king, Ben played a 2"
      Then Cho is to answer

    @id:suits-written-either-side
    Scenario: A suit may be a letter or a symbol, on either side
      Given the standard rules
      And Ada holds "10C 10H 10S 4D"
      When Ada plays "♣10 TH S10"
      Then Ada is left with "4D"

    @id:nine-s-is-a-spade
    Scenario: Without a number before it, 9s is the nine of spades
      Given the standard rules
      And Ada holds "9H 9S 4D"
      When Ada plays "9s"
      Then Ada is left with "9H 4D"

    @id:gift-with-no-receiver-named
    Scenario: A gift finds its own receiver
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ada holds "3C 7H"
      When the play so far is "Dee gives 2C 2D"
      Then Ada is left with "3C 7H 2C 2D"

  @rule:unknown-holdings
  Rule: What turns on an unknown holding stands, and is marked unchecked
    A log may state any player's whole holding, or leave it unknown. Stated holdings need not use up the pack. A
    player with an unknown holding may have any card that has not been seen elsewhere, and goes out only when
    the log says `out`.

    If a rule depends on cards that the referee cannot see, such as who had the lowest card or whether a tribute
    was the best, the move stands and the rule is listed as unchecked. A card that changes hands in the exchange
    is seen once: it is known to be with its new owner, and playing it later shows no second copy.

    @id:ordinary-trick-needs-no-holdings
    Scenario: An ordinary trick can be checked in full without holdings
      Given the standard rules
      When the play so far is "Ada 5, Ben pass, Cho 9"
      Then Dee is to answer
      And nothing is left unchecked

    @id:known-score-ends-the-game
    Scenario: A known score ends the game, though the other places are open
      Given the standard rules
      And the house rules "hand-ends=first-out, game-points=2"
      When Ada goes out with "K"
      Then the rule "first-out" is left unchecked
      When the log goes on "hand"
      Then the move is refused as "game-over"

    @id:stated-cards-are-charged-among-unknown-ones
    Scenario: Stated cards are charged for, whatever the others hold
      Given the big-two rules
      And the house rule "game-points=10"
      And Ben holds "4C 4D 4H 5C 5D 5H 6C 6D 6H 7C 7D 7H 8C"
      When Ada goes out with "3D"
      Then the scores are Ada 0, Ben -39, Cho 0 and Dee 0
      When the log goes on "hand"
      Then the move is refused as "game-over"

    @id:only-bare-three-is-the-opening-card
    Scenario: Ada's only 3 must be the card that won her the lead
      Given the standard rules
      And the house rule "opening-card=required"
      And a new hand is dealt
      And Ada holds "3 9"
      And Ben holds "4"
      And Cho holds "5"
      And Dee holds "6"
      When Ada plays "3"
      Then nothing is left unchecked

    @id:unknown-holding-is-out-when-told
    Scenario: An unknown holding is empty only when the log says so
      Given the standard rules
      When the play so far is "Ada 5, Ben 6 out"
      Then Ada is still in the hand
      And Ben is in place 1

    @id:out-agrees-with-the-holding
    Scenario: A stated holding may be marked out as well
      Given the standard rules
      And Ada holds "5C"
      When Ada goes out with "5C"
      Then Ada is in place 1

    @id:first-lead-left-unchecked
    Scenario: Nobody can tell who had the lowest card
      Given the standard rules
      And a new hand is dealt
      When Cho tries "8"
      Then the move stands
      And the rule "first-lead" is left unchecked
      And Dee is to answer

    @id:first-lead-fully-checked
    Scenario: With every holding stated, the first lead is checked
      Given the standard rules
      And a new hand is dealt
      And Ada holds "4D 9C"
      And Ben holds "4C KD"
      And Cho holds "3H 8H"
      And Dee holds "6S 2C"
      When Cho plays "8H"
      Then nothing is left unchecked

    @id:three-of-clubs-settles-the-lead
    Scenario: One stated 3 of clubs is enough to check it
      Given the standard rules
      And a new hand is dealt
      And Cho holds "3C 8H"
      When Cho plays "8H"
      Then nothing is left unchecked

    @id:tribute-left-unchecked
    Scenario: A tribute from an unknown holding is taken on trust
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      When Dee tries to give "9H 8H" to Ada
      Then the move stands
      And the rule "tribute" is left unchecked

    @id:tribute-fully-checked
    Scenario: A tribute from a stated holding is checked
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "9H 8H 4C"
      When Dee gives "9H 8H" to Ada
      Then nothing is left unchecked

    @id:must-play-left-unchecked
    Scenario: Under must-play, a pass from an unknown holding is taken on trust
      Given the standard rules
      And the house rule "must-play=yes"
      And the play so far is "Ada 5"
      When Ben tries to pass
      Then the move stands
      And the rule "must-play" is left unchecked

    @id:card-in-another-holding
    Scenario: An unknown holding cannot have a card stated to be elsewhere
      Given the standard rules
      And Cho holds "QH 4C"
      And the play so far is "Ada 5"
      When Ben tries "QH"
      Then the move is refused as "too-many-copies"
      When Ben tries "QS"
      Then the move stands

    @id:rank-used-up-by-another-holding
    Scenario: Stated holdings count against the four of a rank
      Given the standard rules
      And Cho holds "QH QS QD"
      And the play so far is "Ada 5 5"
      When Ben tries "Q Q"
      Then the move is refused as "too-many-copies"

    @id:held-card-is-seen-once
    Scenario: Playing a stated card is not a second sighting
      Given the standard rules
      And Ada holds "QH QS 4C"
      And the play so far is "Ada QH QS"
      When Ben tries "Q Q"
      Then the move stands

    @id:gift-is-seen-once
    Scenario: Playing a gift is not a second sighting
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And the play so far is "Dee gives 2C 2D to Ada, Ada gives 3C 4C to Dee, Cho gives AH to Ben, Ben gives 5C to Cho"
      When Ada tries "2C 2D"
      Then the move stands
      When Ben tries "2H 2S"
      Then the move stands

    @id:gift-stays-with-its-receiver
    Scenario: Nobody but the receiver can play a gift
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And the play so far is "Dee gives 2C 2D to Ada, Ada gives 3C 4C to Dee, Cho gives AH to Ben, Ben gives 5C to Cho"
      When Ada plays "6"
      And Ben tries "2C"
      Then the move is refused as "too-many-copies"
      When Ben tries "AH"
      Then the move stands

    @id:gift-counts-as-a-sighting
    Scenario: A gift does count once
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And the play so far is "Dee gives 2C 2D to Ada, Ada gives 3C 4C to Dee, Cho gives AH to Ben, Ben gives 5C to Cho"
      When Ada plays "6 6 6"
      And Ben tries "2 2 2"
      Then the move is refused as "too-many-copies"

    @id:gift-handed-back-is-seen-once
    Scenario: A card that goes there and back is still one card
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And the play so far is "Dee gives 2C 2D to Ada, Ada gives 2C 2D to Dee, Cho gives AH to Ben, Ben gives 5C to Cho, Ada 6 6, Ben 2H 2S, Cho pass"
      When Dee tries "2C 2D"
      Then the move stands

    @id:whole-gift-is-seen
    Scenario: Every card of a gift counts as seen
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee gives "AH 2C" to Ada
      When Cho tries to give "AH" to Ben
      Then the move is refused as "too-many-copies"

    @id:gift-joins-unknown-cards
    Scenario: A gift may join cards of its rank that nobody has seen
      Given the standard rules
      And the house rule "exchange=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And the play so far is "Dee gives 2C to Ada, Ada gives 3C to Dee"
      When Ada tries "2C 2H"
      Then the move stands

    @id:best-possible-tribute
    Scenario: Nothing need be taken on trust if the pack has no better tribute
      Given the standard rules
      And the house rules "exchange=1, suit-order=bridge"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      When the play so far is "Dee gives 2S to Ada, Ada gives 9C to Dee"
      Then nothing is left unchecked

    @id:second-best-tribute
    Scenario: The red joker is not the best that the pack has
      Given the classic rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      When Dee gives "RJ" to Ada
      Then the rule "tribute" is left unchecked

    @id:must-play-fully-checked
    Scenario: Under must-play, a pass from a stated holding is checked
      Given the standard rules
      And the house rule "must-play=yes"
      And Ben holds "4C 6D"
      And the play so far is "Ada 9"
      When Ben passes
      Then nothing is left unchecked

    @id:unknown-holding-costs-nothing-yet
    Scenario: Cards that are not known are not guessed at in the score
      Given the standard rules
      And the house rule "scoring=cards-left"
      And Cho and Dee are already out
      When Ada goes out with "K"
      Then the rule "cards-left" is left unchecked
      And the scores are Ada 0, Ben 0, Cho 0 and Dee 0

    @id:two-unknown-holdings-left
    Scenario: Even two players cannot be placed without their holdings
      Given the standard rules
      And the house rule "hand-ends=first-out"
      And the players are Ada, Ben and Cho
      When Ada goes out with "K"
      Then the rule "first-out" is left unchecked

    @id:next-hand-needs-the-places
    Scenario Outline: A hand that turns on unknown places cannot be judged
      Given the big-two rules
      And the house rule "<change>"
      And a new hand is dealt
      And Ada goes out with "3D"
      When a new hand is dealt
      Then the referee stops with "needs-detail" under the rule "first-out"

      Examples:
        | the places decide  | change                  |
        | the exchange       | exchange=1              |
        | the seats          | seating=by-finish       |
        | the leader         | later-lead=scum         |
        | the dealer's left  | first-lead=dealers-left |
        | a tie for the lead | decks=2                 |

    @id:next-hand-needs-no-places
    Scenario: One that owes nothing to the places can be
      Given the big-two rules
      And a new hand is dealt
      And Ada goes out with "3D"
      And a new hand is dealt
      When Cho plays "3D"
      Then Dee is to answer

    @id:sure-total-ends-the-game
    Scenario Outline: A total that unknown places cannot have lowered ends the game
      Given the big-two rules
      And the house rules "scoring=places, game-points=4, <change>"
      And the play so far is "hand; Ada 3D out; hand; Ben 3D out; hand; Ada 3D out"
      When Ben tries "5C"
      Then the move is refused as "<code>"

      Examples:
        | last place     | change            | code      |
        | scores nothing | points=2/1/0/0    | game-over |
        | loses points   | points=2/1/0/-1   | hand-over |
        | pays a stake   | points=1, stake=1 | hand-over |

    @id:target-won-with-a-stake
    Scenario: The winner of a hand may end the game without the other places
      Given the standard rules
      And the house rules "hand-ends=first-out, game-points=3, stake=1"
      And Ada goes out with "K"
      When Ben tries "A"
      Then the move is refused as "game-over"

  @rule:bare-cards
  Rule: A card written without its suit may be any card of that rank
    A bare `5` is some five. Played from a stated holding, it is one of that player's fives, and the referee
    leaves open which one until later moves settle it. A bare card in a holding or a gift may likewise turn out
    to be any suit. Either way it is one card, and counts once.

    A play that is legal whatever its suits stands, and one that is illegal whatever its suits is refused. If
    the ruling depends on a suit or a joker's colour that neither the move nor the player's stated holding
    gives, the referee stops and asks for it. A card already played, or held by someone else, is ruled out first.

    @id:bare-card-leaves-the-heart
    Scenario: A bare 5 leaves the heart to be played later
      Given the standard rules
      And Ada holds "5H 5S 9C"
      And the play so far is "Ada 5, all pass"
      When Ada tries "5H"
      Then the move stands
      And Ben is to answer
      And Ada is left with "9C"

    @id:bare-card-leaves-the-spade
    Scenario: It leaves the spade just as well
      Given the standard rules
      And Ada holds "5H 5S 9C"
      And the play so far is "Ada 5, all pass"
      When Ada tries "5S"
      Then the move stands

    @id:bare-card-does-not-leave-both
    Scenario: It does not leave both
      Given the standard rules
      And Ada holds "5H 5S 9C"
      And the play so far is "Ada 5, all pass"
      When Ada tries "5H 5S"
      Then the move is refused as "not-held"

    @id:bare-card-leaves-no-new-suit
    Scenario: It does not leave a suit that was never there
      Given the standard rules
      And Ada holds "5H 5S 9C"
      And the play so far is "Ada 5, all pass"
      When Ada tries "5D"
      Then the move is refused as "not-held"

    @id:bare-card-is-settled-later
    Scenario: Once the heart is played, the bare 5 was the spade
      Given the standard rules
      And Ada holds "5H 5S 9C"
      And the play so far is "Ada 5, all pass, Ada 5H, all pass"
      When Ada tries "5S"
      Then the move is refused as "not-held"

    @id:bare-and-suited-in-one-play
    Scenario: A bare card and a suited one may share a play
      Given the standard rules
      And Ada holds "5H 5S 9C"
      When Ada plays "5 5H"
      Then Ada is left with "9C"

    @id:bare-holding-takes-any-suit
    Scenario: A bare 5 in a holding may be played as a heart
      Given the standard rules
      And Ada holds "5 9C"
      When Ada plays "5H"
      Then Ada is left with "9C"

    @id:bare-holding-is-one-card
    Scenario: Having been a heart, it is not a spade as well
      Given the standard rules
      And Ada holds "5 9C"
      And the play so far is "Ada 5H, all pass"
      When Ada tries "5S"
      Then the move is refused as "not-held"

    @id:named-suit-is-used-before-a-bare-one
    Scenario: Playing the stated heart leaves the bare 5 open
      Given the standard rules
      And Ada holds "5 5H 9C"
      And the play so far is "Ada 5H, all pass"
      When Ada tries "5S"
      Then the move stands

    @id:bare-holding-is-seen-once
    Scenario: Learning a card's suit is not a second sighting
      Given the standard rules
      And Ada holds "5 9C"
      When the play so far is "Ada 5H, Ben 5, Cho 5, Dee 5"
      Then Ada is to answer

    @id:bare-holding-is-not-anothers-card
    Scenario: A bare 5 cannot turn out to be a card that has been played
      Given the standard rules
      And Ben holds "5 9C"
      And the play so far is "Ada 5H"
      When Ben tries "5H"
      Then the move is refused as "too-many-copies"
      When Ben tries "5S"
      Then the move stands

    @id:bare-play-takes-the-held-suit
    Scenario: A bare play of the only 5 held was that very card
      Given the standard rules
      And Ada holds "5H 9C"
      And the play so far is "Ada 5"
      When Ben tries "5H"
      Then the move is refused as "too-many-copies"

    @id:bare-and-suited-share-a-count
    Scenario: Bare and suited cards are counted together
      Given the standard rules
      And the play so far is "Ada 5 5, Ben 5H 5S, all pass"
      When Ben tries "5D"
      Then the move is refused as "too-many-copies"

    @id:bare-tribute-from-a-stated-holding
    Scenario: A bare tribute is checked by its ranks
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "2C 2D AH KH"
      When Dee tries to give "2 A" to Ada
      Then the move is refused as "wrong-tribute"
      When Dee tries to give "2 2" to Ada
      Then the move stands
      And Dee is left with "AH KH"

    @id:bare-gift-keeps-its-suits
    Scenario: A bare gift from a stated holding keeps the suits that it had
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ada holds "3C 4C 9H"
      And Dee holds "2C 2D AH KH"
      And the play so far is "Dee gives 2 2 to Ada, Ada gives 3 4 to Dee, Cho gives A to Ben, Ben gives 5 to Cho"
      When Ada tries "2H"
      Then the move is refused as "not-held"
      When Ada tries "2D"
      Then the move stands

    @id:bare-gift-is-seen-once
    Scenario: A bare gift played with its suits is seen only once
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And the play so far is "Dee gives 2 2 to Ada, Ada gives 3 4 to Dee, Cho gives A to Ben, Ben gives 5 to Cho, Ada 2C 2D, Ben 2 2"
      When Cho tries "2 2"
      Then the move is refused as "too-many-copies"
      And Cho is to answer

    @id:suited-gift-played-bare
    Scenario: A suited gift played bare is seen only once
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And the play so far is "Dee gives 2C 2D to Ada, Ada gives 3C 4C to Dee, Cho gives AH to Ben, Ben gives 5C to Cho"
      When Ada plays "2 2"
      And Ben tries "2 2"
      Then the move stands

    @id:missing-suit-decides
    Scenario: Where suits break ties, a bare 9 on a 9 cannot be judged
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play so far is "Ada 9H"
      When Ben tries "9"
      Then the referee stops with "needs-detail"

    @id:missing-suit-does-not-matter
    Scenario: Bare cards of different ranks can be
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play so far is "Ada 9"
      When Ben tries "8"
      Then the move is refused as "too-low"
      When Ben tries "10"
      Then the move stands

    @id:holding-supplies-the-suit
    Scenario: A stated holding supplies the suit
      Given the standard rules
      And the house rule "suit-order=bridge"
      And Ben holds "9S 4C"
      And the play so far is "Ada 9H"
      When Ben tries "9"
      Then the move stands

    @id:missing-joker-colour-decides
    Scenario: One ranked joker on another needs their colours
      Given the classic rules
      And the play so far is "Ada JK"
      When Ben tries "JK"
      Then the referee stops with "needs-detail"

    @id:holding-supplies-the-joker-colour
    Scenario: A stated holding supplies the colour
      Given the classic rules
      And Ben holds "BJ 4C"
      And the play so far is "Ada RJ"
      When Ben tries "JK"
      Then the move stands

    @id:bare-card-among-three
    Scenario: Of three 5s, the heart and one other leave a third that may be either
      Given the standard rules
      And Ada holds "5C 5H 5S 9C"
      When Ada plays "5H 5"
      Then Ada is left with "5 9C"

    @id:bare-gift-is-one-of-two
    Scenario: A bare gift of one of two aces is settled by whoever plays first
      Given the standard rules
      And the house rule "exchange=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ada holds "3C 9C"
      And Dee holds "4C AH AS"
      And the play so far is "Dee gives A to Ada, Ada gives 3C to Dee"
      When Ada tries "AD"
      Then the move is refused as "not-held"
      When the play goes on "Ada AH, Ben pass, Cho pass"
      And Dee tries "AH"
      Then the move is refused as "too-many-copies"
      When Dee tries "AS"
      Then the move stands

    @id:bare-three-after-the-spade
    Scenario: Once the 3 of spades is played, a bare 3 cannot be it
      Given the daifugo rules
      And the play so far is "Ada 3S, Ben JK"
      When Cho tries "3"
      Then the move is refused as "too-low"

    @id:bare-three-finishes-cleanly
    Scenario: Nor is going out on that 3 forbidden
      Given the daifugo rules
      And the play so far is "Ada 3S, all pass"
      When Ada goes out with "3"
      Then Ada is in place 1

    @id:bare-card-held-elsewhere
    Scenario: A bare 9 is none of the 9s that another player holds
      Given the big-two rules
      And Ben holds "4C 9H 9S"
      And the play so far is "Ada 9"
      When Ben tries "9H"
      Then the move stands

    @id:bare-cards-past-the-pack
    Scenario: Six 5s are too many, whatever their suits
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play so far is "Ada 5 5 5"
      When Ben tries "5 5 5"
      Then the move is refused as "too-many-copies"

    @id:bare-run-of-no-suit
    Scenario: Bare cards that the holding cannot match in suit are no sequence
      Given the daifugo rules
      And Ben holds "4H 4S 5C 5H 6C 6S"
      And the play so far is "Ada 7"
      When Ben tries "4 5 6"
      Then the move is refused as "not-a-combination"

    @id:bare-three-is-below-the-spade
    Scenario: Any other 3 is below the 3 of spades, and has the first lead
      Given the standard rules
      And a new hand is dealt
      And Ada holds "3S 9C"
      And Ben holds "3 9D"
      And Cho holds "5C"
      And Dee holds "6C"
      When Ada tries "3S"
      Then the move is refused as "not-your-turn"
      And Ben is to lead

    @id:bare-three-may-be-the-spade
    Scenario: Beside the 3 of hearts, it may be above or below
      Given the standard rules
      And a new hand is dealt
      And Ada holds "3H 9C"
      And Ben holds "3 9D"
      And Cho holds "5C"
      And Dee holds "6C"
      When Ada plays "3H"
      Then the rule "first-lead" is left unchecked

    @id:lowest-of-many-threes
    Scenario: With two decks and jokers, the lowest 3 shown still leads
      Given the standard rules
      And the house rules "decks=2, jokers=4"
      And a new hand is dealt
      And Ada holds "3H 3S JK JK JK"
      And Ben holds "3D 9D"
      And Cho holds "5C"
      And Dee holds "6C"
      Then Ben is to lead

    @id:bare-card-may-lock
    Scenario: A bare 6 from a heart and a spade may have started a lock
      Given the daifugo rules
      And Ben holds "6H 6S 9C"
      And the play so far is "Ada 5H"
      When Ben plays "6"
      Then Cho is to answer
      And the rule "suit-lock" is left unchecked

  @rule:spare-passes
  Rule: A locked-out player's extra pass does no harm
    People often say "pass" for a player who is already locked out. So each player who was locked out before the
    latest play may log one pass after it, even if the trick has closed in the meantime. It changes nothing. A
    player who is now to lead has no such pass, and any other pass out of turn is refused.

    The shorthand `all pass` passes for everyone who is still to be offered a turn. If there is nobody, it does
    nothing.

    @id:every-pass-written-out
    Scenario: A trick with every pass written, the locked-out player's too
      Given the standard rules
      When the play so far is "Ada 8, Ben pass, Cho J, Dee A, Ada 2, Ben pass, Cho pass, Dee pass"
      Then Ada is to lead

    @id:spare-pass-changes-nothing
    Scenario: A spare pass uses up nobody's turn
      Given the standard rules
      And the play so far is "Ada 8, Ben pass, Cho J, Dee A, Ada 2"
      When Ben tries to pass
      Then the move stands
      And Cho is to answer

    @id:second-spare-pass
    Scenario: There is only one spare pass for each play
      Given the standard rules
      And the play so far is "Ada 8, Ben pass, Cho J, Dee A, Ada 2, Ben pass"
      When Ben tries to pass
      Then the move is refused as "not-your-turn"
      And Cho is to answer

    @id:spare-pass-for-each-play
    Scenario: Another play brings another spare pass
      Given the standard rules
      And the play so far is "Ada 4, Ben pass, Cho 6, Ben pass, Dee 7"
      When Ben tries to pass
      Then the move stands
      And Ada is to answer

    @id:no-spare-pass-without-a-play
    Scenario: Passing twice on one play is out of turn
      Given the standard rules
      And the play so far is "Ada 8, Ben pass"
      When Ben tries to pass
      Then the move is refused as "not-your-turn"
      And Cho is to answer

    @id:spare-passes-after-the-trick
    Scenario: Spare passes may trail in after the trick has closed
      Given the standard rules
      And the play so far is "Ada 8, Ben pass, Cho pass, Dee A, Ada pass"
      Then Dee is to lead
      When Ben passes
      And Cho passes
      Then Dee is to lead

    @id:no-spare-pass-for-the-last-passer
    Scenario: The player whose pass closed the trick has none to spare
      Given the standard rules
      And the play so far is "Ada 8, Ben pass, Cho pass, Dee A, Ada pass"
      When Ada tries to pass
      Then the move is refused as "not-your-turn"
      And Dee is to lead

    @id:no-spare-pass-for-the-new-leader
    Scenario: A player who inherits the lead has no spare pass
      Given the standard rules
      And the play so far is "Ada 4, Ben pass, Cho 6, Dee 7, Ada K out, Cho pass, Dee pass"
      When Ben tries to pass
      Then the move is refused as "must-lead"
      And Ben is to lead

    @id:spare-pass-lapses-at-the-next-lead
    Scenario: A spare pass lapses with the next lead
      Given the standard rules
      And the play so far is "Ada 8, Ben pass, Cho J, Dee pass, Ada pass, Cho 4"
      When Ben tries to pass
      Then the move is refused as "not-your-turn"
      And Dee is to answer

    @id:no-spare-pass-without-lock-outs
    Scenario: Where nobody is locked out, there are no spare passes
      Given the standard rules
      And the house rule "passing=one-turn"
      And the play so far is "Ada 8, Ben pass, Cho J"
      When Ben tries to pass
      Then the move is refused as "not-your-turn"
      And Dee is to answer

    @id:all-pass-covers-the-rest
    Scenario: The shorthand covers whoever has not yet spoken
      Given the standard rules
      And the play so far is "Ada 8, Ben pass"
      When everyone else passes
      Then Ada is to lead

    @id:all-pass-with-nobody-to-pass
    Scenario: With the trick already over, the shorthand does nothing
      Given the standard rules
      And the play so far is "Ada 8, Ben pass, Cho pass, Dee pass"
      When everyone else passes
      Then Ada is to lead

  @rule:first-fault
  Rule: A move that is wrong in several ways is refused for the first of them
    The referee gives one reason for a refusal, and always looks for it in this order:

    1. Is play still going on? (`game-over`, `hand-over`, `already-out`)
    2. Does the move fit the exchange? (`exchange-pending`, `no-gift-due`, `gift-count`)
    3. May this player move, and in this way? (`locked-out`, `not-your-turn`, `must-lead`, `must-play`)
    4. Do they have the cards? (`not-in-pack`, `not-held`)
    5. Are these the cards that they owe? (`wrong-tribute`, `wrong-return`)
    6. Do the cards make a play? (`not-a-combination`, `opening-card`)
    7. Does it answer the pile? (`wrong-count`, `wrong-kind`, `too-low`, `equal-rank`, `suit-locked`)
    8. Has the pack enough copies? (`too-many-copies`)

    @id:game-over-before-hand-over
    Scenario: The end of the game comes before the end of the hand
      Given the standard rules
      And the house rule "game-hands=1"
      And the play so far is "Ada 5 out, Ben 6 out, Cho 7 out"
      When Ada tries "9"
      Then the move is refused as "game-over"

    @id:hand-over-before-already-out
    Scenario: The end of the hand comes before being out
      Given the standard rules
      And the play so far is "Ada 5 out, Ben 6 out, Cho 7 out"
      When Ada tries "9"
      Then the move is refused as "hand-over"

    @id:already-out-before-no-gift-due
    Scenario: Being out comes before a gift that is not owed
      Given the standard rules
      And the play so far is "Ada 5 out"
      When Ada tries to give "9C" to Ben
      Then the move is refused as "already-out"

    @id:exchange-pending-before-not-your-turn
    Scenario: An unfinished exchange comes before the turn
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      When Ben tries "9"
      Then the move is refused as "exchange-pending"

    @id:no-gift-due-before-gift-count
    Scenario: The wrong receiver comes before the wrong number of cards
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      When Dee tries to give "2C" to Ben
      Then the move is refused as "no-gift-due"

    @id:gift-count-before-the-cards
    Scenario: The size of a gift comes before the cards in it
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "2C AH 5D"
      When Dee tries to give "JK" to Ada
      Then the move is refused as "gift-count"
      When Dee tries to give "9S" to Ada
      Then the move is refused as "gift-count"
      When Dee tries to give "5D" to Ada
      Then the move is refused as "gift-count"

    @id:missing-card-before-wrong-tribute
    Scenario: A missing card comes before a poor tribute
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "2C AH 5D"
      When Dee tries to give "JK 5D" to Ada
      Then the move is refused as "not-in-pack"
      When Dee tries to give "4S 5D" to Ada
      Then the move is refused as "not-held"

    @id:wrong-tribute-before-too-many-copies
    Scenario: A poor tribute comes before a card seen twice
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ada holds "5D 9C"
      And Dee holds "2 A 5"
      When Dee tries to give "2 5D" to Ada
      Then the move is refused as "wrong-tribute"

    @id:gift-of-a-card-seen-elsewhere
    Scenario: A gift that is otherwise fine can still show a card twice
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ada holds "2C 9C"
      When Dee tries to give "2C 2D" to Ada
      Then the move is refused as "too-many-copies"

    @id:locked-out-before-the-cards
    Scenario: A lock-out comes before anything about the cards
      Given the standard rules
      And the play so far is "Ada 8, Ben pass, Cho J"
      When Ben tries "3 JK"
      Then the move is refused as "locked-out"

    @id:not-your-turn-before-not-in-pack
    Scenario: The turn comes before the pack
      Given the standard rules
      And the play so far is "Ada 8"
      When Cho tries "JK"
      Then the move is refused as "not-your-turn"

    @id:not-your-turn-before-must-lead
    Scenario: A pass on someone else's lead is out of turn
      Given the standard rules
      And the play so far is "Ada 8, all pass"
      When Cho tries to pass
      Then the move is refused as "not-your-turn"

    @id:not-in-pack-before-not-held
    Scenario: The pack comes before the holding
      Given the standard rules
      And Ada holds "4C 7H"
      When Ada tries "9 JK"
      Then the move is refused as "not-in-pack"

    @id:not-held-before-not-a-combination
    Scenario: The holding comes before the combination
      Given the standard rules
      And Ada holds "4C 7H"
      When Ada tries "4C 9D"
      Then the move is refused as "not-held"

    @id:not-a-combination-before-wrong-count
    Scenario: The combination comes before the count
      Given the standard rules
      And the play so far is "Ada 8"
      When Ben tries "9 K"
      Then the move is refused as "not-a-combination"

    @id:wrong-count-before-too-low
    Scenario: The count comes before the rank
      Given the standard rules
      And the play so far is "Ada 8 8"
      When Ben tries "4"
      Then the move is refused as "wrong-count"

    @id:wrong-count-before-equal-rank
    Scenario: The count comes before a forbidden match
      Given the standard rules
      And the house rule "equal=forbidden"
      And the play so far is "Ada 8 8"
      When Ben tries "8"
      Then the move is refused as "wrong-count"

    @id:too-low-before-too-many-copies
    Scenario: The rank comes before a card seen twice
      Given the standard rules
      And the play so far is "Ada 4H, Ben 9"
      When Cho tries "4H"
      Then the move is refused as "too-low"

    @id:equal-rank-before-too-many-copies
    Scenario: A forbidden match comes before a fifth copy
      Given the standard rules
      And the house rule "equal=forbidden"
      And the play so far is "Ada 8 8 8"
      When Ben tries "8 8 8"
      Then the move is refused as "equal-rank"

    @id:own-faults-before-the-opening-card
    Scenario: Cards that are not held, or make no play, come before the opening card
      Given the standard rules
      And the house rule "opening-card=required"
      And a new hand is dealt
      And Ada holds "3C 5D 9C"
      When Ada tries "KD"
      Then the move is refused as "not-held"
      When Ada tries "5D 9C"
      Then the move is refused as "not-a-combination"

  @rule:impossible-logs
  Rule: A log that cannot be true gets no ruling
    An illegal move is a player's mistake, and gets a ruling. A log that describes no possible table is the
    writer's mistake, and the referee stops instead. It reports `bad-setup` for holdings that the pack cannot
    supply, a player who is not at the table, an `out` with cards still held, or a deal before the last hand is
    over; `bad-rules` for rules that it cannot make sense of; and `syntax` for text that it cannot read.

    @id:one-card-in-two-holdings
    Scenario: Two players hold the same card
      Given the standard rules
      And Ada holds "5H 9C"
      And Ben holds "5H KD"
      Then the referee stops with "bad-setup"

    @id:five-of-a-rank-held
    Scenario: The holdings have five of a rank
      Given the standard rules
      And Ada holds "5 5 5"
      And Ben holds "5 5"
      Then the referee stops with "bad-setup"

    @id:four-of-a-rank-held
    Scenario: Four of a rank is possible
      Given the standard rules
      And Ada holds "5 5 9"
      And Ben holds "5 5 K"
      When the play so far is "Ada 5 5, Ben 5 5"
      Then Cho is to answer

    @id:joker-held-without-jokers
    Scenario: A holding has a joker that the pack lacks
      Given the standard rules
      And Ada holds "5H JK"
      Then the referee stops with "bad-setup"

    @id:move-by-a-stranger
    Scenario: A move is made by someone who is not at the table
      Given the standard rules
      And the players are Ada, Ben, Cho and Dee
      And the play so far is "Ada 5"
      When Eve tries "9"
      Then the referee stops with "bad-setup"

    @id:holding-of-a-stranger
    Scenario: Cards are held by someone who is not at the table
      Given the standard rules
      And the players are Ada, Ben, Cho and Dee
      And Eve holds "5H"
      Then the referee stops with "bad-setup"

    @id:player-seated-twice
    Scenario: One player has two seats
      Given the standard rules
      And the players are Ada, Ben, Cho and Ada
      Then the referee stops with "bad-setup"

    @id:last-hand-leaves-a-player-out
    Scenario: The last hand's finishing order leaves someone out
      Given the standard rules
      And the players are Ada, Ben, Cho and Dee
      And the last hand finished Ada, Ben and Cho
      And a new hand is dealt
      Then the referee stops with "bad-setup"

    @id:out-with-cards-in-hand
    Scenario: A player is said to be out with a card still held
      Given the standard rules
      And Ada holds "5H 9C"
      When Ada tries to go out with "5H"
      Then the referee stops with "bad-setup"

    @id:deal-in-the-middle-of-a-hand
    Scenario: A new hand is dealt before the last is over
      Given the standard rules
      And the play so far is "Ada 5 out, Ben 6 out"
      When the log goes on "hand"
      Then the referee stops with "bad-setup"

    @id:option-that-does-not-exist
    Scenario: The rules give an option a value that it does not have
      Given the standard rules
      And the house rule "equal=sometimes"
      Then the referee stops with "bad-rules"

    @id:card-that-does-not-exist
    Scenario: A move names no card at all
      Given the standard rules
      And the play so far is "Ada 5"
      When Ben tries "banana"
      Then the referee stops with "syntax"

    @id:finisher-with-cards
    Scenario Outline: A player who has gone out holds cards
      Given the standard rules
      And the house rule "fall=<fall>"
      And the last hand finished Ada, Ben, Cho and Dee
      And <out> are already out
      And <holder> holds "4C"
      Then the referee stops with "bad-setup"

      Examples:
        | finisher                    | fall | out         | holder |
        | a President who cannot fall | no   | Ben and Ada | Ada    |
        | a President who was first   | yes  | Ada and Ben | Ada    |
        | the player who beat them    | yes  | Ben and Ada | Ben    |

    @id:out-twice
    Scenario: A player has gone out twice
      Given the standard rules
      And Cho and Cho are already out
      Then the referee stops with "bad-setup"

    @id:dealer-who-did-not-come-last
    Scenario: The dealer is not the player who came last
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ben is the dealer
      Then the referee stops with "bad-setup" under the rule "later-dealer"
