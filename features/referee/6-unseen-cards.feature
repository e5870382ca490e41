Feature: Gifts and discards that nobody saw
  Cards change hands face down, so whoever writes the log may know only how many there were.

  @rule:unseen-cards
  Rule: A question mark is a card that the writer did not see
    In a gift or a discard, `?` stands for one card, in the exchange or in mid-trick. The number of cards is
    checked, and the cards themselves may be anything. The referee cannot keep a stated holding true without them,
    so it asks for them unless every holding that they leave or join is unknown.

    @id:unseen-gift
    Scenario: Ada gives two cards that nobody saw
      Given the daifugo rules
      And the house rule "gives=7"
      And the play goes "Ada 7H 7S, Ada gives ? ?"
      When Ben plays "9D 9C"
      Then Cho is to answer

    @id:unseen-gift-is-counted
    Scenario: One unseen card is too few for two 7s
      Given the standard rules
      And the house rule "gives=7"
      And the play goes "Ada 7 7"
      When Ada gives "?"
      Then the move is refused as "gift-count"

    @id:gift-seen-in-part
    Scenario: One card was seen, and is known to be Ben's
      Given the standard rules
      And the house rule "gives=7"
      And the play goes "Ada 7 7, Ada gives KS ?, Ben pass"
      When Cho plays "KS KH"
      Then the move is refused as "too-many-copies"

    @id:unseen-gift-and-a-stated-holding
    Scenario Outline: An unseen gift cannot <case> a stated holding
      Given the standard rules
      And the house rule "gives=7"
      And <player> holds "4S 7H 9C"
      And the play goes "Ada 7"
      When Ada gives "?"
      Then the referee stops with "needs-detail"

      Examples:
        | case  | player |
        | leave | Ada    |
        | join  | Ben    |

    @id:unseen-gift-beside-a-stated-holding
    Scenario: Another player's stated holding is not touched
      Given the standard rules
      And the house rule "gives=7"
      And Cho holds "4S 9C"
      And the play goes "Ada 7"
      When Ada gives "?"
      Then Ben is to answer

    @id:unseen-discard
    Scenario: A discard touches only its own player's holding
      Given the standard rules
      And the house rule "discards=10"
      And Ben holds "4S KC"
      And the play goes "Ada 10"
      When Ada discards "?"
      Then Ben is to answer

    @id:unseen-discard-from-a-stated-holding
    Scenario: From a stated holding, the discard has to be named
      Given the standard rules
      And the house rule "discards=10"
      And Ada holds "4S 10H KC"
      And the play goes "Ada 10H"
      When Ada discards "?"
      Then the referee stops with "needs-detail"

    @id:unseen-last-card
    Scenario: A last card may be unseen
      Given the standard rules
      And the house rule "discards=10"
      When the play goes "Ada 10, Ada discards ? out"
      Then Ada is in place 1

    @id:unseen-exchange
    Scenario: A whole exchange may be unseen
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      When the play goes "Dee gives ? ?, Ada gives ? ?, Cho gives ?, Ben gives ?"
      Then Ada is to lead
      And the rule "tribute" is left unchecked

    @id:unseen-return-may-be-the-tribute
    Scenario: An unseen return may have been the tribute itself
      Given the standard rules
      And the house rule "exchange=1"
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And the play goes "Dee gives 2C, Ada gives ?, Ada 5, Ben pass, Cho pass"
      When Dee plays "2C"
      Then Ada is to answer

    @id:unseen-tribute-to-a-stated-holding
    Scenario: An unseen tribute cannot join a stated holding
      Given the standard rules
      And the last hand finished Ada, Ben, Cho and Dee
      And a new hand is dealt
      And Ada holds "3C 4C"
      When Dee gives "? ?"
      Then the referee stops with "needs-detail"

  @rule:unknown-shedding
  Rule: An unknown holding sheds in full, unless the log says that it is out
    A player whose holding is not stated is taken to have enough cards for what they owe. A smaller gift or discard
    stands only if it is marked `out`, as all that they had left. A card that is named as it changes hands is seen
    once, and is known to be with its new owner.

    @id:short-gift-needs-an-out
    Scenario: One card for two 7s must be Ada's last
      Given the standard rules
      And the house rule "gives=7"
      And the play goes "Ada 7 7"
      When Ada gives "4S"
      Then the move is refused as "gift-count"
      When the play goes "Ada gives 4S out"
      Then Ada is in place 1

    @id:long-gift-is-not-excused
    Scenario: Going out does not excuse a card too many
      Given the standard rules
      And the house rule "gives=7"
      And the play goes "Ada 7"
      When the play goes "Ada gives 4S 5S out"
      Then the move is refused as "gift-count"

    @id:shed-out-with-cards-left
    Scenario: A stated holding cannot be out with a card still in it
      Given the standard rules
      And the house rule "discards=10"
      And Ada holds "4S 10H KC"
      When the play goes "Ada 10H, Ada discards 4S out"
      Then the referee stops with "bad-setup"
      And the ruling mentions "KC"

    @id:seven-pass-is-seen-once
    Scenario: Ben may play the card that he was given
      Given the standard rules
      And the house rule "gives=7"
      And the play goes "Ada 7, Ada gives KS"
      When Ben plays "KS"
      Then Cho is to answer

    @id:seven-pass-stays-with-its-receiver
    Scenario: Cho may not
      Given the standard rules
      And the house rule "gives=7"
      And the play goes "Ada 7, Ada gives KS, Ben pass"
      When Cho plays "KS"
      Then the move is refused as "too-many-copies"

    @id:shed-card-seen-elsewhere
    Scenario: A card that has been played cannot be given
      Given the standard rules
      And the house rule "gives=7"
      And the play goes "Ada 5C, Ben 7"
      When Ben gives "5C"
      Then the move is refused as "too-many-copies"

    @id:gift-to-a-stated-holding
    Scenario: A named gift from an unknown holding joins a stated one
      Given the standard rules
      And the house rule "gives=7"
      And Ben holds "4C"
      And the play goes "Ada 7"
      When Ada gives "KS"
      Then Ben is left with "4C KS"
