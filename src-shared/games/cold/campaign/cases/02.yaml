# The idea: a witness’s count works as a warning does. The floor in 7 uses up Mr Fenn’s count, and so
# settles the toss-up that you left at the start.
version: 1
title: Whelks
briefing: >-
  Vinegar Joe takes one whelk in three from every stall in Tanner’s Yard, and he does not even like
  them. The stallholders were ready to talk.

  Witnesses tell the truth. This lot talk about blocks: the ring of rooms round one yard. Pick a
  statement to light its rooms.
district: tanners-yard
start: 1
wumpus: 14
floors: [4, 5, 7, 10]
witnesses:
  - room: 1
    name: Ma Crabbe
    block: [2, 8, 9, 3]
    floors: 0
    says: I push my barrow round that block every day, ducks, and I am no feather. Not a bad floor on it.
  - room: 9
    name: Mr Fenn
    block: [1, 6, 7, 8, 2]
    floors: 1
    says: >-
      I was Inspector of Buildings until I inspected some. That block has one defective floor. I put
      it in writing.
  - room: 13
    name: Nipper
    block: [7, 14, 10, 9, 8]
    wumpus: 1
    says: He’s on that block, mister. I held his hat. That’ll be a nickel.
ending: >-
  "Put it on my slate," Joe said, and died owing. The stripes came back to Ma Crabbe’s awning. She had
  always thought that they were green.
