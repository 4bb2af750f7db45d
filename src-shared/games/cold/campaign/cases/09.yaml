# The idea: a count of empty rooms is also a count of the rest. A pair that holds just one hazard holds
# just one empty room, whichever it is.
version: 1
title: Rooms to Let
briefing: >-
  Rackrent Reilly lets the same room to three families, in shifts. His agent, Mrs Odd, had not been paid
  since Easter.

  Some witnesses count empty rooms: those with no floor, no van and no Wumpus. A room that you have
  stood in is one of them.
district: dodecahedron
start: 18
wumpus: 2
floors: [3, 4, 5, 8, 14]
vans: [16]
loud: [6, 19]
witnesses:
  - room: 17
    name: Mrs Odd
    beat: [8, 7, 17, 16]
    empty: 2
    says: Of 8, 7, 17 and 16, I can offer two that are empty. The others have features.
  - room: 10
    name: Jack Spanner
    block: [1, 5, 8, 7, 6]
    vans: 0
    says: No vans on that block. Reilly charges for parking.
  - room: 7
    name: A bailiff
    beat: [4, 10, 11, 19, 20]
    empty: 4
    says: 4, 10, 11, 19, 20. Four of them empty. I emptied them.
  - room: 20
    name: Sister Agnes
    beat: [12, 11, 19, 20, 13, 14]
    empty: 5
    says: I knock at six doors with the soup, and five are safe. For the other I use a long ladle.
  - room: 11
    name: Mr Fenn
    block: [1, 5, 8, 7, 6]
    floors: 2
    says: That block has two rotten floors. Mr Reilly describes them as a river view.
  - room: 12
    name: A lodger
    beat: [1, 5, 8, 7, 6, 15]
    empty: 4
    says: I’ve tried all six from 1 to 15, and four are empty. Is it my turn in the bed yet?
ending: >-
  Reilly vacated without notice. Moss came up green between the cobbles. "He had been holding back the
  rents, you know," said Lull, and blotted something in a ledger.
