# The idea: neither bound gives a number, but "at most one" lies inside "at least two", and squeezes a floor
# out into the one room that they do not share.
version: 1
title: More or Less
briefing: >-
  Nine of us signed the register. "The Wumpus will be played by Mr Dunnock, the caretaker, in a hearthrug,"
  said Miss Ferrule. "Your round is chalk. The floors are real."

  "At least two" may be three, and "at most one" may be none. Lay such a clue over another that shares its
  rooms, and ask what is left for the rooms that they do not share.
district: dodecahedron
start: 6
wumpus: 20
floors: [3, 9, 10]
vans: [5, 8, 15]
loud: [16]
witnesses:
  - room: 6
    name: Miss Ferrule
    beat: [1, 2, 3]
    vans: 0
    says: There are no vans in 1, 2 or 3. No other witness will be so exact.
  - room: 2
    name: Jack Spanner
    beat: [8, 5, 1, 6, 15]
    vans: at least 3
    says: At least three vans along 8, 5, 1, 6, 15. I ran out of bricks to stand them on.
  - room: 16
    name: The bath attendant
    beat: [9, 18, 19, 20, 13, 14]
    floors: at most 1
    says: ONE BAD FLOOR AT MOST ON MY ROUND, 9 TO 14! TOWELS ARE EXTRA!
  - room: 14
    name: A landlord
    beat: [10, 11, 19]
    floors: at most 1
    says: In 10, 11 and 19? At most one rotten floor, and I call it ventilation.
  - room: 13
    name: His tenant
    block: [11, 19, 18, 9, 10]
    floors: at least 2
    says: At least two floors are rotten on that block. I only know the ones that I’ve been through.
ending: >-
  The chalk took Mr Dunnock over the heart. He lay down, having first spread a newspaper. "Adequate," said
  Miss Ferrule, and it was some time before I saw that she meant him.
