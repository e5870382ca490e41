Feature: Reading a play
  With wild cards, sequences or a second deck, the same cards can mean more than one thing. These rules say
  which.

  @rule:kind-is-chosen-first @house @option:sequences @option:multiple-sequences @option:wild-rank @option:joker-play
  Rule: Cards that could be two kinds are read as the pile's kind
    An answer is read as the kind on the pile if it can be. A lead is read as a set if it can be, and
    otherwise as the narrowest sequence that it makes: single before double, double before triple. A player
    who wants something else declares the wild cards.

    @id:led-as-a-set
    Scenario: Led, a 9 and two jokers are three 9s
      Given the standard rules
      And the house rules "sequences=any-suit, jokers=2, joker-play=wild"
      When Ada plays "9 JK JK"
      Then the play is read as "9 9 9"
      When Ben tries "J Q K"
      Then the move is refused as "wrong-kind"

    @id:answering-as-a-sequence
    Scenario: On a sequence, the same cards are a sequence
      Given the standard rules
      And the house rules "sequences=any-suit, jokers=2, joker-play=wild"
      And the play so far is "Ada 4 5 6"
      When Ben plays "9 JK JK"
      Then the play is read as "9 10 J"
      When Cho tries "8 9 10"
      Then the move is refused as "too-low"

    @id:declared-as-a-sequence
    Scenario: Declared, they may be led as a sequence
      Given the standard rules
      And the house rules "sequences=any-suit, jokers=2, joker-play=wild"
      When Ada plays "9 JK=10 JK=J"
      Then the play is read as "9 10 J"
      When Ben tries "K K K"
      Then the move is refused as "wrong-kind"

    @id:declared-as-the-wrong-kind
    Scenario: A declaration is not bent to fit the pile
      Given the standard rules
      And the house rules "sequences=any-suit, jokers=2, joker-play=wild"
      And the play so far is "Ada 4 4 4"
      When Ben tries "9 JK=10 JK=J"
      Then the move is refused as "wrong-kind"

    @id:too-big-for-a-set
    Scenario: Cards too many for a set are led as a sequence
      Given the standard rules
      And the house rules "sequences=any-suit, jokers=2, joker-play=wild, max-set=2"
      When Ada plays "9 JK JK"
      Then the play is read as "9 10 J"
      When Ben tries "10 J Q"
      Then the move stands
      And Cho is to answer

    @id:led-as-the-narrowest
    Scenario: Led, a 5, a 6 and two jokers are a single sequence
      Given the standard rules
      And the house rules "sequences=any-suit, multiple-sequences=yes, jokers=2, joker-play=wild"
      When Ada plays "5 6 JK JK"
      Then the play is read as "5 6 7 8"
      When Ben tries "9 9 10 10"
      Then the move is refused as "wrong-kind"

    @id:answering-as-two-pairs
    Scenario: On two pairs, the same cards are two pairs
      Given the standard rules
      And the house rules "sequences=any-suit, multiple-sequences=yes, jokers=2, joker-play=wild"
      And the play so far is "Ada 3 3 4 4"
      When Ben plays "5 6 JK JK"
      Then the play is read as "5 5 6 6"
      And Cho is to answer

    @id:mixed-suits-led-as-pairs
    Scenario: Suits that spoil a single sequence leave a double one
      Given the standard rules
      And the house rules "sequences=suited, multiple-sequences=yes, jokers=2, joker-play=wild"
      When Ada plays "5C 6D JK JK"
      Then the play is read as "5 5 6 6"
      When Ben tries "9C 9D 10C 10D"
      Then the move stands
      And Cho is to answer

    @id:led-as-three-pairs
    Scenario: Led, two pairs and two jokers are three pairs
      Given the standard rules
      And the house rules "multiple-sequences=yes, jokers=2, joker-play=wild"
      When Ada plays "5 5 6 6 JK JK"
      Then the play is read as "5 5 6 6 7 7"
      When Ben tries "9 9 9 10 10 10"
      Then the move is refused as "wrong-kind"

    @id:answering-as-two-triples
    Scenario: On two triples, they are two triples
      Given the standard rules
      And the house rules "multiple-sequences=yes, jokers=2, joker-play=wild"
      And the play so far is "Ada 3 3 3 4 4 4"
      When Ben plays "5 5 6 6 JK JK"
      Then the play is read as "5 5 5 6 6 6"
      And Cho is to answer

  @rule:wild-rank-as-itself @house @option:wild-rank @option:sequences
  Rule: A card of the wild rank stands as itself when it can
    Once the kind is settled, as many cards of the wild rank as possible keep their printed rank, even if
    being wild would make the play stronger. A card that keeps its rank is natural for every purpose: it beats
    a wild play, has a suit, and can set or break a lock.

    If only some of them can keep their rank, those of the best suits do.

    @id:wild-seven-as-itself
    Scenario: In 7 8 9 a wild 7 is a 7
      Given the standard rules
      And the house rules "wild-rank=7, sequences=any-suit"
      When Ada plays "7 8 9"
      Then the play is read as "7 8 9"
      When Ben tries "7 8 9"
      Then the move stands
      And Cho is to answer

    @id:wild-seven-elsewhere
    Scenario: Beside a jack and a queen it is a king
      Given the standard rules
      And the house rules "wild-rank=7, sequences=any-suit"
      When Ada plays "7 J Q"
      Then the play is read as "J Q K"
      When Ben tries "10 J Q"
      Then the move is refused as "too-low"

    @id:kind-before-own-rank
    Scenario: Led, two wild 7s and an 8 are three 8s
      Given the standard rules
      And the house rules "wild-rank=7, sequences=any-suit"
      When Ada plays "7 7 8"
      Then the play is read as "8 8 8"
      When Ben tries "J Q K"
      Then the move is refused as "wrong-kind"

    @id:one-of-two-as-itself
    Scenario: On a sequence, one of those 7s is itself and the other wild
      Given the standard rules
      And the house rules "wild-rank=7, sequences=any-suit"
      And the play so far is "Ada 3 4 5"
      When Ben plays "7 7 8"
      Then the play is read as "7 8 9"
      When Cho tries "7 8 9"
      Then the move stands
      And Dee is to answer

    @id:joker-fills-beside-own-rank
    Scenario: The joker fills the gap, so that the 7 can be itself
      Given the standard rules
      And the house rules "wild-rank=7, sequences=any-suit, jokers=2, joker-play=wild"
      And the play so far is "Ada 3 4 5"
      When Ben plays "7 9 JK"
      Then the play is read as "7 8 9"
      And Cho is to answer

    @id:own-rank-in-the-wrong-suit
    Scenario: A 7 of the wrong suit can only be wild
      Given the standard rules
      And the house rules "wild-rank=7, sequences=suited"
      When Ada plays "7S 8H 9H"
      Then the play is read as "8 9 10"
      When Ben tries "7C 8C 9C"
      Then the move is refused as "too-low"

    @id:own-rank-is-natural
    Scenario: K A 2 with a real 2 beats K A and a joker
      Given the standard rules
      And the house rules "wild-rank=2, sequences=any-suit, jokers=2, joker-play=wild, natural-beats-wild=yes, equal=forbidden"
      And the play so far is "Ada K A JK"
      When Ben tries "K A 2"
      Then the move stands
      When Cho tries "K A JK"
      Then the move is refused as "too-low"

    @id:own-rank-sets-a-lock
    Scenario: A wild-rank card standing as itself sets a lock
      Given the standard rules
      And the house rules "wild-rank=7, suit-lock=yes"
      And the play so far is "Ada 5H, Ben 7H"
      Then the trick is locked to "H"
      When Cho tries "9S"
      Then the move is refused as "suit-locked"

    @id:own-rank-obeys-a-lock
    Scenario: Standing as itself, it must obey a lock
      Given the standard rules
      And the house rules "wild-rank=2, suit-lock=yes"
      And the play so far is "Ada 5H, Ben 7H"
      When Cho tries "2S"
      Then the move is refused as "suit-locked"

    @id:wild-rank-choices
    Scenario: A wild 2 is on offer beside either odd card
      Given the standard rules
      And the house rule "wild-rank=2"
      And Ben holds "4C 9D KH 2S"
      And the play so far is "Ada 7 7"
      Then Ben may choose from "9D 2S, KH 2S, pass"

    @id:best-wild-suit-keeps-its-rank
    Scenario: Of two wild 8s, the better suit is the natural one
      Given the standard rules
      And the house rules "wild-rank=8, sequences=any-suit, suit-order=big-two, equal=forbidden"
      Then "6H 8C 8D" answers "6S 7S 8D"

    @id:wild-rank-anchors-a-sequence
    Scenario: A 2 with only jokers is natural, so it can end a sequence
      Given the standard rules
      And the house rules "wild-rank=2, sequences=any-suit, jokers=2, joker-play=wild"
      And Ben holds "2C JK JK"
      When Ada plays "3 4 5"
      Then Ben may choose from "2 JK JK, pass"
      When Ben plays "2C JK JK"
      Then the play is read as "K A 2"

    @id:wild-card-declared-as-its-own-rank
    Scenario: A wild 8 of the wrong suit may be declared as the 8
      Given the standard rules
      And the house rules "wild-rank=8, sequences=suited"
      When Ada plays "7S 8H=8 9S"
      Then the play is read as "7 8 9"

  @rule:sequence-suit @house @option:sequences @option:suit-order
  Rule: A sequence needs a natural card, and takes its suit from the strongest
    Wild cards alone are never a sequence. Where suits are ranked, two sequences of the same ranks are
    compared by the suit at the strong end; if only wild cards stand there, by the strongest rank that has a
    natural card. In a multiple sequence the best natural suit at that rank counts. While the ranks are
    reversed, the strong end is the low one.

    @id:jokers-are-no-sequence
    Scenario: Three jokers do not answer a sequence
      Given the standard rules
      And the house rules "sequences=any-suit, jokers=3, joker-play=wild"
      And the play so far is "Ada 4 5 6"
      When Ben tries "JK JK JK"
      Then the move is refused as "wrong-kind"

    @id:wild-rank-alone-is-a-set
    Scenario: Nor do three wild 7s
      Given the standard rules
      And the house rules "sequences=any-suit, wild-rank=7"
      And the play so far is "Ada 4 5 6"
      When Ben tries "7 7 7"
      Then the move is refused as "wrong-kind"

    @id:sequence-suit-at-the-top
    Scenario: Only the suit of the top card counts
      Given the standard rules
      And the house rules "sequences=any-suit, suit-order=bridge"
      And the play so far is "Ada 5H 6H 7D"
      When Ben tries "5S 6S 7C"
      Then the move is refused as "too-low"
      When Ben tries "5C 6C 7H"
      Then the move stands
      And Cho is to answer

    @id:sequence-suit-below-a-joker
    Scenario: With a joker on top, the next card gives the suit
      Given the standard rules
      And the house rules "sequences=any-suit, suit-order=bridge, jokers=2, joker-play=wild"
      And the play so far is "Ada 5C 6H JK"
      When Ben tries "5S 6S 7D"
      Then the move is refused as "too-low"
      When Ben tries "5D 6D 7S"
      Then the move stands
      And Cho is to answer

    @id:sequence-suit-reversed
    Scenario: In a revolution, the lowest card gives the suit
      Given the standard rules
      And the house rules "sequences=any-suit, suit-order=bridge, revolution=four"
      And a revolution is in force
      And the play so far is "Ada 5D 6H 7H"
      When Ben tries "5C 6S 7S"
      Then the move is refused as "too-low"
      When Ben tries "5H 6C 7C"
      Then the move stands
      And Cho is to answer

    @id:double-sequence-suit
    Scenario: Two pairs go by the best suit in the top pair
      Given the standard rules
      And the house rules "multiple-sequences=yes, suit-order=bridge"
      And the play so far is "Ada 5C 5D 6C 6S"
      When Ben tries "5H 5S 6D 6H"
      Then the move is refused as "too-low"

    @id:sequence-keeps-its-reading
    Scenario: A sequence that starts a revolution keeps the reading it was played with
      Given the standard rules
      And the house rules "sequences=any-suit, revolution=sequence, jokers=2, joker-play=wild, equal=forbidden"
      When Ada plays "5 6 JK"
      Then the play is read as "5 6 7"
      When Ben tries "5 6 7"
      Then the move is refused as "equal-rank"
      When Ben tries "4 5 6"
      Then the move stands
      And Cho is to answer

  @rule:poker-with-two-decks @house @option:poker-hands @option:decks
  Rule: With two decks, poker hands can be level
    Five cards of one rank are a four with its odd card, and no better. Two full houses with the same three
    are equal, and so are two fours of one rank: neither the spare cards nor the suits break the tie.
    Straights that end on the same card are equal too, as are flushes with the same best card.

    @id:five-of-a-rank-is-a-four
    Scenario: Five 9s beat a full house and lose to four 10s
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=big-two, decks=2"
      And the play so far is "Ada KC KD KH 4C 4D, Ben 9C 9C 9D 9H 9S"
      When Cho tries "8C 8D 8H 8S 3C"
      Then the move is refused as "too-low"
      When Cho tries "10C 10D 10H 10S 3C"
      Then the move stands
      And Dee is to answer

    @id:level-poker-hands
    Scenario Outline: These poker hands are level
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=big-two, decks=2, equal=forbidden"
      And the play so far is "Ada <pile>"
      When Ben tries "<answer>"
      Then the move is refused as "equal-rank"

      Examples:
        | class       | pile           | answer          |
        | full houses | 9C 9D 9D 4C 4D | 9H 9S 9S KC KD  |
        | fours       | 9C 9C 9D 9D 3C | 9H 9H 9S 9S KC  |
        | straights   | 3C 4D 5D 6D 7H | 3S 4S 5S 6S 7H  |
        | flushes     | 3H 4H 5H 6H KH | 8H 9H 10H QH KH |

    @id:level-full-houses-burn
    Scenario: A level full house is a match like any other
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=big-two, decks=2, equal=burns"
      And the play so far is "Ada 9H 9S 9S KC KD"
      When Ben plays "9C 9D 9D 4C 4D"
      Then Ben is to lead

  @rule:suits-left-unsaid @house @option:suit-order @option:suit-lock @option:sequences @option:poker-hands @option:spade-three
  Rule: A suit must be named when a house rule turns on it
    Cards may be logged without suits under any rules. A play that is legal whatever its suits stands, and one
    that is illegal whatever its suits is refused. If the suits would decide the ruling, or what follows the
    play, and neither the move nor a stated holding gives them, the referee asks for them and does not guess.

    A lock that bare cards may or may not have started is the exception: play goes on, and the lock is
    reported as unchecked.

    A bare card from a stated holding is tried as each card that it can be. If they would all be refused, the ruling
    gives a fault that they share.

    @id:bare-ranks-decide
    Scenario: Under ranked suits, different ranks need no suits
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play so far is "Ada 9"
      When Ben tries "5"
      Then the move is refused as "too-low"
      When Ben tries "K"
      Then the move stands
      And Cho is to answer

    @id:bare-tie
    Scenario: A tie needs the answer's suit
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play so far is "Ada 9H"
      When Ben tries "9"
      Then the referee stops with "needs-detail"

    @id:either-held-suit-is-too-good
    Scenario: Whichever 5 Ada played, the diamond is below it
      Given the standard rules
      And the house rule "suit-order=bridge"
      And Ada holds "5H 5S"
      And the play so far is "Ada 5"
      When Ben tries "5D"
      Then the move is refused as "too-low"

    @id:neither-held-suit-locks
    Scenario: Neither of Ben's 7s could lock the trick
      Given the standard rules
      And the house rule "suit-lock=yes"
      And Ben holds "7C 7D"
      And the play so far is "Ada 5H"
      When Ben plays "7"
      Then nothing is left unchecked

    @id:bare-pile-tie
    Scenario: A tie needs the pile's suit too
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play so far is "Ada 9"
      When Ben tries "9H"
      Then the referee stops with "needs-detail"

    @id:bare-card-beside-the-spade
    Scenario: Beside the spade, the other suit does not matter
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play so far is "Ada 9D 9H"
      When Ben tries "9S 9"
      Then the move stands
      And Cho is to answer

    @id:bare-tie-from-a-holding
    Scenario: A stated holding settles a tie of rank
      Given the standard rules
      And the house rule "suit-order=bridge"
      And Ben holds "4C 9D"
      And Cho holds "4D 9S"
      And the play so far is "Ada 9H"
      When Ben tries "9"
      Then the move is refused as "too-low"
      When the play goes on "Ben pass, Cho 9"
      Then Dee is to answer

    @id:bare-cards-may-have-locked
    Scenario: A lock that bare cards may have set is unchecked
      Given the standard rules
      And the house rule "suit-lock=yes"
      And the play so far is "Ada 5, Ben 7"
      When Cho tries "9D"
      Then the move stands
      And the rule "suit-lock" is left unchecked
      And Dee is to answer

    @id:bare-card-under-a-lock
    Scenario: Under a known lock, a high card needs its suit
      Given the standard rules
      And the house rule "suit-lock=yes"
      And the play so far is "Ada 5H, Ben 7H"
      When Cho tries "4"
      Then the move is refused as "too-low"
      When Cho tries "9"
      Then the referee stops with "needs-detail"

    @id:bare-lock-from-a-holding
    Scenario: Under a lock, a stated holding supplies the suit
      Given the standard rules
      And the house rule "suit-lock=yes"
      And Cho holds "9S KH"
      And the play so far is "Ada 5H, Ben 7H"
      When Cho tries "9"
      Then the move is refused as "suit-locked"
      When Cho tries "K"
      Then the move stands
      And Dee is to answer

    @id:bare-bomb-under-a-lock
    Scenario: A bomb needs no suit under a lock
      Given the standard rules
      And the house rules "suit-lock=yes, bomb=2"
      And the play so far is "Ada 5H, Ben 7H"
      When Cho tries "2"
      Then the move stands
      And Cho is to lead

    @id:bare-suited-sequence
    Scenario: A suited sequence needs its suits
      Given the standard rules
      And the house rule "sequences=suited"
      When Ada tries "5 6 7"
      Then the referee stops with "needs-detail"

    @id:bare-card-in-a-suited-sequence
    Scenario: One missing suit is enough to matter
      Given the standard rules
      And the house rule "sequences=suited"
      When Ada tries "5H 6H 7"
      Then the referee stops with "needs-detail"

    @id:bare-hopeless-sequence
    Scenario: No suit would mend a gap or a mixture
      Given the standard rules
      And the house rule "sequences=suited"
      When Ada tries "5 6 8"
      Then the move is refused as "not-a-combination"
      When Ada tries "5H 6D 7"
      Then the move is refused as "not-a-combination"

    @id:bare-sequence-from-a-holding
    Scenario: A stated holding shows that a sequence is suited
      Given the standard rules
      And the house rule "sequences=suited"
      And Ada holds "5H 6H 7H KC"
      When Ada tries "5 6 7"
      Then the move stands
      And Ben is to answer

    @id:bare-full-house
    Scenario: A full house needs no suits
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=big-two"
      And the play so far is "Ada 9 9 9 4 4"
      When Ben tries "8 8 8 K K"
      Then the move is refused as "too-low"
      When Ben tries "J J J 3 3"
      Then the move stands
      And Cho is to answer

    @id:bare-flush
    Scenario: Five odd cards might be a flush
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=big-two"
      When Ada tries "3C 5D 7 9 J"
      Then the move is refused as "not-a-combination"
      When Ada tries "3 5 7 9 J"
      Then the referee stops with "needs-detail"

    @id:bare-straight-on-a-straight
    Scenario: A higher straight stands, flush or not
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=big-two"
      And the play so far is "Ada 3C 4D 5H 6S 7C"
      When Ben tries "8 9 10 J Q"
      Then the move stands
      And Cho is to answer

    @id:bare-straight-on-a-flush
    Scenario: On a flush, it matters whether a straight is of one suit
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=big-two"
      And the play so far is "Ada 3C 5C 7C 9C KC"
      When Ben tries "8D 9H 10 J Q"
      Then the move is refused as "too-low"
      When Ben tries "8 9 10 J Q"
      Then the referee stops with "needs-detail"

    @id:bare-three-on-a-joker
    Scenario: A 3 on a joker needs its suit
      Given the standard rules
      And the house rules "spade-three=yes, jokers=2"
      And the play so far is "Ada JK"
      When Ben tries "4"
      Then the move is refused as "too-low"
      When Ben tries "3"
      Then the referee stops with "needs-detail"

    @id:bare-three-elsewhere
    Scenario: A 3 anywhere else does not
      Given the standard rules
      And the house rules "spade-three=yes, jokers=2"
      And the play so far is "Ada 3, Ben 5"
      When Cho tries "3"
      Then the move is refused as "too-low"

    @id:bare-three-from-a-holding
    Scenario: A stated holding shows that the 3 is the spade
      Given the standard rules
      And the house rules "spade-three=yes, jokers=2"
      And Ben holds "3S 9C"
      And the play so far is "Ada JK"
      When Ben plays "3"
      Then Ben is to lead

    @id:bare-trigger-card
    Scenario Outline: A queen needs its suit if one queen has an effect
      Given the standard rules
      And the house rule "<effect>=QH"
      And the play so far is "Ada 5"
      When Ben tries "Q"
      Then the referee stops with "needs-detail"

      Examples:
        | effect            |
        | clears            |
        | skips             |
        | revolution        |
        | reverse-trick     |
        | reverse-direction |

    @id:bare-trigger-card-too-low
    Scenario: A queen that is too low needs no suit
      Given the standard rules
      And the house rule "clears=QH"
      And the play so far is "Ada K"
      When Ben tries "Q"
      Then the move is refused as "too-low"

    @id:bare-trigger-from-a-holding
    Scenario: A stated holding shows which queen it is
      Given the standard rules
      And the house rule "clears=QH"
      And Ada holds "4C QS"
      And Ben holds "4D QH"
      And the play so far is "Ada Q"
      Then Ben is to answer
      When Ben plays "Q"
      Then Ben is to lead

    @id:bare-last-three
    Scenario: A last 3 needs its suit if the spade is a forbidden finish
      Given the standard rules
      And the house rule "forbidden-finish=3S"
      When Ada tries to go out with "3"
      Then the referee stops with "needs-detail"

    @id:bare-opening-three
    Scenario: An opening 3 needs its suit
      Given the standard rules
      And the house rule "opening-card=required"
      And a new hand is dealt
      When Ada tries "3"
      Then the referee stops with "needs-detail"

    @id:either-held-suit-is-too-low
    Scenario: Whichever of two held 9s it is, it is too low
      Given the standard rules
      And the house rule "suit-order=bridge"
      And Ben holds "4C 9C 9D"
      And the play so far is "Ada 9H"
      When Ben tries "9"
      Then the move is refused as "too-low"

    @id:either-held-suit-breaks-the-lock
    Scenario: One held 9 is too low as well, but both break the lock
      Given the standard rules
      And the house rules "suit-order=bridge, suit-lock=yes"
      And Cho holds "4C 9C 9S"
      And the play so far is "Ada 5H, Ben 9H"
      When Cho tries "9"
      Then the move is refused as "suit-locked"

    @id:one-held-suit-would-stand
    Scenario: If only one of two held 9s would stand, the suit is needed
      Given the standard rules
      And the house rule "suit-order=bridge"
      And Ben holds "4C 9C 9S"
      And the play so far is "Ada 9H"
      When Ben tries "9"
      Then the referee stops with "needs-detail"

    @id:one-held-suit-would-clear
    Scenario: If only one of two held queens would clear, the suit is needed
      Given the standard rules
      And the house rule "clears=QH"
      And Ben holds "4C QH QS"
      And the play so far is "Ada 5"
      When Ben tries "Q"
      Then the referee stops with "needs-detail"

    @id:either-held-suit-stands
    Scenario: If both held 9s would stand, either may be on the pile
      Given the standard rules
      And the house rules "suit-order=bridge, decks=2"
      And Ben holds "4C 9H 9S"
      And the play so far is "Ada 9D, Ben 9"
      When Cho tries "9D"
      Then the move is refused as "too-low"
      When Cho tries "9H"
      Then the referee stops with "needs-detail"
      When Cho tries "9S"
      Then the move stands

    @id:either-held-suit-may-lock
    Scenario: A queen that is one of two may be the start of a lock
      Given the standard rules
      And the house rules "clears=QH, suit-lock=yes"
      And Ben holds "4C QC QS"
      When the play so far is "Ada 5D, Ben Q"
      Then nothing is left unchecked
      When Cho plays "KS"
      Then the rule "suit-lock" is left unchecked

    @id:held-suits-keep-a-declaration
    Scenario: A holding supplies the suits, and the declaration stays
      Given the standard rules
      And the house rules "sequences=suited, wild-rank=2"
      And Ada holds "5H 6H KC 2C"
      When Ada plays "5 6 2=4"
      Then the play is read as "4 5 6"

    @id:four-bare-cards-are-every-suit
    Scenario: Four of a rank from one deck need no suits
      Given the standard rules
      And the house rule "suit-lock=yes"
      When the play so far is "Ada 6 6 6 6, Ben 7H 7 7 7"
      Then the trick is locked to "C D H S"
      And nothing is left unchecked

    @id:bare-card-that-cannot-tie
    Scenario Outline: A bare card stands if every card that it can be is higher
      Given the standard rules
      And the house rules "equal=forbidden, suit-order=bridge, <rules>"
      And the play so far is "Ada <pile>"
      When Ben tries "<answer>"
      Then Cho is to answer

      Examples:
        | pile has                | rules                                | pile     | answer  |
        | the only club           | decks=1                              | 9C       | 9       |
        | the club in a run       | sequences=any-suit                   | 5D 6D 7C | 5H 6H 7 |
        | the club and a joker    | jokers=2, joker-play=wild            | 9C JK    | 9 JK    |
        | the diamond and a joker | jokers=2, joker-play=wild            | 9D JK    | 9C 9    |
        | the red joker           | decks=2, jokers=2, ranked-jokers=yes | RJ       | JK      |

    @id:bare-card-that-cannot-win
    Scenario Outline: A bare card is too low if the best of its rank is on the pile
      Given the standard rules
      And the house rules "<rules>"
      And the play so far is "Ada <pile>"
      When Ben tries "<answer>"
      Then the move is refused as "too-low"

      Examples:
        | best card       | rules                       | pile | answer |
        | the spade       | suit-order=bridge           | 9S   | 9      |
        | the black joker | jokers=2, ranked-jokers=yes | BJ   | JK     |

    @id:bare-card-that-may-tie
    Scenario Outline: A bare card needs its suit where it may tie, and a tie matters
      Given the standard rules
      And the house rules "suit-order=bridge, <rules>"
      And the play so far is "Ada <pile>"
      When Ben tries "<answer>"
      Then the referee stops with "needs-detail"

      Examples:
        | a tie would        | rules                                            | pile     | answer  |
        | be refused         | decks=2, equal=forbidden                         | 9C       | 9       |
        | skip               | decks=2, equal=skips                             | 9C       | 9       |
        | be the only way    | decks=2                                          | 9S       | 9       |
        | be with a wild run | equal=forbidden, sequences=any-suit, wild-rank=2 | 5D 6C 2S | 5H 6H 7 |

    @id:one-bare-card-may-lock
    Scenario: One bare card is enough to leave a lock in doubt
      Given the standard rules
      And the house rule "suit-lock=yes"
      When the play so far is "Ada 5H, Ben 7"
      Then the rule "suit-lock" is left unchecked

    @id:known-suits-rule-out-a-lock
    Scenario: The suits that are known may rule a lock out
      Given the standard rules
      And the house rule "suit-lock=yes"
      When the play so far is "Ada 5H 5, Ben 7C 7D"
      Then nothing is left unchecked

    @id:lone-natural-card-is-suited
    Scenario: One natural card makes a suited sequence, whatever its suit
      Given the standard rules
      And the house rules "sequences=suited, jokers=2, joker-play=wild"
      And the play so far is "Ada 3H 4H 5H"
      When Ben tries "6H 7 JK"
      Then the referee stops with "needs-detail"
      When Ben tries "6 JK JK"
      Then the move stands

    @id:bare-pair-is-no-flush
    Scenario: With one deck, five cards with a pair among them are no flush
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=bridge"
      When Ada tries "3 4 4 6 7C"
      Then the move is refused as "not-a-combination"

    @id:bare-end-of-a-straight
    Scenario: Like straights need the suit of their last card
      Given the standard rules
      And the house rules "poker-hands=yes, suit-order=bridge"
      And the play so far is "Ada 3C 4D 5H 6S 7H"
      When Ben tries "3D 4C 5C 6C 7"
      Then the referee stops with "needs-detail"

    @id:pass-under-a-doubtful-lock
    Scenario: Must-play cannot be enforced if a lock may bar the play
      Given the standard rules
      And the house rules "must-play=yes, suit-lock=yes"
      And Cho holds "4C 9D"
      And the play so far is "Ada 5, Ben 7"
      When Cho tries to pass
      Then the rule "must-play" is left unchecked

    @id:pass-with-no-lock
    Scenario: It can if there is surely no lock
      Given the standard rules
      And the house rules "must-play=yes, suit-lock=yes"
      And Cho holds "4C 9D"
      And the play so far is "Ada 5H, Ben 7S"
      When Cho tries to pass
      Then the move is refused as "must-play"

    @id:pass-with-a-joker-under-a-doubtful-lock
    Scenario: It can if the player has a joker, which fits any lock
      Given the standard rules
      And the house rules "must-play=yes, suit-lock=yes, jokers=1"
      And Cho holds "4C JK"
      And the play so far is "Ada 5, Ben 7"
      When Cho tries to pass
      Then the move is refused as "must-play"

    @id:pass-on-a-doubtful-tie
    Scenario Outline: A pass is unchecked if a missing suit decides whether there was a play
      Given the standard rules
      And the house rules "must-play=yes, suit-order=bridge"
      And Ben holds "<holding>"
      And the play so far is "Ada <pile>"
      When Ben tries to pass
      Then the rule "must-play" is left unchecked

      Examples:
        | missing from | pile | holding |
        | the pile     | 9    | 4C 9D   |
        | the holding  | 9H   | 4C 9    |

    @id:tribute-and-missing-suits
    Scenario: Under ranked suits, a tribute is unchecked if a bare card may be better
      Given the standard rules
      And the house rules "suit-order=bridge, exchange=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "4C AH A"
      When Dee gives "AH" to Ada
      Then the rule "tribute" is left unchecked

    @id:tribute-of-the-best-suit
    Scenario: No bare card is better than the spade
      Given the standard rules
      And the house rules "suit-order=bridge, exchange=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "4C AS A"
      When Dee gives "AS" to Ada
      Then nothing is left unchecked

    @id:bare-lowest-card-leads
    Scenario: A bare 3 is the lowest card if nobody else has one
      Given the standard rules
      And the house rule "opening-card=required"
      And a new hand is dealt
      And Ada holds "4C KD"
      And Ben holds "3 9C"
      And Cho holds "5C 8H"
      And Dee holds "6S 2C"
      Then Ben is to lead
      And Ben may choose from "3"
      When Ben tries "9C"
      Then the move is refused as "opening-card"

    @id:two-bare-lowest-cards
    Scenario: Either of two bare 3s may be the lower
      Given the standard rules
      And a new hand is dealt
      And Ada holds "3 KD"
      And Ben holds "3 9C"
      And Cho holds "4C 8H"
      And Dee holds "6S 2C"
      When Cho tries "4C"
      Then the move is refused as "not-your-turn" under the rule "first-lead"
      When Ben tries "9C"
      Then the rule "first-lead" is left unchecked

    @id:opening-card-may-be-the-bare-one
    Scenario: The opening card is unchecked if a bare card may be lower
      Given the standard rules
      And the house rule "opening-card=required"
      And a new hand is dealt
      And Ada holds "3D 3 9C"
      And Ben holds "4C KD"
      And Cho holds "5C 8H"
      And Dee holds "6S 2C"
      When Ada plays "3D"
      Then the rule "opening-card" is left unchecked

    @id:holding-supplies-the-opening-card
    Scenario: A stated holding shows that a bare 3 is the opening card
      Given the standard rules
      And the house rule "opening-card=required"
      And a new hand is dealt
      And Ada holds "3C 9C"
      When Ada plays "3"
      Then nothing is left unchecked

    @id:doubtful-tie-that-breaks-the-lock
    Scenario: A play that breaks the lock is refused, however its tie would go
      Given the standard rules
      And the house rules "suit-order=bridge, suit-lock=yes, decks=2"
      And the play so far is "Ada 5D 5H, Ben 9D 9H"
      When Cho tries "9C 9"
      Then the move is refused as "suit-locked"

    @id:tribute-of-either-joker
    Scenario: A tribute of one of two ranked jokers is unchecked without its colour
      Given the classic rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "5C RJ BJ"
      When Dee gives "JK" to Ada
      Then the rule "tribute" is left unchecked

    @id:bare-card-on-a-big-two-club
    Scenario: In Big Two's order the club is not the lowest, so a bare 9 may lose to it
      Given the standard rules
      And the house rule "suit-order=big-two"
      And the play so far is "Ada 9C"
      When Ben tries "9"
      Then the referee stops with "needs-detail"

    @id:bare-two-as-tribute
    Scenario: A bare 2 from an unknown holding may not be the best 2
      Given the standard rules
      And the house rules "suit-order=bridge, exchange=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      When Dee gives "2" to Ada
      Then the rule "tribute" is left unchecked

    @id:pass-with-a-plain-joker
    Scenario: A joker that is not ranked needs no colour to check a pass
      Given the standard rules
      And the house rules "must-play=yes, jokers=1"
      And Ben holds "4C JK"
      And the play so far is "Ada 9 9"
      When Ben passes
      Then nothing is left unchecked
