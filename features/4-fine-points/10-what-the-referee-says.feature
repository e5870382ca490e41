Feature: What the referee says
  A verdict is more than yes or no. It names the rule that decided it, tells what followed from each move, and can
  list the moves that were open.

  @rule:cited-rules
  Rule: A ruling names the rule that decided it
    One ruling code can have many causes: a play may be too low by its rank, its suit or its wild cards. The referee
    cites the rule that made the difference, so that the table knows which rule to look up, or to change. For a move
    out of turn, that is whatever gave the turn to someone else. When the referee stops for a missing suit, it is
    the rule that needs the suit.

    @id:rule-behind-a-refused-answer
    Scenario Outline: A refused answer cites the rule that it falls short of
      Given the standard rules
      And the house rules "<rules>"
      And the play so far is "Ada <pile>"
      When Ben tries "<answer>"
      Then the move is refused as "<code>" under the rule "<rule>"

      Examples:
        | fault               | rules                               | pile      | answer         | code              | rule               |
        | a lower rank        | suit-order=bridge                   | 9         | 3              | too-low           | beat-the-rank      |
        | a lower suit        | suit-order=bridge                   | 9H        | 9D             | too-low           | suit-order         |
        | the red joker       | jokers=2, ranked-jokers=yes         | BJ        | RJ             | too-low           | ranked-jokers      |
        | a wild set          | wild-rank=2, natural-beats-wild=yes | 9 9       | 9 2            | too-low           | natural-beats-wild |
        | a lower class       | poker-hands=yes, suit-order=bridge  | 3 3 3 4 4 | 5C 6D 7H 8S 9C | too-low           | poker-hands        |
        | a revolution        | revolution=four                     | 6 6 6 6   | 7 7 7 7        | too-low           | revolution         |
        | a jack back         | reverse-trick=J                     | J         | Q              | too-low           | reverse-trick      |
        | a joker, reversed   | jokers=1, revolution=joker          | JK        | 5              | too-low           | beat-the-rank      |
        | fewer cards         | longer-plays=yes                    | 9 9       | K              | wrong-count       | longer-plays       |
        | longer but level    | longer-plays=yes                    | 9         | 9 9            | equal-rank        | longer-plays       |
        | a set of five       | decks=2                             | 5 5 5 5   | 9 9 9 9 9      | not-a-combination | sets               |
        | two ranks           | decks=2                             | 5 5       | 6 7            | not-a-combination | sets               |
        | a set of four       | max-set=3                           | 5 5 5     | 9 9 9 9        | not-a-combination | max-set            |
        | a gap               | sequences=any-suit                  | 3 4 5     | 6 7 9          | not-a-combination | sequences          |
        | a gap between pairs | multiple-sequences=yes              | 3 3 4 4   | 6 6 8 8        | not-a-combination | multiple-sequences |
        | five odd cards      | poker-hands=yes, suit-order=bridge  | 3 3 3 4 4 | 5C 6D 8H 9S QC | not-a-combination | poker-hands        |

    @id:rule-behind-the-turn
    Scenario Outline: A move out of turn cites what gave the turn away
      Given the standard rules
      And the house rules "<rules>"
      And the play so far is "<play>"
      When <player> tries "A"
      Then the move is refused as "not-your-turn" under the rule "<rule>"

      Examples:
        | cause                 | rules               | play                | player | rule              |
        | a skip                | skips=5             | Ada 5               | Ben    | skip-cards        |
        | a skip that is past   | skips=5             | Ada 5, Cho 6        | Ada    | turn-order        |
        | a change of direction | reverse-direction=9 | Ada 9               | Ben    | reverse-direction |
        | a clearing card       | clears=8            | Ada 8               | Ben    | clearing-cards    |
        | a last play           | after-out=continue  | Ada K out           | Cho    | turn-order        |
        | a winner who is out   | after-out=continue  | Ada K out, all pass | Cho    | lead-after-out    |

    @id:rule-behind-the-first-lead
    Scenario Outline: A wrong first lead cites the way that the leader is found
      Given the standard rules
      And the house rules "<rules>"
      And a new hand is dealt
      And Ada holds "3C 3D"
      When Cho tries "8"
      Then the move is refused as "not-your-turn" under the rule "<rule>"

      Examples:
        | leader            | rules                   | rule             |
        | a named card      | first-lead=3D           | named-first-lead |
        | the dealer's left | first-lead=dealers-left | dealers-left     |

    @id:rule-behind-a-later-lead
    Scenario Outline: A wrong lead in a later hand cites the rule for later hands
      Given the standard rules
      And the house rules "exchange=none, later-lead=<leader>"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ben holds "3C 9D"
      When Cho tries "8"
      Then the move is refused as "not-your-turn" under the rule "<rule>"

      Examples:
        | leader    | rule              |
        | president | later-lead        |
        | scum      | other-later-leads |
        | as-first  | other-later-leads |

    @id:rule-behind-an-agreed-exchange
    Scenario: A wrong gift cites the exchange that the table agreed
      Given the standard rules
      And the house rule "exchange=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      When Dee tries to give "2C 2D" to Ada
      Then the move is refused as "gift-count" under the rule "exchange-size"
      When Cho tries to give "AH" to Ben
      Then the move is refused as "no-gift-due" under the rule "exchange-size"

    @id:rule-behind-a-forced-play
    Scenario: A forbidden pass cites must-play
      Given the standard rules
      And the house rule "must-play=yes"
      And Ben holds "4C 9D"
      And the play so far is "Ada 5"
      When Ben tries to pass
      Then the move is refused as "must-play" under the rule "must-play"

    @id:rule-behind-the-opening-card
    Scenario: A lead without the opening card, or its suit, cites that rule
      Given the standard rules
      And the house rule "opening-card=required"
      And a new hand is dealt
      And Ada holds "3C 3D 9C"
      When Ada tries "9C"
      Then the move is refused as "opening-card" under the rule "opening-card"
      When Ada tries "3"
      Then the referee stops with "needs-detail" under the rule "opening-card"

    @id:rule-behind-a-fallen-player
    Scenario: A fallen President is out by the fall
      Given the standard rules
      And the house rule "fall=yes"
      And the last hand finished Ada, Ben, Cho and Dee
      And the play so far is "Ada 5, Ben 9 out"
      When Ada tries "K"
      Then the move is refused as "already-out" under the rule "fall"

    @id:rule-behind-a-missing-suit
    Scenario Outline: A request for a suit cites the rule that needs it
      Given the standard rules
      And the house rules "<rules>"
      And the play so far is "<play>"
      When <player> tries "<answer>"
      Then the referee stops with "needs-detail" under the rule "<rule>"

      Examples:
        | question        | rules                              | play               | player | answer      | rule             |
        | which joker     | jokers=2, ranked-jokers=yes        | Ada JK             | Ben    | JK          | ranked-jokers    |
        | which 3         | jokers=2, spade-three=yes          | Ada JK             | Ben    | 3           | spade-three      |
        | which queen     | clears=QH                          | Ada 5              | Ben    | Q           | clearing-cards   |
        | which last card | forbidden-finish=3S                | Ada 3H             | Ben    | 3 out       | forbidden-finish |
        | is it a heart   | suit-lock=yes                      | Ada 5H, Ben 7H     | Cho    | 9           | suit-lock        |
        | is it suited    | sequences=suited                   | Ada 3H 4H 5H       | Ben    | 6 7 8       | sequences        |
        | is it a flush   | poker-hands=yes, suit-order=bridge | Ada 3C 4D 5H 6S 7C | Ben    | 4 6 8 10 QH | poker-hands      |

    @id:rule-behind-a-crowded-table
    Scenario: Eight players with one deck are stopped by the size of the table
      Given the standard rules
      And the players are Ada, Ben, Cho, Dee, Eve, Fay, Gus and Hal
      And a new hand is dealt
      Then the referee stops with "bad-setup" under the rule "table-size"

    @id:rule-behind-a-small-table
    Scenario: So are three
      Given the standard rules
      And the players are Ada, Ben and Cho
      And a new hand is dealt
      Then the referee stops with "bad-setup" under the rule "table-size"

    @id:rule-behind-thirteen-seats
    Scenario: Even a position has twelve seats at most
      Given the standard rules
      And the players are A, B, C, D, E, F, G, H, I, J, K, L and M
      Then the referee stops with "bad-setup" under the rule "table-size"

    @id:rule-behind-an-impossible-log
    Scenario: A log that cannot be true cites that rule
      Given the standard rules
      And Ada holds "5H 9C"
      When Ada tries to go out with "5H"
      Then the referee stops with "bad-setup" under the rule "impossible-logs"

    @id:rule-behind-agreed-limits
    Scenario Outline: A table outside its own limits is stopped by those limits
      Given the standard rules
      And the house rule "<limit>"
      And the players are Ada, Ben, Cho, Dee and Eve
      And a new hand is dealt
      Then the referee stops with "bad-setup" under the rule "player-limits"

      Examples:
        | limit         |
        | max-players=4 |
        | min-players=6 |

  @rule:consequences
  Rule: The referee tells what followed from a move, and by which rule
    Knowing that a move stands seldom ends the argument. So the referee also reports each thing that it brought
    about: a wild card read as some rank (`wild`), a reversal of ranks or direction (`reversed`), a suit lock
    (`locked`), a skip (`skipped`), a finish (`out`, or `sent-to-bottom`) and the end of the hand (`hand-over`).

    The end of a trick is `cleared`. With it may come a change in the order of ranks (`order-changed`), and a lead
    that goes to someone other than the winner (`lead-passed`).

    @id:reported-clears
    Scenario Outline: Each way of ending a trick is reported under its own rule
      Given the standard rules
      And the house rules "<rules>"
      When the play so far is "<play>"
      Then the referee reports "cleared" under the rule "<rule>"

      Examples:
        | ending              | rules                     | play                                        | rule            |
        | everyone passes     | passing=locks-out         | Ada 9, all pass                             | winner-leads    |
        | nobody is left      | passing=locks-out         | Ada 5, Ben 6 out, Cho pass, Dee pass, Ada 7 | winner-leads    |
        | an eight cut        | clears=8                  | Ada 8                                       | clearing-cards  |
        | four in a row       | clears=four-in-a-row      | Ada 9 9, Ben 9 9                            | four-in-a-row   |
        | a burn              | equal=burns               | Ada 9, Ben 9                                | equal-burns     |
        | a bomb              | bomb=2                    | Ada K K, Ben 2                              | bomb            |
        | a completion        | completion=yes            | Ada 9, Cho 9 9 9                            | completion      |
        | the three of spades | jokers=2, spade-three=yes | Ada JK, Ben 3S                              | spade-three     |
        | a last play         | after-out=clear           | Ada 5 out                                   | after-out-clear |

    @id:reported-effects
    Scenario Outline: So is everything else that a play brings about
      Given the standard rules
      And the house rules "<rules>"
      When the play so far is "<play>"
      Then the referee reports "<report>" under the rule "<rule>"

      Examples:
        | effect               | rules                                        | play                            | report         | rule                  |
        | a wild joker         | jokers=2, joker-play=wild                    | Ada 9 JK                        | wild           | wild-jokers           |
        | a wild 2             | wild-rank=2                                  | Ada 9 2                         | wild           | wild-rank             |
        | a matching skip      | equal=skips                                  | Ada 9, Ben 9                    | skipped        | equal-skips           |
        | a skip card          | skips=5                                      | Ada 5                           | skipped        | skip-cards            |
        | a short revolution   | revolution=four, revolution-lasts=next-trick | Ada 6 6 6 6                     | reversed       | revolution-next-trick |
        | its reversed trick   | revolution=four, revolution-lasts=next-trick | Ada 6 6 6 6, all pass           | order-changed  | revolution-next-trick |
        | the end of jack back | reverse-trick=J                              | Ada J, all pass                 | order-changed  | reverse-trick         |
        | a clean finish       | forbidden-finish=8                           | Ada 9 out                       | out            | going-out             |
        | a forbidden finish   | forbidden-finish=8                           | Ada 8 out                       | sent-to-bottom | forbidden-finish      |
        | a winner who is out  | after-out=continue                           | Ada K out, all pass             | lead-passed    | lead-after-out        |
        | one player left      | hand-ends=last-player                        | Ada 5 out, Ben 6 out, Cho 7 out | hand-over      | last-player           |
        | a race won           | hand-ends=first-out                          | Ada 5 out                       | hand-over      | first-out             |

    @id:reported-fall
    Scenario: A fall is reported with the finish that caused it
      Given the standard rules
      And the house rule "fall=yes"
      And the last hand finished Ada, Ben, Cho and Dee
      And the play so far is "Ada 5"
      When Ben goes out with "9"
      Then the referee reports "out" under the rule "going-out"
      And the referee reports "sent-to-bottom" under the rule "fall"

    @id:reported-together
    Scenario: One play may be reported under several rules
      Given the standard rules
      And the house rules "revolution=J, reverse-trick=J, reverse-direction=J, suit-lock=yes"
      And the play so far is "Ada 5H"
      When Ben plays "JH"
      Then the referee reports "reversed" under the rule "revolution"
      And the referee reports "reversed" under the rule "reverse-trick"
      And the referee reports "reversed" under the rule "reverse-direction"
      And the referee reports "locked" under the rule "suit-lock"

    @id:not-reported
    Scenario Outline: What did not happen is not reported
      Given the standard rules
      And the house rules "<rules>"
      When the play so far is "<play>"
      Then the referee does not report "<report>"

      Examples:
        | case                       | rules                              | play                  | report        |
        | a revolution goes on       | revolution=four                    | Ada 6 6 6 6, all pass | order-changed |
        | a cleared pile has no lock | suit-lock=yes, clears=8            | Ada 5H, Ben 8H        | locked        |
        | a full house is natural    | poker-hands=yes, suit-order=bridge | Ada 3 3 3 4 4         | wild          |

  @rule:listed-moves
  Rule: Every legal move is listed, once
    Asked what a player may do, the referee lists each play or gift that is sure to stand, and the pass if that is
    allowed. Choices that differ only in suits that no rule reads count as one. Wild cards are listed undeclared.

    @id:listed-leads
    Scenario Outline: The leads from a holding
      Given the standard rules
      And the house rules "<rules>"
      And Ada holds "<holding>"
      Then Ada may choose from "<choices>"

      Examples:
        | holding with      | rules                       | holding     | choices                                   |
        | two 3s            | spade-three=no              | 3C 3S       | 3, 3 3                                    |
        | a useful spade    | spade-three=yes             | 3C 3S       | 3C, 3S, 3C 3S                             |
        | a forbidden spade | forbidden-finish=3S         | 3C 3S       | 3C, 3S, 3C 3S                             |
        | ranked jokers     | jokers=2, ranked-jokers=yes | RJ BJ       | RJ, BJ                                    |
        | a wild joker      | jokers=2, joker-play=wild   | 9C 9D 9H JK | 9, 9 9, 9 9 9, JK, 9 JK, 9 9 JK, 9 9 9 JK |
        | the lowest run    | sequences=any-suit          | 3C 4D 5H    | 3, 4, 5, 3 4 5                            |
        | a bare card       | sequences=suited            | 5H 6H 7H K  | 5H, 6H, 7H, K, 5H 6H 7H                   |

    @id:listed-answers
    Scenario Outline: The answers from a holding
      Given the standard rules
      And the house rules "<rules>"
      And Ben holds "<holding>"
      When Ada plays "<pile>"
      Then Ben may choose from "<choices>"

      Examples:
        | answers               | rules                                   | pile    | holding            | choices            |
        | equal and higher runs | sequences=any-suit                      | 5 6 7   | 4C 5D 6D 7D 8D     | 5 6 7, 6 7 8, pass |
        | only the high run     | sequences=any-suit                      | 7 8 9   | 4C 5C 6C 10D JD QD | 10 J Q, pass       |
        | only the low run      | sequences=any-suit, revolution=sequence | 7 8 9   | 4C 5C 6C 10D JD QD | 4 5 6, pass        |
        | pairs from a three    | multiple-sequences=yes                  | 3 3 4 4 | 5C 5D 5H 6C 6D 7C  | 5 5 6 6, pass      |
        | nothing that is sure  | suit-order=bridge, must-play=yes        | 9       | 4C 9H              | pass               |

    @id:listed-wild-answers
    Scenario Outline: The answers from a holding with wild jokers
      Given the standard rules
      And the house rules "jokers=2, joker-play=wild, <option>"
      And Ben holds "<holding>"
      When Ada plays "<pile>"
      Then Ben may choose from "<choices>"

      Examples:
        | jokers            | option                 | pile    | holding     | choices                             |
        | in a longer set   | longer-plays=yes       | 5       | 4D 9C JK    | 9, JK, 9 JK, pass                   |
        | anywhere in a run | sequences=any-suit     | 3 4 5   | 6C 7C 8C JK | 6 7 8, 6 7 JK, 6 8 JK, 7 8 JK, pass |
        | in two gaps       | sequences=any-suit     | 3 4 5 6 | 6C 9C JK JK | 6 9 JK JK, pass                     |
        | in a run of pairs | multiple-sequences=yes | 3 3 4 4 | 5C 5D 6C JK | 5 5 6 JK, pass                      |

    @id:listed-openings
    Scenario: Every listed first lead has the opening card
      Given the standard rules
      And the house rules "first-lead=3S, opening-card=required, sequences=any-suit"
      And a new hand is dealt
      And Ada holds "3C 3S 4D 5D"
      Then Ada may choose from "3S, 3C 3S, 3S 4D 5D"

    @id:listed-tributes
    Scenario Outline: The tributes from a holding
      Given the standard rules
      And the house rules "<rules>"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "5D KC AH AS 2C"
      Then Dee may choose from "<choices>"

      Examples:
        | aces           | rules             | choices      |
        | alike          | suit-order=none   | A 2          |
        | told apart     | suit-lock=yes     | AH 2C, AS 2C |
        | ranked by suit | suit-order=bridge | AS 2C        |
        | high           | high-rank=A       | A A          |

    @id:listed-returns
    Scenario Outline: The cards that may go back
      Given the standard rules
      And the house rule "exchange-return=<return>"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ada holds "3C 7H"
      When Dee gives "2C 2D" to Ada
      Then Ada may choose from "<choices>"

      Examples:
        | return | choices            |
        | choice | 3 7, 3 2, 7 2, 2 2 |
        | lowest | 3 7                |

    @id:listed-pairs-in-any-suits
    Scenario: Suited sequences do not make runs of pairs suited
      Given the standard rules
      And the house rules "sequences=suited, multiple-sequences=yes"
      And Ben holds "5C 5D 6H 6S"
      When Ada plays "3 3 4 4"
      Then Ben may choose from "5C 5D 6H 6S, pass"

    @id:listed-jokers-are-alike
    Scenario: Jokers that are not ranked are one choice
      Given the standard rules
      And the house rule "jokers=2"
      And Ada holds "RJ BJ"
      Then Ada may choose from "JK"
