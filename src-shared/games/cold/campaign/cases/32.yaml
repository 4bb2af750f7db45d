# The idea: two odd counts, one inside the other. You never learn the inner one’s number, and the room that
# is left over is settled all the same.
version: 1
title: The Odd Sock
briefing: >-
  Seven of us came back. Miss Ferrule had borrowed her witnesses from the wash-house, where nobody counts
  anything. They put it in pairs, and see whether there is one over.

  Odd or even settles a room when all the others are accounted for. You need not know which of those is
  which, or even how many.
district: dodecahedron
start: 12
wumpus: 7
floors: [8, 9, 16]
vans: [2, 5, 20]
loud: [3, 15]
witnesses:
  - room: 3
    name: The mangle girl
    beat: [6, 7, 8, 9, 18, 17]
    vans: 0
    says: NO VANS FROM 6 ROUND TO 17! WE CARRY IT ALL ON OUR HEADS!
  - room: 18
    name: Mrs Pell
    beat: [15, 14, 13, 20]
    vans: odd
    says: An odd number of vans in 15, 14, 13 and 20, dear. I peg the sheets between them, and I’m always short.
  - room: 15
    name: A boiler man
    beat: [4, 10, 9, 18, 17]
    floors: odd
    says: ROTTEN FLOORS, 4 ROUND TO 17? AN ODD NUMBER! I WENT DOWN LEFT LEG FIRST, AND LEFT LEG LAST!
  - room: 17
    name: A sock sorter
    beat: [9, 8, 7, 6, 15, 16]
    floors: odd
    says: The bad floors on my round, 9 to 16, come out odd. Everything does. I used to take it personally.
  - room: 4
    name: Big Olga
    beat: [6, 7, 8]
    floors: odd
    says: I sit behind you in class. An odd number of floors are rotten in 6, 7 and 8. Now give me question five.
ending: >-
  Mr Dunnock fell with his boots in the air. One sock was plain. The other had been darned, years ago and
  very evenly, in the wool that Miss Ferrule ties up the register with.
