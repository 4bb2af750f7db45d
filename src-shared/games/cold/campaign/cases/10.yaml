# The idea: the totals are clues too. Once a witness accounts for every van that is left, no other room
# has one, and that names his room.
version: 1
title: Stocktaking
briefing: >-
  Tally Marks keeps the inventory for all Pawnside, down to the false teeth. He has never been out by
  one.

  Nor need you be. The totals are clues like any other: when one statement accounts for every floor or
  van that is left, there are none anywhere else.
district: rag-fair
start: 6
wumpus: 12
floors: [4, 7, 9, 15, 22]
vans: [20, 21]
loud: [11, 14, 19]
witnesses:
  - room: 16
    name: Mrs Odd
    beat: [13, 14, 15, 16, 17]
    empty: 4
    says: >-
      From 13 along to 17, four are empty and ready to walk into. I would not say that of the whole
      terrace.
  - room: 14
    name: A stock clerk
    beat: [12, 4, 5, 6, 16, 17]
    empty: 4
    says: SIX ROOMS FROM 12 ROUND TO 17! FOUR EMPTY! DON’T TALK, I’LL LOSE MY PLACE!
  - room: 2
    name: The Professor
    block: [1, 7, 8, 9, 2]
    floors: 2
    says: Two rotten floors on this block. Now, how many does that leave in the world?
  - room: 11
    name: Jack Spanner
    beat: [12, 13, 20, 21, 22, 18]
    vans: 2
    says: TWO VANS BETWEEN 12 AND 18! I SAW THEM FIRST!
  - room: 19
    name: A tally girl
    beat: [18, 19, 20, 21]
    vans: 2
    says: 18, 19, 20, 21! TWO VANS! I’VE TICKED THEM OFF!
ending: >-
  Marks wrote himself off. In his pocket was a list of the coats, with nine crossed out in a neat
  clerk’s hand. The tenth was crossed out too, and the ink was dry.
