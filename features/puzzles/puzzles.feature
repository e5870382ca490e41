Feature: Puzzle answers
  Each is an ending with every card face up, in which Ada is to move and exactly one move takes her out first against
  the best defence. The moves that follow it are one way in which the play can go. The words speak to Ada.

  @rule:puzzles-first-steps
  Rule: Puzzles: first steps
    Each turns on one thing that every hand of the standard game is made of.

    @id:puzzle-last-card-last
    Scenario: Which card first?
      Your last card never has to win a trick. So play the card that cannot be beaten first, and go out on the weak
      one.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "4S 2H"
      And Ben holds "9D"
      Then Ada wins only with "2"
      When the play goes "Ada 2H, Ben pass, Ada 4S"
      Then Ada is in place 1

    @id:puzzle-pair-against-one
    Scenario: He has one card
      One card cannot answer a pair, however high it is. Lead any single, and Ben goes out on it.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "3H 5C 5D"
      And Ben holds "KD"
      Then Ada wins only with "5 5"
      When the play goes "Ada 5C 5D, Ben pass, Ada 3H"
      Then Ada is in place 1

    @id:puzzle-equal-is-enough
    Scenario: Nothing higher
      An equal card is a legal answer. Ben's 8 is too low to go on it, so the lead is yours.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "4S 9D"
      And Ben holds "8S 9C"
      And Ben plays "9C"
      Then Ada wins only with "9"
      When the play goes "Ada 9D, Ben pass, Ada 4S"
      Then Ada is in place 1

    @id:puzzle-three-against-two
    Scenario: Strength in numbers
      Two kings answer a single or a pair, but not three of a kind.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "3H 7D 7H 7S"
      And Ben holds "KC KD"
      Then Ada wins only with "7 7 7"
      When the play goes "Ada 7D 7H 7S, Ben pass, Ada 3H"
      Then Ada is in place 1

    @id:puzzle-split-to-answer
    Scenario: A pair, and a single to beat
      Pass, and Ben leads his last card. Split the kings, and each wins a trick of its own.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "3H KC KD"
      And Ben holds "5D QS"
      And Ben plays "5D"
      Then Ada wins only with "K"
      When the play goes "Ada KC, Ben pass, Ada KD, Ben pass, Ada 3H"
      Then Ada is in place 1

    @id:puzzle-cheapest-answer
    Scenario: Two ways to answer
      Answer as cheaply as you can. The ace is your only way back in after Ben's king, so keep it for that.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "5D 9D AC"
      And Ben holds "4S 6C KD"
      And Ben plays "6C"
      Then Ada wins only with "9"
      When the play goes "Ada 9D, Ben KD, Ada AC, Ben pass, Ada 5D"
      Then Ada is in place 1

    @id:puzzle-leave-the-pair-whole
    Scenario: Three ways to answer
      The lowest card is not always the cheapest. Keep the 5s together, to go out on in one play, and the 10 to win
      the lead for them.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "5C 5D 7H 10C"
      And Ben holds "5H 5S 8S 9C 9D"
      And Ben plays "5H"
      Then Ada wins only with "7"
      When the play goes "Ada 7H, Ben 8S, Ada 10C, Ben pass, Ada 5C 5D"
      Then Ada is in place 1

    @id:puzzle-not-the-pair
    Scenario: Against a pair of 7s
      Lead the pair, and Ben goes out on it. A single makes him split his 7s, and your king then wins the lead for
      the 4s.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "4D 4S 6C KD"
      And Ben holds "7H 7S"
      Then Ada wins only with "6"
      When the play goes "Ada 6C, Ben 7H, Ada KD, Ben pass, Ada 4D 4S"
      Then Ada is in place 1

  @rule:puzzles-house-rules
  Rule: Puzzles: one house rule each
    Each is won by putting a house rule to use.

    @id:puzzle-eight-cut
    Scenario: Under the 2
      The 8 clears the pile before Ben has a turn, so his 2 never gets to answer.

      Given the standard rules
      And the house rule "clears=8"
      And the players are Ada and Ben
      And Ada holds "4S 8S"
      And Ben holds "2H"
      Then Ada wins only with "8"
      When the play goes "Ada 8S, Ada 4S"
      Then Ada is in place 1

    @id:puzzle-skip-card
    Scenario: No turn for Ben
      With two players left, a skip ends the trick, and you lead again.

      Given the standard rules
      And the house rule "skips=5"
      And the players are Ada and Ben
      And Ada holds "3H 5D"
      And Ben holds "2H"
      Then Ada wins only with "5"
      When the play goes "Ada 5D, Ada 3H"
      Then Ada is in place 1

    @id:puzzle-seven-pass
    Scenario: A present
      The 7 takes another card with it. Give away your last one, and you are out before Ben can answer.

      Given the standard rules
      And the house rule "gives=7"
      And the players are Ada and Ben
      And Ada holds "3H 7H"
      And Ben holds "2H"
      Then Ada wins only with "7"
      When the play goes "Ada 7H, Ada gives 3H to Ben"
      Then Ada is in place 1

    @id:puzzle-jack-back
    Scenario: Upside down
      On a jack, lower beats higher, and Ben's king cannot answer.

      Given the standard rules
      And the house rule "reverse-trick=J"
      And the players are Ada and Ben
      And Ada holds "9D JH"
      And Ben holds "KD"
      Then Ada wins only with "J"
      When the play goes "Ada JH, Ben pass, Ada 9D"
      Then Ada is in place 1

    @id:puzzle-spade-three
    Scenario: The joker is down
      The 3 of spades is the one card that answers a lone joker, and it clears the pile.

      Given the standard rules
      And the house rules "jokers=1, spade-three=yes"
      And the players are Ada and Ben
      And Ada holds "3S 4H"
      And Ben holds "9D JK"
      And Ben plays "JK"
      Then Ada wins only with "3S"
      When the play goes "Ada 3S, Ada 4H"
      Then Ada is in place 1

    @id:puzzle-spend-the-two
    Scenario: Too good to keep
      The king would win a trick, but leave you to go out on the 2, which sends you to the bottom. Spend the 2
      first.

      Given the standard rules
      And the house rule "forbidden-finish=top"
      And the players are Ada and Ben
      And Ada holds "KD 2H"
      And Ben holds "5D 6C"
      Then Ada wins only with "2"
      When the play goes "Ada 2H, Ben pass, Ada KD"
      Then Ada is in place 1

    @id:puzzle-transparent-three
    Scenario: His own 2
      A transparent 3 answers anything, and leaves the 2 to be beaten. Ben cannot answer his own 2, so the lead is
      yours.

      Given the standard rules
      And the house rule "transparent=3"
      And the players are Ada and Ben
      And Ada holds "3H 4S"
      And Ben holds "KD 2H"
      And Ben plays "2H"
      Then Ada wins only with "3"
      When the play goes "Ada 3H, Ben pass, Ada 4S"
      Then Ada is in place 1

    @id:puzzle-wild-pair
    Scenario: No pair in sight
      The joker makes a pair of the 9. Pass, and Ben leads his last card.

      Given the standard rules
      And the house rules "jokers=1, joker-play=wild"
      And the players are Ada and Ben
      And Ada holds "4S 9D JK"
      And Ben holds "8D 8S KD"
      And Ben plays "8D 8S"
      Then Ada wins only with "9 JK"
      When the play goes "Ada 9D JK, Ben pass, Ada 4S"
      Then Ada is in place 1

    @id:puzzle-ten-discard
    Scenario: Four cards at once
      Each 10 lets you discard a card, so the pair empties your hand before Ben's 2s can answer.

      Given the standard rules
      And the house rule "discards=10"
      And the players are Ada and Ben
      And Ada holds "3H 4S 10C 10H"
      And Ben holds "2H 2S"
      Then Ada wins only with "10 10"
      When the play goes "Ada 10C 10H, Ada discards 3H 4S"
      Then Ada is in place 1

    @id:puzzle-bomb
    Scenario: One against two
      A lone 2 is a bomb: it answers the pair and clears the pile. Then lead the 5s, as Ben has one card.

      Given the standard rules
      And the house rule "bomb=2"
      And the players are Ada and Ben
      And Ada holds "4S 5C 5D 2H"
      And Ben holds "9C 9D KD"
      And Ben plays "9C 9D"
      Then Ada wins only with "2"
      When the play goes "Ada 2H, Ada 5C 5D, Ben pass, Ada 4S"
      Then Ada is in place 1

    @id:puzzle-match-and-skip
    Scenario: The 9 or the 2?
      Matching the 9 skips Ben, and wins the lead as surely as the 2 would. That leaves the 2 to win a second trick.

      Given the standard rules
      And the house rule "equal=skips"
      And the players are Ada and Ben
      And Ada holds "3H 9D 2H"
      And Ben holds "9C KD"
      And Ben plays "9C"
      Then Ada wins only with "9"
      When the play goes "Ada 9D, Ada 2H, Ben pass, Ada 3H"
      Then Ada is in place 1

    @id:puzzle-fourth-six
    Scenario: Two pairs to choose from
      Your 6s make four in a row, which clears the pile before Ben's 2s can answer.

      Given the standard rules
      And the house rule "clears=four-in-a-row"
      And the players are Ada and Ben
      And Ada holds "4S 6C 6H 9C 9D 9H"
      And Ben holds "6D 6S 2H 2S"
      And Ben plays "6D 6S"
      Then Ada wins only with "6 6"
      When the play goes "Ada 6C 6H, Ada 9C 9D 9H, Ben pass, Ada 4S"
      Then Ada is in place 1

    @id:puzzle-revolution
    Scenario: Two weak cards
      Four of a kind starts a revolution. Your 3 and 4 become the best cards, and Ben's king can answer neither.

      Given the standard rules
      And the house rule "revolution=four"
      And the players are Ada and Ben
      And Ada holds "3H 4S 6C 6D 6H 6S"
      And Ben holds "KD"
      Then Ada wins only with "6 6 6 6"
      When the play goes "Ada 6C 6D 6H 6S, Ben pass, Ada 3H, Ben pass, Ada 4S"
      Then Ada is in place 1

    @id:puzzle-lock-him-out
    Scenario: Which jack?
      A heart on a heart locks the trick, and Ben has only spades. You win the lead, and the other jack waits for
      his low cards.

      Given the standard rules
      And the house rule "suit-lock=yes"
      And the players are Ada and Ben
      And Ada holds "5S JH JS"
      And Ben holds "5H 6S 8S QS"
      And Ben plays "5H"
      Then Ada wins only with "JH"
      When the play goes "Ada JH, Ben pass, Ada 5S, Ben QS, Ada pass, Ben 6S, Ada JS"
      Then Ada is in place 1

  @rule:puzzles-thinking-ahead
  Rule: Puzzles: thinking ahead
    These take several tricks, and a second good move after the first.

    @id:puzzle-wait-for-the-low-card
    Scenario: He has the high cards
      Get down to one card that beats one of his. Shed the 10s and then the 5: Ben wins the trick, but with several
      cards left he must give your jack its chance.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "5D 10C 10H 10S JH"
      And Ben holds "6C JS QS AC"
      Then Ada wins only with "10 10 10"
      When the play goes "Ada 10C 10H 10S, Ben pass, Ada 5D, Ben QS, Ada pass, Ben AC, Ada pass, Ben 6C, Ada JH"
      Then Ada is in place 1

    @id:puzzle-run-first
    Scenario: Three cards for free
      Ben cannot answer a sequence, so it sheds all three low cards and keeps the lead. Then climb: the 7, the king
      and the 2.

      Given the standard rules
      And the house rule "sequences=any-suit"
      And the players are Ada and Ben
      And Ada holds "3H 4S 5D 7H KD 2H"
      And Ben holds "3S KC KH 2S"
      Then Ada wins only with "3 4 5"
      When the play goes "Ada 3H 4S 5D, Ben pass, Ada 7H, Ben KC, Ada KD, Ben KH, Ada 2H"
      Then Ada is in place 1

    @id:puzzle-two-against-you
    Scenario: Two against you
      Neither has a pair, so the jacks keep the lead. Then shed the 6, and keep the king to go out on.

      Given the standard rules
      And the players are Ada, Ben and Cho
      And Ada holds "6C JH JS KD"
      And Ben holds "6H KC"
      And Cho holds "3H JD KH"
      Then Ada wins only with "J J"
      When the play goes "Ada JH JS, Ben pass, Cho pass, Ada 6C, Ben 6H, Cho JD, Ada KD"
      Then Ada is in place 1

    @id:puzzle-free-move
    Scenario: Level all the way
      The 8 is a free move, but only while you have the lead. With it gone you hold what Ben holds, and are one move
      ahead.

      Given the standard rules
      And the house rule "clears=8"
      And the players are Ada and Ben
      And Ada holds "8S JH KD AC 2H"
      And Ben holds "JS KC AH 2S"
      Then Ada wins only with "8"
      When the play goes "Ada 8S, Ada JH, Ben JS, Ada KD, Ben KC, Ada AC, Ben AH, Ada 2H"
      Then Ada is in place 1

    @id:puzzle-pair-to-go-out-on
    Scenario: A pair to go out on
      Answer with the 6, and keep the 8 to beat whatever Ben puts on it. Then your 3s go out together.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "3H 3S 6C 8S"
      And Ben holds "3D 6H 6S 7H 7S"
      And Ben plays "3D"
      Then Ada wins only with "6"
      When the play goes "Ada 6C, Ben 6H, Ada 8S, Ben pass, Ada 3H 3S"
      Then Ada is in place 1

    @id:puzzle-lie-in-wait
    Scenario: Lying in wait
      Shed the 10 first. If Ben spends a 2 on it, yours matches and skips him, and the 6s go out together.

      Given the standard rules
      And the house rule "equal=skips"
      And the players are Ada and Ben
      And Ada holds "6C 6H 10C 2H"
      And Ben holds "4S 2C 2D 2S"
      Then Ada wins only with "10"
      When the play goes "Ada 10C, Ben pass, Ada 6C, Ben 2C, Ada 2H, Ada 6H"
      Then Ada is in place 1

    @id:puzzle-the-free-trick
    Scenario: One trick is free
      Ben has no pair, so the 4s go for nothing. That leaves you three cards against four, and still to lead.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "3H 4D 4S 5D QS"
      And Ben holds "3S 5C 6C QD"
      Then Ada wins only with "4 4"
      When the play goes "Ada 4D 4S, Ben pass, Ada 3H, Ben 6C, Ada QS, Ben QD, Ada pass, Ben 3S, Ada 5D"
      Then Ada is in place 1

    @id:puzzle-from-the-middle
    Scenario: From the middle
      Lead the 9, which is too high for Ben's 6. The 5 would let him shed it for nothing, and any of your high cards
      he can match.

      Given the standard rules
      And the players are Ada and Ben
      And Ada holds "5D 9D JH KC KD"
      And Ben holds "6C JS KH KS"
      Then Ada wins only with "9"
      When the play goes "Ada 9D, Ben JS, Ada JH, Ben pass, Ada 5D, Ben 6C, Ada KC, Ben KH, Ada KD"
      Then Ada is in place 1
