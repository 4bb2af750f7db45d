# The idea: when one clue’s rooms lie inside another’s and the counts match, the larger clue’s other rooms
# are clear. It works three times.
version: 1
title: A Matched Pair
briefing: >-
  The Gemmel twins shared one coat, turn and turn about. Tonight it was Castor’s turn. Pawnside people
  never tell you a whole thing; you have to get the other half from a neighbour.

  Put two clues together. If one floor is in these two rooms, and only one is in those same two and a
  third, the third has none.
district: fish-market
start: 14
wumpus: 10
floors: [1, 6, 9, 11, 12]
witnesses:
  - room: 14
    name: Mr Fenn
    beat: [6, 14, 15]
    floors: 1
    says: >-
      Of 6, 14 and 15, one floor is unfit. You are standing on 14, so I offer no prize for ruling
      that out.
  - room: 13
    name: Mrs Pell
    beat: [5, 13, 14, 15, 7, 6]
    floors: 1
    says: On my round from 5 to 6 there’s just the one rotten floor, dear. I lost a bolster down it.
  - room: 5
    name: The Professor
    block: [12, 16, 15, 14, 13]
    floors: 1
    says: >-
      On that block there exists one rotten floor. I can prove that it exists. Finding it is
      engineering.
  - room: 2
    name: Nipper
    beat: [1, 5, 4, 3, 10]
    floors: 1
    says: One bad floor on my paper round. I’d tell you which, but I’m holding out for a better offer.
ending: >-
  Castor fell. Pollux, across town in his shirtsleeves, is said to have sat down suddenly. A window box
  in the market came up parsley green.
