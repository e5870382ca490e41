Feature: Never a guess
  A wrong ruling is worse than none. The referee uses all that a log shows, and asks where that is not enough.

  @rule:two-readings
  Rule: Cards that can be read two ways are read as the rules allow, or asked about
    `a 10` may be one card or two, `2x5` two 5s or five 2s, `7s` a spade or several 7s, and `ten jack` two cards or
    ten. The referee takes the only reading that is a play under the rules. If both are, it takes the usual one:
    a small `a` before one card is the article, the rank comes before an `x`, and a lone `7s` is a spade. If that
    leads to a refusal and the other would stand, it asks. It also asks where a card may be the next player's name.

    @id:article-before-a-card
    Scenario: An ace and a 10 are no play, so this is one 10
      Given the standard rules
      When the play goes "Ada 9, Ben a 10"
      Then Cho is to answer

    @id:article-or-wild-pair
    Scenario: Where 2s are wild, an ace and a 2 would stand
      Given the classic rules
      When the play goes "Ada 9 9, Ben a 2"
      Then the referee stops with "syntax"
      And the ruling mentions "two ways"

    @id:article-and-too-low
    Scenario: A move that is wrong either way is refused
      Given the standard rules
      When the play goes "Ada 9, Ben a 5"
      Then the move is refused as "too-low"

    @id:articles-in-a-story
    Scenario: An article may come before each card
      Given the standard rules
      When the play goes "Ada plays a 5 and a 5, Ben plays a pair of kings and goes out"
      Then Ben is in place 1
      And Cho is to answer

    @id:count-before-the-rank
    Scenario: Five 2s are no play, so these are two 5s
      Given the standard rules
      When the play goes "Ada 2x5, Ben 6 6"
      Then Cho is to answer

    @id:which-number-is-the-count
    Scenario: Four 2s and two 4s are both plays
      Given the standard rules
      When the play goes "Ada 2x4, Ben 5 5"
      Then the referee stops with "syntax"
      And the ruling mentions "2x4"

    @id:plural-or-spade
    Scenario: A spade would be refused where a pair would stand
      Given the standard rules
      When the play goes "Ada pair of 5s, Ben 7s"
      Then the referee stops with "syntax"
      And the ruling mentions "7s"

    @id:number-words-as-ranks
    Scenario: Nobody plays ten jacks
      Given the standard rules
      And the house rule "sequences=any-suit"
      When the play goes "Ada ten jack queen"
      Then the play is read as "10 J Q"

    @id:card-or-name
    Scenario: Jack may be a card or a player
      Given the standard rules
      When the play goes "Eve 5 Jack 7"
      Then the referee stops with "syntax"
      And the ruling mentions "Jack"

  @rule:later-evidence
  Rule: A card shown later was held all along
    A card that a player plays, gives or discards later in the hand, and did not receive in between, was in their
    holding before. The tribute, the return, a pass under must-play and the first lead are judged on such cards.
    The ruling falls on the earlier move, and names the later one that proves it.

    @id:later-play-proves-the-tribute
    Scenario: A 2 that is played later was kept back
      Given the standard rules
      When the play goes:
        """
        previous: Ada Ben Cho Dee
        hand
        Dee gives K A; Ada gives 3 3; Cho gives A; Ben gives 4
        Ada 5, Ben 6, Cho 7, Dee 2
        """
      Then the move is refused as "wrong-tribute"
      And the ruling mentions "Dee 2"

    @id:returned-card-proves-nothing
    Scenario: It proves nothing if it came back in the return
      Given the standard rules
      When the play goes:
        """
        previous: Ada Ben Cho Dee
        hand
        Dee gives K A; Ada gives 2 3; Cho gives A; Ben gives 4
        Ada 5, Ben 6, Cho 7, Dee 2
        """
      Then Ada is to answer

    @id:unseen-return-proves-nothing
    Scenario: Nor if it may have come back unseen
      Given the standard rules
      When the play goes:
        """
        previous: Ada Ben Cho Dee
        hand
        Dee gives K A; Ada gives ? ?; Cho gives A; Ben gives 4
        Ada 5, Ben 6, Cho 7, Dee 2
        """
      Then Ada is to answer

    @id:later-play-proves-the-return
    Scenario: A 3 that is played later should have been returned
      Given the standard rules
      And the house rules "exchange=1, exchange-return=lowest"
      When the play goes:
        """
        previous: Ada Ben Cho Dee
        hand
        Dee gives 2; Ada gives 6
        Ada 3
        """
      Then the move is refused as "wrong-return"

    @id:later-play-proves-a-pass
    Scenario: A king that is played later could have answered a 9
      Given the standard rules
      And the house rule "must-play=yes"
      When the play goes:
        """
        Ada 9, Ben pass, Cho pass, Dee pass
        Ada 4, Ben K
        """
      Then the move is refused as "must-play"
      And the ruling mentions "Ben K"

    @id:gift-since-the-pass
    Scenario: Not if it was received since the pass
      Given the standard rules
      And the house rules "must-play=yes, gives=7"
      When the play goes:
        """
        Ada 9, all pass
        Ada 7, Ada gives K, Ben K
        """
      Then Cho is to answer

    @id:later-play-proves-the-lead
    Scenario: Whoever has all four 3s had the lowest card
      Given the standard rules
      When the play goes:
        """
        hand
        Ada 5, Ben pass, Cho 9, all pass
        Cho 3 3 3 3
        """
      Then the move is refused as "not-your-turn"
      And Cho is to lead

    @id:three-threes-prove-nothing
    Scenario: Three of them leave it open
      Given the standard rules
      When the play goes:
        """
        hand
        Ada 5, Ben pass, Cho 9, all pass
        Cho 3 3 3
        """
      Then the rule "first-lead" is left unchecked

  @rule:result-lines
  Rule: A hand may be logged by its result alone
    A `result:` line gives a finishing order. It is a whole hand: it scores, counts towards the end of the game,
    reseats the players if the rules do, and sets the next exchange. Whatever follows it belongs to the next deal.

    @id:results-score
    Scenario: Results are scored
      Given the standard rules
      When the play goes:
        """
        result: Cho Ada Dee Ben
        result: Ada Cho Dee Ben
        """
      Then the scores are Ada 3, Ben 0, Cho 3 and Dee 0

    @id:result-sets-the-exchange
    Scenario: A result sets the seats and the exchange
      Given the classic rules
      When the play goes:
        """
        result: Cho Ada Dee Ben
        Ben gives BJ, Cho gives 3C, Cho 5
        """
      Then Ada is to answer
      And the order of play is Cho, Ada, Dee and Ben

    @id:result-after-the-end
    Scenario: No result follows the end of the game
      Given the standard rules
      And the house rule "game-hands=1"
      When the play goes:
        """
        result: Cho Ada Dee Ben
        result: Ada Cho Dee Ben
        """
      Then the move is refused as "game-over"

    @id:result-names-everyone
    Scenario: A result names every player
      Given the standard rules
      When the play goes:
        """
        players: Ada Ben Cho Dee
        result: Cho Ada Dee
        """
      Then the referee stops with "bad-setup"
      And the ruling mentions "every player"
