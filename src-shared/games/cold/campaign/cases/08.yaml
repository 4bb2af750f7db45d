# The idea: subtract one clue from another. The block has a floor more than the warning can give it, so
# its far room is rotten and the warning’s spare room is clear.
version: 1
title: The Difference
briefing: >-
  Short Change Charlie buys at one price and sells at another, and has broken fingers over the
  difference.

  When two clues overlap and one counts more, ask how many the shared rooms can hold. The rest must be
  outside them.
district: pawn-row
start: 5
wumpus: 2
floors: [7, 12, 13, 14, 17]
vans: [18]
loud: [3, 4, 16]
witnesses:
  - room: 5
    name: The Professor
    block: [4, 12, 13, 5]
    floors: 2
    says: >-
      That block has two rotten floors. You can hear fewer. Subtraction, Detective! It is how I lost
      my chair.
  - room: 6
    name: Mr Fenn
    beat: [4, 5, 13, 14]
    floors: 2
    says: >-
      4, 5, 13 and 14: two floors condemned. Charlie sold them both as swimming pools.
  - room: 16
    name: Ma Crabbe
    beat: [4, 3, 10, 11]
    floors: 0
    says: 4, 3, 10, 11! NOT A ROTTEN FLOOR AMONG THEM, DUCKS!
  - room: 4
    name: Jack Spanner
    beat: [3, 2, 8]
    vans: 0
    says: 3, 2, 8! NO VANS! WHY DO WE ALWAYS MEET IN PLACES LIKE THIS?
  - room: 3
    name: A knife grinder
    block: [3, 10, 11, 12, 4]
    vans: 0
    says: NO VANS ON THAT BLOCK! ANY SCISSORS?
  - room: 10
    name: Wick
    beat: [8, 2, 3, 10, 9, 17]
    floors: 1
    says: 8 round to 17. One floor.
ending: >-
  Charlie counted the holes in his coat and made it one too many. All down Pawn Row the banknotes turned
  green, and about half of them turned out to be the wrong green.
