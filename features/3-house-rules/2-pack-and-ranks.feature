Feature: The pack, the table and the ranks
  How many cards, how many players, and which card beats which.

  @rule:aces-high @house @option:high-rank
  Rule: With aces high, the 2 is the lowest rank
    The ranks rise 2 3 4 5 6 7 8 9 10 J Q K A, as in most other card games. Jokers stay above them all. Whatever
    depends on rank follows suit: the 2♣ is the lowest card and finds the first leader, and aces are the best cards
    in the exchange.

    @id:ace-tops-a-two
    Scenario: A 2 does not answer an ace
      Given the standard rules
      And the house rule "high-rank=A"
      And the play goes "Ada A"
      When Ben plays "2"
      Then the move is refused as "too-low"
      And Ben is to answer

    @id:two-tops-an-ace-as-usual
    Scenario: Without the house rule, a 2 answers an ace
      Given the standard rules
      And the play goes "Ada A"
      When Ben plays "2"
      Then the move stands
      And Cho is to answer

    @id:aces-high-bottom-rungs
    Scenario: A 3 beats a 2, and an ace a king
      Given the standard rules
      And the house rule "high-rank=A"
      And the play goes "Ada 2, Ben 3, Cho K"
      When Dee plays "A"
      Then the move stands
      And Ada is to answer

    @id:aces-high-joker
    Scenario: A joker is still above the ace
      Given the standard rules
      And the house rules "high-rank=A, jokers=2"
      And the play goes "Ada A, Ben JK"
      When Cho plays "A"
      Then the move is refused as "too-low"

    @id:aces-high-first-lead
    Scenario: The two of clubs finds the first leader
      Given the standard rules
      And the house rule "high-rank=A"
      And a new hand is dealt
      And Ada holds "3C 9D"
      And Ben holds "2D KH"
      And Cho holds "2C 5S"
      And Dee holds "4H AS"
      Then Cho is to lead

    @id:aces-high-tribute
    Scenario: The tribute is an ace, not a 2
      Given the standard rules
      And the house rules "high-rank=A, exchange=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "2C 9D AH"
      When Dee gives "2C" to Ada
      Then the move is refused as "wrong-tribute"
      When Dee gives "AH" to Ada
      Then it is Ada's turn

  @rule:suit-order @house @option:suit-order
  Rule: Ranked suits break a tie
    Suits may be given an order, so that plays of one rank are seldom level. From low to high, bridge has ♣ ♦ ♥ ♠,
    and Big Two has ♦ ♣ ♥ ♠.

    Rank is compared first, then natural against wild if that rule is on, and only then suit. A set has the suit of
    its best natural card. The same rank in a lower suit is too low; in a higher suit it is a true beat, which
    neither skips nor burns. Reversing the ranks never reverses the suits. The order also decides which card is
    lowest for the first lead.

    @id:lower-suit-is-too-low
    Scenario: The nine of hearts does not answer the nine of spades
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play goes "Ada 9S"
      When Ben plays "9H"
      Then the move is refused as "too-low"
      And Ben is to answer

    @id:lower-suit-without-an-order
    Scenario: Without the house rule, the two nines are level
      Given the standard rules
      And the play goes "Ada 9S"
      When Ben plays "9H"
      Then the move stands
      And Cho is to answer

    @id:bridge-suits-rising
    Scenario: Clubs, diamonds, hearts, spades
      Given the standard rules
      And the house rules "suit-order=bridge, equal=forbidden"
      And the play goes "Ada 9C, Ben 9D, Cho 9H"
      When Dee plays "9S"
      Then the move stands
      And Ada is to answer

    @id:big-two-suits-rising
    Scenario: Diamonds, clubs, hearts, spades
      Given the standard rules
      And the house rules "suit-order=big-two, equal=forbidden"
      And the play goes "Ada 9D, Ben 9C, Cho 9H"
      When Dee plays "9S"
      Then the move stands
      And Ada is to answer

    @id:suit-one-step-down
    Scenario Outline: One suit lower is too low
      Given the standard rules
      And the house rule "suit-order=<order>"
      And the play goes "Ada <pile>"
      When Ben plays "<answer>"
      Then the move is refused as "too-low"

      Examples:
        | step             | order   | pile | answer |
        | bridge clubs     | bridge  | 9D   | 9C     |
        | bridge diamonds  | bridge  | 9H   | 9D     |
        | big-two diamonds | big-two | 9C   | 9D     |
        | big-two clubs    | big-two | 9H   | 9C     |
        | big-two hearts   | big-two | 9S   | 9H     |

    @id:rank-before-suit
    Scenario: Rank counts before suit
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play goes "Ada 9S, Ben 10C"
      When Cho plays "9H"
      Then the move is refused as "too-low"
      And Cho is to answer

    @id:pair-by-best-suit
    Scenario: A pair goes by its better card
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play goes "Ada 9D 9H"
      When Ben plays "9C 9S"
      Then the move stands
      And Cho is to answer

    @id:pair-without-the-best-suit
    Scenario: Two middling suits lose to the spade
      Given the standard rules
      And the house rule "suit-order=bridge"
      And the play goes "Ada 9C 9S"
      When Ben plays "9D 9H"
      Then the move is refused as "too-low"

    @id:wild-card-lends-no-suit
    Scenario: A wild card's own suit counts for nothing
      Given the standard rules
      And the house rules "suit-order=bridge, wild-rank=2"
      And the play goes "Ada 9C 9H"
      When Ben plays "9D 2S"
      Then the move is refused as "too-low"
      When Ben plays "9S 2C"
      Then the move stands
      And Cho is to answer

    @id:natural-before-suit
    Scenario: A natural pair beats a wild pair of a better suit
      Given the standard rules
      And the house rules "suit-order=bridge, wild-rank=2, natural-beats-wild=yes"
      And the play goes "Ada 9S 2C"
      When Ben plays "9C 9D"
      Then the move stands
      And Cho is to answer

    @id:suits-never-reversed
    Scenario: Spades stay on top in a revolution
      Given the standard rules
      And the house rules "suit-order=bridge, revolution=four"
      And a revolution is in force
      And the play goes "Ada 9H"
      When Ben plays "9D"
      Then the move is refused as "too-low"
      When Ben plays "9S"
      Then the move stands
      And Cho is to answer

    @id:higher-suit-is-no-match
    Scenario: A higher suit is a beat, and burns nothing
      Given the standard rules
      And the house rules "suit-order=bridge, equal=burns"
      And the play goes "Ada 9C"
      When Ben plays "9D"
      Then Cho is to answer

    @id:twin-cards-are-level
    Scenario: With two decks, a card is level with its twin
      Given the standard rules
      And the house rules "suit-order=bridge, decks=2, equal=burns"
      And the play goes "Ada 9H"
      When Ben plays "9H"
      Then Ben is to lead

    @id:suit-order-first-lead
    Scenario: With diamonds lowest, the three of diamonds leads
      Given the standard rules
      And the house rule "suit-order=big-two"
      And a new hand is dealt
      And Ada holds "3C 9D"
      And Ben holds "3D KH"
      And Cho holds "3H 5S"
      And Dee holds "4D AS"
      Then Ben is to lead

  @rule:two-decks @house @option:decks
  Rule: Two decks hold two of every card
    The pack may be two 52-card decks shuffled together, which keeps holdings a good size at a crowded table. Each
    card exists twice and each rank eight times. The number of jokers is agreed separately, and a set is still four
    cards at most unless the table allows larger ones.

    @id:twin-nine-of-hearts
    Scenario: The nine of hearts may appear twice, but not three times
      Given the standard rules
      And the house rule "decks=2"
      And the play goes "Ada 9H"
      When Ben plays "9H"
      Then the move stands
      When Cho plays "9H"
      Then the move is refused as "too-many-copies"
      And Cho is to answer

    @id:one-nine-of-hearts
    Scenario: With one deck there is no second nine of hearts
      Given the standard rules
      And the play goes "Ada 9H"
      When Ben plays "9H"
      Then the move is refused as "too-many-copies"

    @id:eight-of-a-rank
    Scenario: There are eight nines and no more
      Given the standard rules
      And the house rule "decks=2"
      And the play goes "Ada 9 9 9 9, Ben 9 9 9 9, all pass"
      When Ben plays "9"
      Then the move is refused as "too-many-copies"
      And Ben is to lead

    @id:twins-make-a-pair
    Scenario: A card and its twin are a pair
      Given the standard rules
      And the house rule "decks=2"
      When Ada plays "9H 9H"
      Then the move stands
      And Ben is to answer

    @id:two-decks-dealt
    Scenario: Four players get 26 cards each
      Given the standard rules
      And the house rule "decks=2"
      And the whole pack is dealt
      Then the holdings have 26, 26, 26 and 26 cards

    @id:two-lowest-cards
    Scenario: Of two lowest cards, the first from the dealer's left leads
      Given the standard rules
      And the house rule "decks=2"
      And a new hand is dealt
      And Ben is the dealer
      And Ada holds "3C 9D"
      And Ben holds "5D KH"
      And Cho holds "4H 5S"
      And Dee holds "3C AS"
      Then Dee is to lead

  @rule:player-limits @house @option:min-players @option:max-players
  Rule: A table may set its own limits on players
    A hand is dealt only if the number of players is within the agreed limits, normally 4 and 12. Either may be set
    anywhere from 2 to 12. Whatever the limits, eight players or more need at least two jokers or a second deck, so
    that there are enough cards to go round.

    The limits are checked at a deal. A position taken from the middle of a hand is judged whatever its number of
    players.

    @id:three-may-play
    Scenario: Three may play if the table allows it
      Given the standard rules
      And the house rule "min-players=3"
      And the players are Ada, Ben and Cho
      And the whole pack is dealt
      Then the holdings have 18, 17 and 17 cards

    @id:three-are-usually-too-few
    Scenario: Without the house rule, three are too few
      Given the standard rules
      And the players are Ada, Ben and Cho
      And the whole pack is dealt
      Then the referee stops with "bad-setup" under the rule "table-size"

    @id:two-below-a-limit-of-three
    Scenario: A limit of three shuts out a table of two
      Given the standard rules
      And the house rule "min-players=3"
      And the players are Ada and Ben
      And a new hand is dealt
      Then the referee stops with "bad-setup" under the rule "player-limits"

    @id:head-to-head-hand
    Scenario: Two players can play a whole hand
      Given the standard rules
      And the house rule "min-players=2"
      And the players are Ada and Ben
      And a new hand is dealt
      And Ada holds "3C 9D"
      And Ben holds "5H KS"
      And the play goes "Ada 3C, Ben KS, Ada pass"
      When Ben plays "5H"
      Then the finishing order is Ben and Ada

    @id:four-below-a-limit-of-five
    Scenario: A table may insist on five
      Given the standard rules
      And the house rule "min-players=5"
      And a new hand is dealt
      Then the referee stops with "bad-setup" under the rule "player-limits"

    @id:six-above-a-limit-of-five
    Scenario: A limit of five shuts out a sixth player
      Given the standard rules
      And the house rule "max-players=5"
      And the players are Ada, Ben, Cho, Dee, Eve and Fay
      And the whole pack is dealt
      Then the referee stops with "bad-setup" under the rule "player-limits"

    @id:six-with-no-special-limit
    Scenario: Without the house rule, six may play
      Given the standard rules
      And the players are Ada, Ben, Cho, Dee, Eve and Fay
      And the whole pack is dealt
      Then the holdings have 9, 9, 9, 9, 8 and 8 cards

    @id:five-at-a-limit-of-five
    Scenario: The limit itself is allowed
      Given the standard rules
      And the house rule "max-players=5"
      And the players are Ada, Ben, Cho, Dee and Eve
      And the whole pack is dealt
      Then the holdings have 11, 11, 10, 10 and 10 cards

    @id:eight-with-a-single-joker
    Scenario: A lone joker does not seat eight
      Given the standard rules
      And the house rule "jokers=1"
      And the players are Ada, Ben, Cho, Dee, Eve, Fay, Gus and Hal
      And a new hand is dealt
      Then the referee stops with "bad-setup" under the rule "table-size"

    @id:twelve-share-two-decks
    Scenario: Twelve players share two decks
      Given the standard rules
      And the house rule "decks=2"
      And the players are A, B, C, D, E, F, G, H, I, J, K and L
      And the whole pack is dealt
      Then the holdings have 9, 9, 9, 9, 9, 9, 9, 9, 8, 8, 8 and 8 cards

    @id:limits-spare-a-position
    Scenario: The limits do not apply to a position
      Given the standard rules
      And the house rule "min-players=5"
      When Ada plays "5"
      Then the move stands
      And Ben is to answer

    @id:table-for-exactly-two
    Scenario: A table may be for two and no more
      Given the standard rules
      And the house rules "min-players=2, max-players=2"
      And the players are Ada and Ben
      And a new hand is dealt
      When Ada plays "5"
      Then Ben is to answer
