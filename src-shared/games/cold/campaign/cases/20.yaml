# The idea: a lie is a clue. Once the bought cop is known, his count is the one number that it cannot be:
# of two doors that he swears by, at least one is rotten.
version: 1
title: Sick Pay
briefing: >-
  Croup Harrigan docks a day’s pay for every cough at the Gasworks, and supplies the air. Tripp and Dunn
  were on the gate again. Either could have had a new offer since.

  Do not throw a lie away. The true count is anything but the one that he gave.
district: gasworks
start: 16
wumpus: 3
floors: [1, 2, 9, 13, 20, 24]
vans: [14, 15]
loud: [4, 6, 10, 11, 12, 19]
witnesses:
  - room: 16
    name: Jack Spanner
    beat: [17, 16, 23, 22, 21, 20]
    vans: 0
    says: No vans from 17 round to 20. They won’t park here. It takes the paint off.
  - room: 22
    name: A meter reader
    beat: [1, 2, 3, 4, 13, 12]
    empty: 2
    says: From 1 to 12, two are empty. The rest I estimate.
  - room: 5
    name: Wick
    beat: [13, 12, 11, 10, 9]
    floors: 2
    says: 13 round to 9. Two floors. Not striking a match here.
  - room: 23
    name: Nurse Adler
    beat: [7, 18, 24, 23, 22, 14]
    floors: 1
    says: One bad floor between 7 and 14. I have set the legs. Breathe in. On second thoughts, don’t.
  - room: 18
    name: Mr Fenn
    block: [3, 11, 12, 13, 4]
    floors: 1
    says: That block has one rotten floor. Excuse the handkerchief.
  - room: 6
    name: Constable Tripp
    cop: true
    block: [3, 11, 12, 13, 4]
    wumpus: 1
    says: HE’S ON THAT BLOCK! I’VE TURNED OVER A NEW LEAF, DETECTIVE! LOOK, NOTHING IN MY HELMET!
  - room: 8
    name: A coke heaver
    beat: [7, 8, 19, 20, 21, 12]
    floors: 1
    says: One floor’s gone, from 7 round to 12. So’s my left lung, but they don’t rope that off.
  - room: 19
    name: Constable Dunn
    cop: true
    beat: [8, 9, 10, 20, 21]
    floors: 1
    says: ONE BAD FLOOR ON MY BEAT, 8 TO 21! I WAS THE HONEST MAN LAST TIME, YOU’LL REMEMBER!
ending: >-
  Harrigan coughed, and for once paid for it. The gas flames stood up yellow. Dunn said that the coats
  had all clubbed together for police protection, ever since they started getting the parcels. I asked
  what was in the parcels. "Just a peppermint," he said.
