Feature: Common arguments
  You may both be right, at different tables. Each question is answered here for five forms of the game, called
  presets. If your table has agreed on nothing, go by **standard**.

  @rule:arguments-passing
  Rule: Agree what a pass costs
    A pass costs either one turn or the rest of the trick.

    @id:argument-coming-back-in
    Scenario Outline: Can I come back in after passing? (<preset>)
      With `passing=locks-out` you wait for the next trick. With `passing=one-turn` you are asked again when the
      turn comes round.

      Given the <preset> rules
      And the play goes "Ada 4C, Ben pass, Cho 6D, Dee 7H, Ada 9S"
      When Ben plays "KC"
      Then <outcome>

      Examples:
        | preset   | outcome                             |
        | standard | the move is refused as "locked-out" |
        | classic  | the move stands                     |
        | college  | the move stands                     |
        | daifugo  | the move is refused as "locked-out" |
        | big-two  | the move stands                     |

    @id:argument-passing-by-choice
    Scenario Outline: Can I pass when I could play? (<preset>)
      Holding back a good card is part of the game, unless the table has agreed on `must-play=yes`.

      Given the <preset> rules
      And Ben holds "4C AD"
      And the play goes "Ada 9S"
      When Ben passes
      Then <outcome>

      Examples:
        | preset   | outcome         |
        | standard | the move stands |
        | classic  | the move stands |
        | college  | the move stands |
        | daifugo  | the move stands |
        | big-two  | the move stands |

    @id:argument-passing-the-lead
    Scenario Outline: Can I pass when it is my lead? (<preset>)
      No option allows it. With nothing to beat, you always have a play.

      Given the <preset> rules
      And the play goes "Ada 9S, all pass"
      When Ada passes
      Then <outcome>

      Examples:
        | preset   | outcome                            |
        | standard | the move is refused as "must-lead" |
        | classic  | the move is refused as "must-lead" |
        | college  | the move is refused as "must-lead" |
        | daifugo  | the move is refused as "must-lead" |
        | big-two  | the move is refused as "must-lead" |

    @id:argument-leading-low
    Scenario Outline: Everyone passed. Can I lead something lower? (<preset>)
      The old pile is gone, and the new lead owes it nothing.

      Given the <preset> rules
      And the play goes "Ada KS, all pass"
      When Ada plays "4C 4D"
      Then <outcome>

      Examples:
        | preset   | outcome         |
        | standard | the move stands |
        | classic  | the move stands |
        | college  | the move stands |
        | daifugo  | the move stands |
        | big-two  | the move stands |

  @rule:arguments-matching
  Rule: Agree what a matching rank or suit does
    A card of the same rank may be an ordinary answer, no answer at all, or a weapon.

    @id:argument-same-rank
    Scenario Outline: Is it enough to match the rank? (<preset>)
      The choice is between `equal=allowed` and `equal=forbidden`. Where suits are ranked, as with
      `suit-order=big-two`, only a better suit will do.

      Given the <preset> rules
      And the play goes "Ada 7H"
      When Ben plays "7C"
      Then <outcome>

      Examples:
        | preset   | outcome                             |
        | standard | the move stands                     |
        | classic  | the move is refused as "equal-rank" |
        | college  | the move stands                     |
        | daifugo  | the move is refused as "equal-rank" |
        | big-two  | the move is refused as "too-low"    |

    @id:argument-match-skips @asks:skipped
    Scenario Outline: Does matching skip the next player? (<preset>)
      That is the house rule `equal=skips`. Its cousin `equal=burns` ends the trick instead.

      Given the <preset> rules
      And the play goes "Ada 7C"
      When Ben plays "7H"
      Then <outcome>

      Examples:
        | preset   | outcome                             |
        | standard | nobody is skipped                   |
        | classic  | the move is refused as "equal-rank" |
        | college  | Cho is skipped                      |
        | daifugo  | the move is refused as "equal-rank" |
        | big-two  | nobody is skipped                   |

    @id:argument-changing-suit
    Scenario Outline: Two hearts have been played. Can I change suit? (<preset>)
      Nobody has to follow suit, except under `suit-lock=yes`.

      Given the <preset> rules
      And the play goes "Ada 5H, Ben 7H"
      When Cho plays "9C"
      Then <outcome>

      Examples:
        | preset   | outcome                              |
        | standard | the move stands                      |
        | classic  | the move stands                      |
        | college  | the move stands                      |
        | daifugo  | the move is refused as "suit-locked" |
        | big-two  | the move stands                      |

    @id:argument-jumping-in
    Scenario Outline: Can I jump in to complete four of a kind? (<preset>)
      Only `completion=yes` lets anyone play out of turn.

      Given the <preset> rules
      And the play goes "Ada 9C 9D"
      When Dee plays "9H 9S"
      Then <outcome>

      Examples:
        | preset   | outcome                                |
        | standard | the move is refused as "not-your-turn" |
        | classic  | the move is refused as "not-your-turn" |
        | college  | Dee is to lead                         |
        | daifugo  | the move is refused as "not-your-turn" |
        | big-two  | the move is refused as "not-your-turn" |

  @rule:arguments-special-cards
  Rule: Agree which cards have powers
    In the standard game a 2 is merely the highest card, and there are no jokers. Every power beyond that is a house
    rule.

    @id:argument-two-on-a-pair
    Scenario Outline: Does a single 2 beat a pair? (<preset>)
      An answer needs as many cards as the lead. The exception is the bomb, `bomb=2`.

      Given the <preset> rules
      And the play goes "Ada 5C 5D"
      When Ben plays "2S"
      Then <outcome>

      Examples:
        | preset   | outcome                              |
        | standard | the move is refused as "wrong-count" |
        | classic  | the move is refused as "wrong-count" |
        | college  | Ben is to lead                       |
        | daifugo  | the move is refused as "wrong-count" |
        | big-two  | the move is refused as "wrong-count" |

    @id:argument-two-clears @asks:cleared
    Scenario Outline: Does a 2 clear the pile? (<preset>)
      It does at once with `clears=2` or `bomb=2`. Otherwise the others still get their turns.

      Given the <preset> rules
      And the play goes "Ada KC"
      When Ben plays "2D"
      Then <outcome>

      Examples:
        | preset   | outcome             |
        | standard | Cho is to answer    |
        | classic  | Cho is to answer    |
        | college  | the pile is cleared |
        | daifugo  | Cho is to answer    |
        | big-two  | Cho is to answer    |

    @id:argument-wild-two
    Scenario Outline: Are 2s wild? (<preset>)
      With `wild-rank=2`, a 2 takes the rank of the card beside it.

      Given the <preset> rules
      And the play goes "Ada 5C 5D"
      When Ben plays "9H 2S"
      Then <outcome>

      Examples:
        | preset   | outcome                                    |
        | standard | the move is refused as "not-a-combination" |
        | classic  | the play is read as "9 9"                  |
        | college  | the move is refused as "not-a-combination" |
        | daifugo  | the move is refused as "not-a-combination" |
        | big-two  | the move is refused as "not-a-combination" |

    @id:argument-joker-in-a-pair
    Scenario Outline: Can a joker make up a pair? (<preset>)
      That takes jokers in the pack, `jokers=2`, and `joker-play=wild`.

      Given the <preset> rules
      And the play goes "Ada 5C 5D"
      When Ben plays "9H JK"
      Then <outcome>

      Examples:
        | preset   | outcome                              |
        | standard | the move is refused as "not-in-pack" |
        | classic  | the play is read as "9 9"            |
        | college  | the move is refused as "not-in-pack" |
        | daifugo  | the play is read as "9 9"            |
        | big-two  | the move is refused as "not-in-pack" |

    @id:argument-joker-on-a-pair
    Scenario Outline: Does a single joker beat a pair? (<preset>)
      A joker is the highest single card, but it is still one card.

      Given the <preset> rules
      And the play goes "Ada 5C 5D"
      When Ben plays "JK"
      Then <outcome>

      Examples:
        | preset   | outcome                              |
        | standard | the move is refused as "not-in-pack" |
        | classic  | the move is refused as "wrong-count" |
        | college  | the move is refused as "not-in-pack" |
        | daifugo  | the move is refused as "wrong-count" |
        | big-two  | the move is refused as "not-in-pack" |

    @id:argument-spade-three
    Scenario Outline: Does the 3 of spades beat a joker? (<preset>)
      That is the house rule `spade-three=yes`, and it needs jokers in the pack.

      Given the <preset> rules
      When the play goes "<moves>"
      Then <outcome>

      Examples:
        | preset   | moves          | outcome                              |
        | standard | Ada JK         | the move is refused as "not-in-pack" |
        | classic  | Ada JK, Ben 3S | the move is refused as "too-low"     |
        | college  | Ada JK         | the move is refused as "not-in-pack" |
        | daifugo  | Ada JK, Ben 3S | Ben is to lead                       |
        | big-two  | Ada JK         | the move is refused as "not-in-pack" |

    @id:argument-eight-cut @asks:cleared
    Scenario Outline: Does an 8 end the trick? (<preset>)
      That is the eight cut, `clears=8`.

      Given the <preset> rules
      And the play goes "Ada 5C"
      When Ben plays "8D"
      Then <outcome>

      Examples:
        | preset   | outcome             |
        | standard | Cho is to answer    |
        | classic  | Cho is to answer    |
        | college  | Cho is to answer    |
        | daifugo  | the pile is cleared |
        | big-two  | Cho is to answer    |

  @rule:arguments-combinations
  Rule: Agree which cards go down together
    Every preset has sets of one rank. Runs and poker hands are house rules.

    @id:argument-pair-on-a-single
    Scenario Outline: Can I play a pair on a single? (<preset>)
      The lead fixes the number of cards for the whole trick, unless you play `longer-plays=yes`.

      Given the <preset> rules
      And the play goes "Ada 5C"
      When Ben plays "9D 9H"
      Then <outcome>

      Examples:
        | preset   | outcome                              |
        | standard | the move is refused as "wrong-count" |
        | classic  | the move is refused as "wrong-count" |
        | college  | the move is refused as "wrong-count" |
        | daifugo  | the move is refused as "wrong-count" |
        | big-two  | the move is refused as "wrong-count" |

    @id:argument-splitting
    Scenario Outline: Can I break up a set? (<preset>)
      You never have to play all your cards of a rank together.

      Given the <preset> rules
      And Ben holds "9C 9D 9H KS"
      And the play goes "Ada 5S"
      When Ben plays "9D"
      Then <outcome>

      Examples:
        | preset   | outcome         |
        | standard | the move stands |
        | classic  | the move stands |
        | college  | the move stands |
        | daifugo  | the move stands |
        | big-two  | the move stands |

    @id:argument-run
    Scenario Outline: Can I play a run of three? (<preset>)
      Runs of three or more need `sequences=suited` or `sequences=any-suit`. With `poker-hands=yes`, a run has
      exactly five cards.

      Given the <preset> rules
      When Ada plays "4H 5H 6H"
      Then <outcome>

      Examples:
        | preset   | outcome                                    |
        | standard | the move is refused as "not-a-combination" |
        | classic  | the move is refused as "not-a-combination" |
        | college  | the move is refused as "not-a-combination" |
        | daifugo  | the move stands                            |
        | big-two  | the move is refused as "not-a-combination" |

    @id:argument-full-house
    Scenario Outline: Can I play a full house? (<preset>)
      Five-card hands come with `poker-hands=yes`.

      Given the <preset> rules
      When Ada plays "9C 9D 9H 4C 4S"
      Then <outcome>

      Examples:
        | preset   | outcome                                    |
        | standard | the move is refused as "not-a-combination" |
        | classic  | the move is refused as "not-a-combination" |
        | college  | the move is refused as "not-a-combination" |
        | daifugo  | the move is refused as "not-a-combination" |
        | big-two  | the move stands                            |

    @id:argument-four-on-anything
    Scenario Outline: Does four of a kind beat a smaller set? (<preset>)
      Four of a kind is a set like any other: it answers only a set of four.

      Given the <preset> rules
      And the play goes "Ada KC KD"
      When Ben plays "5C 5D 5H 5S"
      Then <outcome>

      Examples:
        | preset   | outcome                                    |
        | standard | the move is refused as "wrong-count"       |
        | classic  | the move is refused as "wrong-count"       |
        | college  | the move is refused as "wrong-count"       |
        | daifugo  | the move is refused as "wrong-count"       |
        | big-two  | the move is refused as "not-a-combination" |

    @id:argument-four-reverses @asks:reversed
    Scenario Outline: Does four of a kind turn the ranks upside down? (<preset>)
      That is a revolution, `revolution=four`.

      Given the <preset> rules
      When Ada plays "5C 5D 5H 5S"
      Then <outcome>

      Examples:
        | preset   | outcome                                    |
        | standard | the ranks run as usual                     |
        | classic  | the ranks run as usual                     |
        | college  | the ranks run as usual                     |
        | daifugo  | the ranks are reversed                     |
        | big-two  | the move is refused as "not-a-combination" |

  @rule:arguments-going-out
  Rule: Agree what happens when someone goes out
    A last play is usually a play like any other, and the rest carry on for the lower places.

    @id:argument-out-on-a-two @asks:sent-to-bottom
    Scenario Outline: Do I lose if I go out on a 2? (<preset>)
      Only if the table has agreed on `forbidden-finish=top` or `forbidden-finish=2`. The play then stands, but you
      go to the bottom.

      Given the <preset> rules
      And the play goes "Ada KC"
      When Ben goes out with "2D"
      Then <outcome>

      Examples:
        | preset   | outcome                |
        | standard | Ben is in place 1      |
        | classic  | Ben is in place 1      |
        | college  | Ben is in place 1      |
        | daifugo  | Ben goes to the bottom |
        | big-two  | Ben is in place 1      |

    @id:argument-beating-a-last-card
    Scenario Outline: Can I beat the last card of someone who has gone out? (<preset>)
      The trick goes on without them, unless you play `after-out=clear` or `hand-ends=first-out`. They keep their
      place either way.

      Given the <preset> rules
      And the play goes "Ada KC out"
      When Ben plays "AD"
      Then <outcome>

      Examples:
        | preset   | outcome                            |
        | standard | the move stands                    |
        | classic  | the move stands                    |
        | college  | the move stands                    |
        | daifugo  | the move stands                    |
        | big-two  | the move is refused as "hand-over" |

    @id:argument-lead-after-a-finish
    Scenario Outline: The trick's winner is out. Does the next player lead? (<preset>)
      The winner's nearest neighbour who is still in the hand inherits the lead.

      Given the <preset> rules
      When the play goes "<moves>"
      Then <outcome>

      Examples:
        | preset   | moves                        | outcome                            |
        | standard | Ada KC out, all pass, Ben 4D | the move stands                    |
        | classic  | Ada KC out, all pass, Ben 4D | the move stands                    |
        | college  | Ada KC out, all pass, Ben 4D | the move stands                    |
        | daifugo  | Ada KC out, all pass, Ben 4D | the move stands                    |
        | big-two  | Ada KC out, Ben 4D           | the move is refused as "hand-over" |

    @id:argument-president-falls @asks:sent-to-bottom
    Scenario Outline: Does a President who is not first out drop to last? (<preset>)
      That is the fall, `fall=yes`.

      Given the <preset> rules
      And the last hand finished Ada, Ben, Cho and Dee
      And the play goes "Ada 9C"
      When Ben goes out with "KD"
      Then <outcome>

      Examples:
        | preset   | outcome                  |
        | standard | Ada is still in the hand |
        | classic  | Ada is still in the hand |
        | college  | Ada is still in the hand |
        | daifugo  | Ada goes to the bottom   |
        | big-two  | Ben is in place 1        |

  @rule:arguments-starting
  Rule: Agree who starts, and what is exchanged
    Settle these before the deal. They are hard to settle fairly once people have seen their cards.

    @id:argument-three-of-clubs
    Scenario Outline: Does the 3 of clubs start? (<preset>)
      It is the lowest card, so `first-lead=lowest-card` and `first-lead=3C` both pick its holder. Some games have
      `first-lead=3D`.

      Given the <preset> rules
      And a new hand is dealt
      And Ada holds "3C 9C"
      And Ben holds "3D KD"
      And Cho holds "5C 8H"
      And Dee holds "6S 2C"
      When Ada plays "3C"
      Then <outcome>

      Examples:
        | preset   | outcome                                |
        | standard | the move stands                        |
        | classic  | the move stands                        |
        | college  | the move stands                        |
        | daifugo  | the move is refused as "not-your-turn" |
        | big-two  | the move is refused as "not-your-turn" |

    @id:argument-keeping-the-three
    Scenario Outline: My 3 won me the first lead. Can I lead something else? (<preset>)
      The card only finds the leader, unless you play `opening-card=required`.

      Given the <preset> rules
      And a new hand is dealt
      And Ada holds "3C 3D 9C"
      And Ben holds "4D KD"
      And Cho holds "5C 8H"
      And Dee holds "6S 2C"
      When Ada plays "9C"
      Then <outcome>

      Examples:
        | preset   | outcome                               |
        | standard | the move stands                       |
        | classic  | the move stands                       |
        | college  | the move stands                       |
        | daifugo  | the move stands                       |
        | big-two  | the move is refused as "opening-card" |

    @id:argument-two-cards-up
    Scenario Outline: Does the Scum hand over two cards? (<preset>)
      The usual swaps are `exchange=2/1/1`, `exchange=2/1` and `exchange=1`. With `exchange=none` everyone keeps
      their deal.

      Given the <preset> rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "4D KH AH 2C"
      When Dee gives "AH 2C" to Ada
      Then <outcome>

      Examples:
        | preset   | outcome                              |
        | standard | the move stands                      |
        | classic  | the move is refused as "gift-count"  |
        | college  | the move stands                      |
        | daifugo  | the move stands                      |
        | big-two  | the move is refused as "no-gift-due" |

    @id:argument-choosing-the-tribute
    Scenario Outline: Can the Scum choose which cards to give? (<preset>)
      Wherever there is an exchange, the lower player gives their highest cards. Only the upper player has a free
      choice, and `exchange-return=lowest` takes that away too.

      Given the <preset> rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Dee holds "4D KH AH 2C"
      When Dee gives "<cards>" to Ada
      Then <outcome>

      Examples:
        | preset   | cards | outcome                                |
        | standard | KH AH | the move is refused as "wrong-tribute" |
        | classic  | AH    | the move is refused as "wrong-tribute" |
        | college  | KH AH | the move is refused as "wrong-tribute" |
        | daifugo  | KH AH | the move is refused as "wrong-tribute" |
        | big-two  | KH AH | the move is refused as "no-gift-due"   |

    @id:argument-president-leads
    Scenario Outline: Does the President lead the next hand? (<preset>)
      The choices are `later-lead=president`, `later-lead=scum`, and `later-lead=as-first`, which goes by a card
      every time.

      Given the <preset> rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ada holds "4C 5C 9C"
      And Ben holds "3D 6C"
      And Cho holds "7C AS"
      And Dee holds "10D AH 2C"
      When the play goes "<moves>"
      Then <outcome>

      Examples:
        | preset   | moves                                                                | outcome                                |
        | standard | Dee gives AH 2C, Ada gives 4C 5C, Cho gives AS, Ben gives 6C, Ada 9C | the move stands                        |
        | classic  | Dee gives 2C, Ada gives 4C, Ada 9C                                   | the move stands                        |
        | college  | Dee gives AH 2C, Ada gives 4C 5C, Cho gives AS, Ben gives 6C, Ada 9C | the move stands                        |
        | daifugo  | Dee gives AH 2C, Ada gives 4C 5C, Cho gives AS, Ben gives 6C, Ada 9C | the move is refused as "not-your-turn" |
        | big-two  | Ada 9C                                                               | the move is refused as "not-your-turn" |
