Feature: One play, step by step
  When several house rules bear on one play, it matters which acts first. This page gives the order, and
  settles the plays that answer to two rules at once.

  @rule:order-of-a-play @house @option:revolution @option:reverse-trick @option:reverse-direction @option:clears @option:skips @option:suit-lock @option:forbidden-finish @option:fall
  Rule: A play is resolved in five steps
    Every play goes through the same steps, so two effects never have to be argued over.

    - First it is judged, with the ranks as they stand. If it is refused, nothing at all happens and the same
      player moves again.
    - Second, the cards leave the holding. If they were the last, the finish is clean or forbidden by the
      ranks as they stood before the play.
    - Third come reversals of rank and of direction, and the suit lock.
    - Fourth, a finish is recorded, and then a fall. If no more than one player now holds cards, the hand ends
      here.
    - Fifth, a play that clears ends the trick. Any other is offered round the table, less the first player if
      it skips.

    @id:revolution-judged-first
    Scenario: A four must beat the pile before it can turn the ranks
      Given the standard rules
      And the house rule "revolution=four"
      And the play goes "Ada 6 6 6 6"
      When Ben plays "7 7 7 7"
      Then the move is refused as "too-low"
      When Ben plays "5 5 5 5"
      Then the move stands
      When Cho plays "4 4 4 4"
      Then the move is refused as "too-low"

    @id:refused-play-has-no-effect
    Scenario: A refused card neither turns play round nor skips
      Given the standard rules
      And the house rules "reverse-direction=5, skips=5"
      And the play goes "Ada 9"
      When Ben plays "5"
      Then the move is refused as "too-low"
      When Ben plays "10"
      Then Cho is to answer

    @id:refused-play-sets-no-lock
    Scenario: A refused heart sets no lock
      Given the standard rules
      And the house rule "suit-lock=yes"
      And the play goes "Ada 9H"
      When Ben plays "5H"
      Then the move is refused as "too-low"
      When Ben plays "10S"
      Then the move stands
      And Cho is to answer

    @id:finish-before-revolution
    Scenario: Four 2s are a forbidden finish, though they make 2s low
      Given the standard rules
      And the house rules "forbidden-finish=top, revolution=four"
      And Cho and Dee are already out
      When Ada goes out with "2 2 2 2"
      Then the finishing order is Cho, Dee, Ben and Ada

    @id:clean-before-revolution
    Scenario: Four 3s are a clean finish, though they make 3s high
      Given the standard rules
      And the house rules "forbidden-finish=top, revolution=four"
      And Cho and Dee are already out
      When Ada goes out with "3 3 3 3"
      Then the finishing order is Cho, Dee, Ada and Ben

    @id:turn-round-then-skip
    Scenario: Play turns round first, and the skip falls on the other side
      Given the standard rules
      And the house rules "reverse-direction=Q, skips=Q"
      When Ada plays "Q"
      Then Dee is skipped
      And Cho is to answer

    @id:revolution-then-clear
    Scenario: Four 8s cut the trick and leave a revolution behind
      Given the standard rules
      And the house rules "revolution=four, clears=8"
      And the play goes "Ada 8 8 8 8"
      Then Ada is to lead
      When Ada plays "9"
      And Ben plays "10"
      Then the move is refused as "too-low"

    @id:short-revolution-then-clear
    Scenario: A short revolution that clears reverses the very next lead
      Given the standard rules
      And the house rules "revolution=four, revolution-lasts=next-trick, clears=8"
      And the play goes "Ada 8 8 8 8, Ada 9"
      When Ben plays "10"
      Then the move is refused as "too-low"

    @id:jack-back-then-clear
    Scenario: A jack back that clears is over as soon as it starts
      Given the standard rules
      And the house rules "reverse-trick=J, clears=J"
      And the play goes "Ada J, Ada 9"
      Then the ranks run as usual
      When Ben plays "8"
      Then the move is refused as "too-low"

    @id:lock-then-clear
    Scenario: A lock set by a cutting 8 goes with the pile
      Given the standard rules
      And the house rules "suit-lock=yes, clears=8"
      And the play goes "Ada 5H, Ben 8H"
      Then the trick is not locked
      When the play goes "Ben 4S, Cho 6D"
      Then Dee is to answer

    @id:turn-round-then-clear
    Scenario: A play that turns and clears keeps the lead and the new direction
      Given the standard rules
      And the house rules "reverse-direction=8, clears=8"
      And the play goes "Ada 5, Ben 8"
      Then Ben is to lead
      When Ben plays "4"
      Then Ada is to answer

    @id:clear-leaves-no-skip
    Scenario: A play that clears skips nobody
      Given the standard rules
      And the house rules "clears=8, skips=8"
      And the play goes "Ada 5"
      When Ben plays "8"
      Then nobody is skipped
      And Ben is to lead
      When Ben plays "4"
      Then Cho is to answer

    @id:fall-then-skip
    Scenario: The President falls first, so the skip hits the next player
      Given the standard rules
      And the house rules "fall=yes, skips=5"
      And the last hand finished Ada, Ben, Cho and Dee
      When Dee goes out with "5"
      Then Ada goes to the bottom
      And Ben is skipped
      And Cho is to answer

    @id:fall-then-clear
    Scenario: The President falls first, so the lead goes to the next player
      Given the standard rules
      And the house rules "fall=yes, clears=8"
      And the last hand finished Ada, Ben, Cho and Dee
      When Dee goes out with "8"
      Then Ada goes to the bottom
      And Ben is to lead

  @rule:reversals-together @house @option:revolution @option:revolution-lasts @option:reverse-trick
  Rule: A revolution and a jack back are counted separately
    The ranks are reversed when exactly one of the two is in force. One play may set off both, and then seems
    to do nothing; but the jack back ends with the pile and the revolution does not.

    @id:four-jacks-fire-both
    Scenario: Four jacks set off both reversals, and four kings undo the revolution
      Given the standard rules
      And the house rules "revolution=four, reverse-trick=J"
      And the play goes "Ada J J J J, Ben K K K K, all pass, Ben 4"
      When Cho plays "9"
      Then the move stands
      And Dee is to answer

    @id:four-jacks-leave-a-revolution
    Scenario: Unanswered, four jacks leave a revolution
      Given the standard rules
      And the house rules "revolution=four, reverse-trick=J"
      And the play goes "Ada J J J J"
      Then the ranks run as usual
      When Ben plays "5 5 5 5"
      Then the move is refused as "too-low"
      When the play goes "all pass, Ada 9"
      Then the ranks are reversed
      When Ben plays "10"
      Then the move is refused as "too-low"

    @id:jack-back-in-a-short-revolution
    Scenario: A jack sets a reversed trick the right way up
      Given the standard rules
      And the house rules "revolution=four, revolution-lasts=next-trick, reverse-trick=J"
      And the play goes "Ada 6 6 6 6, all pass, Ada K, Ben J"
      Then the ranks run as usual
      When Cho plays "10"
      Then the move is refused as "too-low"

  @rule:longer-play-refusals @house @option:longer-plays @option:equal
  Rule: A longer play must be strictly higher, and of the same kind
    Extra cards never make up for rank. A longer play of a lower rank is too low. One of the same rank is
    refused as equal, even where matching is allowed, skips or burns, and even if its suit is better. One of
    another kind is refused for its kind. Plays of the same length are judged as they always are.

    @id:longer-but-lower
    Scenario: A longer play of a lower rank is too low
      Given the standard rules
      And the house rule "longer-plays=yes"
      And the play goes "Ada 9"
      When Ben plays "8 8"
      Then the move is refused as "too-low"

    @id:longer-but-level
    Scenario Outline: A longer play of the same rank is refused, whatever a match would do
      Given the standard rules
      And the house rules "longer-plays=yes, equal=<matching>"
      And the play goes "Ada 9"
      When Ben plays "9 9"
      Then the move is refused as "equal-rank"
      And Ben is to answer

      Examples:
        | matching  |
        | allowed   |
        | forbidden |
        | skips     |
        | burns     |

    @id:longer-with-a-better-suit
    Scenario: A better suit does not help a longer play
      Given the standard rules
      And the house rules "longer-plays=yes, suit-order=bridge"
      And the play goes "Ada 9C"
      When Ben plays "9H 9S"
      Then the move is refused as "equal-rank"

    @id:same-length-may-match
    Scenario: A match of the same length is still allowed
      Given the standard rules
      And the house rule "longer-plays=yes"
      And the play goes "Ada 9"
      When Ben plays "9"
      Then the move stands
      And Cho is to answer

    @id:longer-of-another-kind
    Scenario: A sequence is not a longer pair
      Given the standard rules
      And the house rules "longer-plays=yes, sequences=any-suit"
      And the play goes "Ada 5 5"
      When Ben plays "9 10 J"
      Then the move is refused as "wrong-kind"

    @id:longer-of-another-width
    Scenario: Two pairs in a row are not a longer single sequence
      Given the standard rules
      And the house rules "longer-plays=yes, sequences=any-suit, multiple-sequences=yes"
      And the play goes "Ada 3 4 5"
      When Ben plays "9 9 10 10"
      Then the move is refused as "wrong-kind"

    @id:longer-sequence-by-its-weakest
    Scenario: A longer sequence is judged by its weakest card
      Given the standard rules
      And the house rules "longer-plays=yes, sequences=any-suit"
      And the play goes "Ada 5 6 7"
      When Ben plays "4 5 6 7 8"
      Then the move is refused as "too-low"
      When Ben plays "5 6 7 8"
      Then the move is refused as "equal-rank"

    @id:longer-sequence-reversed
    Scenario: In a revolution, its weakest card is at the other end
      Given the standard rules
      And the house rules "longer-plays=yes, sequences=any-suit, revolution=four"
      And a revolution is in force
      And the play goes "Ada 5 6 7"
      When Ben plays "4 5 6 7 8"
      Then the move is refused as "too-low"
      When Ben plays "4 5 6 7"
      Then the move is refused as "equal-rank"
      When Ben plays "3 4 5 6"
      Then the move stands
      And Cho is to answer

  @rule:bomb-is-one-card @house @option:bomb @option:spade-three
  Rule: A bomb is one card, and keeps the effects of its rank
    Two or more cards of the bomb's rank are a set like any other: they need the right count and rank, and clear
    nothing. A bomb, or a 3♠ on a joker, is still a single of its rank, and sets off whatever that single would.

    @id:two-bombs-are-a-pair
    Scenario: Two 2s are a pair, and clear nothing
      Given the standard rules
      And the house rule "bomb=2"
      And the play goes "Ada 5 5"
      When Ben plays "2 2"
      Then Cho is to answer

    @id:bomb-on-a-poker-hand-with-completions
    Scenario: A bomb answers a poker hand, where fours may be completed too
      Given the big-two rules
      And the house rules "bomb=2, completion=yes"
      And the play goes "Ada 5C 6D 7H 8S 9C"
      When Ben plays "2D"
      Then the pile is cleared
      And Ben is to lead

    @id:two-bombs-on-a-triple
    Scenario: Two 2s do not answer three cards
      Given the standard rules
      And the house rule "bomb=2"
      And the play goes "Ada 5 5 5"
      When Ben plays "2 2"
      Then the move is refused as "wrong-count"

    @id:two-tens-are-too-low
    Scenario: Two bombing 10s do not answer kings
      Given the standard rules
      And the house rule "bomb=10"
      And the play goes "Ada K K"
      When Ben plays "10 10"
      Then the move is refused as "too-low"

    @id:bomb-on-its-own-pair
    Scenario: One 2 bombs a pair of 2s
      Given the standard rules
      And the house rules "bomb=2, equal=forbidden"
      And the play goes "Ada 2 2"
      When Ben plays "2"
      Then Ben is to lead

    @id:bomb-fires-its-trigger
    Scenario: A bomb turns play round if its rank does
      Given the standard rules
      And the house rules "bomb=2, reverse-direction=2"
      And the play goes "Ada 5 5, Ben 2"
      When Ben plays "4"
      Then Ada is to answer

    @id:spade-three-fires-its-trigger
    Scenario: The three of spades starts a revolution if 3s do
      Given the standard rules
      And the house rules "spade-three=yes, jokers=2, revolution=3"
      And the play goes "Ada JK, Ben 3S, Ben 9"
      Then the ranks are reversed
      When Cho plays "10"
      Then the move is refused as "too-low"

  @rule:completion-comes-first @house @option:completion @option:clears
  Rule: A play that makes the four is always a completion
    Natural cards that bring the top of the pile to four are a completion even in their player's own turn, when they
    might have passed for an ordinary answer. So no rule about matching, no limit on sets and no suit lock stands in
    their way, and they do nothing but clear.

    Wild cards already on the pile count as the rank that they stand for, both here and for four in a row.

    @id:completion-in-turn
    Scenario: In turn, the second pair is a completion and skips nobody
      Given the standard rules
      And the house rules "completion=yes, equal=skips"
      And the play goes "Ada 9 9"
      When Ben plays "9 9"
      Then nobody is skipped
      And Ben is to lead

    @id:completion-where-matching-is-forbidden
    Scenario: A completion stands where a match would not
      Given the standard rules
      And the house rules "completion=yes, equal=forbidden"
      And the play goes "Ada 9 9"
      When Ben plays "9 9"
      Then the move stands
      And Ben is to lead

    @id:completion-in-lower-suits
    Scenario: A completion may be in lower suits
      Given the standard rules
      And the house rules "completion=yes, suit-order=bridge"
      And the play goes "Ada 9H 9S"
      When Ben plays "9C 9D"
      Then the move stands
      And Ben is to lead

    @id:completion-above-the-set-limit
    Scenario: A completion may be larger than the largest set
      Given the standard rules
      And the house rules "completion=yes, max-set=2"
      And the play goes "Ada 9"
      When Ben plays "9 9 9"
      Then the move stands
      And Ben is to lead

    @id:completion-through-a-lock
    Scenario: A completion ignores a suit lock
      Given the standard rules
      And the house rules "completion=yes, suit-lock=yes"
      And the play goes "Ada 5H, Ben 9H"
      When Cho plays "9C 9D 9S"
      Then the move stands
      And Cho is to lead

    @id:completion-in-turn-fires-nothing
    Scenario: In turn, a completing pair of queens does not turn play back
      Given the standard rules
      And the house rules "completion=yes, reverse-direction=Q"
      And the play goes "Ada Q Q, Dee Q Q"
      When Dee plays "4"
      Then Cho is to answer

    @id:completion-before-bomb
    Scenario: A fourth 2 is a completion, not a bomb
      Given the standard rules
      And the house rules "completion=yes, bomb=2, reverse-direction=2"
      And the play goes "Ada 2 2 2, Dee 2"
      When Dee plays "4"
      Then Cho is to answer

    @id:completion-counts-a-joker
    Scenario: A joker on the pile is one of the four
      Given the standard rules
      And the house rules "completion=yes, jokers=2, joker-play=wild"
      And the play goes "Ada 9 JK"
      When Cho plays "9 9 9"
      Then the move is refused as "not-your-turn"
      When Cho plays "9 9"
      Then the move stands
      And Cho is to lead

    @id:completion-of-the-wild-rank
    Scenario: Wild 2s are natural when they complete 2s
      Given the standard rules
      And the house rules "completion=yes, wild-rank=2"
      And the play goes "Ada 2 2"
      When Cho plays "2 2"
      Then the move stands
      And Cho is to lead

    @id:row-counts-a-joker
    Scenario: A joker on the pile counts towards four in a row
      Given the standard rules
      And the house rules "clears=four-in-a-row, jokers=2, joker-play=wild"
      And the play goes "Ada 9 JK"
      When Ben plays "9 9"
      Then Ben is to lead

    @id:row-ended-by-a-joker
    Scenario: So does a joker in the last set
      Given the standard rules
      And the house rules "clears=four-in-a-row, jokers=2, joker-play=wild"
      And the play goes "Ada 9 9"
      When Ben plays "9 JK"
      Then Ben is to lead

    @id:row-keeps-its-triggers
    Scenario: Four in a row, unlike a completion, keeps its cards' effects
      Given the standard rules
      And the house rules "clears=four-in-a-row, reverse-direction=Q"
      And the play goes "Ada Q Q, Dee Q Q"
      When Dee plays "4"
      Then Ada is to answer

  @rule:must-play-every-kind @house @option:must-play
  Rule: Must-play counts every play that needs no declaration
    Under must-play, a bomb, a completion or the 3♠ on a joker is a legal play like any other, and bars a pass
    in its holder's turn. So does any set, sequence or poker hand, with wild cards or without. Nobody is made
    to jump in out of turn, and nobody is made to find a play that works only if a wild card is declared.

    @id:must-play-finds
    Scenario Outline: Ben may not pass with this in his holding
      Given the standard rules
      And the house rules "must-play=yes, <with>"
      And Ben holds "<holding>"
      And the play goes "Ada <pile>"
      When Ben passes
      Then the move is refused as "must-play"
      When Ben plays "<play>"
      Then the move stands

      Examples:
        | kind            | with                               | holding           | pile           | play           |
        | bomb            | bomb=2                             | 4C 2D             | K K            | 2D             |
        | completion      | completion=yes                     | 4C 9S             | 9C 9D 9H       | 9S             |
        | spade three     | spade-three=yes, jokers=2          | 3S 4C             | JK             | 3S             |
        | joker           | jokers=2                           | 4C JK             | 2              | JK             |
        | wild pair       | wild-rank=2                        | 4C KD 2H          | 9 9            | KD 2H          |
        | better suit     | suit-order=bridge                  | 4C 9S             | 9H             | 9S             |
        | sequence        | sequences=any-suit                 | 3C 8D 9H 10S      | 5 6 7          | 8D 9H 10S      |
        | wild sequence   | sequences=suited, wild-rank=2      | 3C 8D 9D 2S       | 5H 6H 7H       | 8D 9D 2S       |
        | double sequence | multiple-sequences=yes             | 3C 8C 8D 9C 9D    | 5 5 6 6        | 8C 8D 9C 9D    |
        | poker hand      | poker-hands=yes, suit-order=bridge | 3S 8C 8D 8H 9C 9D | 3C 4D 5H 6S 7C | 8C 8D 8H 9C 9D |

    @id:must-play-finds-nothing
    Scenario Outline: Ben may pass with a near miss
      Given the standard rules
      And the house rules "must-play=yes, <with>"
      And Ben holds "<holding>"
      And the play goes "Ada <pile>"
      When Ben passes
      Then the move stands
      And Cho is to answer

      Examples:
        | miss               | with                      | holding   | pile     |
        | bomb under a joker | bomb=2, jokers=2          | 4C 2D     | JK       |
        | another three      | spade-three=yes, jokers=2 | 3H 4C     | JK       |
        | worse suit         | suit-order=bridge         | 4C 9D     | 9H       |
        | mixed suits        | sequences=suited          | 8D 9D 10S | 5H 6H 7H |
        | another kind       | sequences=any-suit        | KC KD KH  | 5 6 7    |

    @id:must-play-under-a-lock
    Scenario: A higher card of the wrong suit obliges nothing
      Given the standard rules
      And the house rules "must-play=yes, suit-lock=yes"
      And Cho holds "4H KS"
      And the play goes "Ada 5H, Ben 7H"
      When Cho passes
      Then the move stands
      And Dee is to answer

    @id:must-play-in-a-revolution
    Scenario: In a revolution it is the low card that must be played
      Given the standard rules
      And the house rules "must-play=yes, revolution=four"
      And a revolution is in force
      And Ben holds "KC AC"
      And Cho holds "4D KD"
      And the play goes "Ada 9, Ben pass"
      When Cho passes
      Then the move is refused as "must-play"

    @id:must-play-spares-a-declaration
    Scenario: Ben may pass if only a declared wild card would answer
      Given the standard rules
      And the house rules "must-play=yes, sequences=any-suit, wild-rank=7"
      And Ben holds "3C 7H 8D 9D"
      And the play goes "Ada 8 9 10"
      When Ben passes
      Then the move stands
      And Cho is to answer

    @id:declaration-is-still-allowed
    Scenario: He may make that play if he likes
      Given the standard rules
      And the house rules "must-play=yes, sequences=any-suit, wild-rank=7"
      And Ben holds "3C 7H 8D 9D"
      And the play goes "Ada 8 9 10"
      When Ben plays "7H 8D 9D"
      Then the move is refused as "too-low"
      When Ben plays "8D 9D 7H=10"
      Then the move stands
      And Cho is to answer

  @rule:lock-counts-suits @house @option:suit-lock @option:bomb @option:spade-three
  Rule: A lock counts each suit, and yields to a bomb or the three of spades
    Two plays have the same suits only if they have as many cards of each: two clubs and a heart are not one
    club and two hearts. Which rank carries which suit does not matter. A bomb, and the 3♠ on a joker, take no
    notice of a lock.

    @id:suit-counts-differ
    Scenario: Two clubs and a heart do not lock with a club and two hearts
      Given the standard rules
      And the house rules "suit-lock=yes, sequences=any-suit"
      And the play goes "Ada 3C 4C 5H, Ben 6C 7H 8H"
      Then the trick is not locked
      When Cho plays "9S 10S JD"
      Then the move stands
      And Dee is to answer

    @id:suit-counts-bind
    Scenario: A lock on two clubs and a heart wants just that
      Given the standard rules
      And the house rules "suit-lock=yes, sequences=any-suit"
      And the play goes "Ada 3C 4C 5H, Ben 6H 7C 8C"
      Then the trick is locked to "C C H"
      When Cho plays "9C 10H JH"
      Then the move is refused as "suit-locked"
      When Cho plays "9C 10H JC"
      Then the move stands
      And Dee is to answer

    @id:twin-suits-under-a-lock
    Scenario: Two clubs do not fit a lock on a club and a heart
      Given the standard rules
      And the house rules "suit-lock=yes, decks=2"
      And the play goes "Ada 5C 5H, Ben 7C 7H"
      When Cho plays "9C 9C"
      Then the move is refused as "suit-locked"

    @id:match-under-a-lock
    Scenario: A match must keep to the lock
      Given the standard rules
      And the house rule "suit-lock=yes"
      And the play goes "Ada 5H, Ben 7H"
      When Cho plays "7S"
      Then the move is refused as "suit-locked"

    @id:bomb-through-a-lock
    Scenario: A bomb of another suit breaks through
      Given the standard rules
      And the house rules "suit-lock=yes, bomb=2"
      And the play goes "Ada 5H, Ben 7H"
      When Cho plays "2S"
      Then the move stands
      And Cho is to lead

    @id:spade-three-through-a-lock
    Scenario: The three of spades takes a joker in a trick locked to hearts
      Given the standard rules
      And the house rules "suit-lock=yes, spade-three=yes, jokers=2"
      And the play goes "Ada 5H, Ben 7H, Cho JK"
      When Dee plays "3S"
      Then the move stands
      And Dee is to lead
