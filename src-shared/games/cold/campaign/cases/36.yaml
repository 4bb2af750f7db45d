# The idea: you never hear him. "Nearer" cuts the district in two, and once he is down to a pair of rooms,
# that pair cannot both be empty.
version: 1
title: Getting Warmer
briefing: >-
  Mr Dunnock had taken the Board to heart, and was hiding properly. He had oiled his boots. Miss Ferrule
  stood at the window with her back to the Gasworks, and turned a little as he moved, like a compass.

  "Nearer this than that" is counted in alleys, and rules out every room that ties. Keep an eye on the
  rooms that are left to him: the one that he is in is not empty.
district: gasworks
start: 20
wumpus: 7
floors: [2, 16, 18, 23]
vans: [4, 11, 19, 22]
loud: [6, 9, 15]
witnesses:
  - room: 20
    name: Jack Spanner
    beat: [10, 20, 21, 12, 13, 14]
    vans: 0
    says: No vans from 10 round to 14. Not now.
  - room: 10
    name: A woman with a terrier
    nearby: true
    wumpus: no
    says: He’s not within two alleys of here. Bishop would have had that rug off him.
  - room: 15
    name: A retort hand
    beat: [4, 5, 6]
    floors: 0
    says: NO BAD FLOORS IN 4, 5 OR 6! PUT THAT PIPE OUT!
  - room: 9
    name: Miss Plumb
    nearer: 1 than 17
    says: HE IS NEARER 1 THAN 17! I TOOK TWO BEARINGS, AND HE APOLOGISED FOR BOTH!
  - room: 6
    name: A rent collector
    beat: [7, 1, 6, 17]
    empty: 3
    says: THREE OF 7, 1, 6 AND 17 ARE EMPTY! THEY SAW ME COMING!
  - room: 17
    name: Miss Ferrule
    nearer: 19 than 11
    says: He is nearer 19 than 11, and he has come out without his scarf. No, I have not been looking.
ending: >-
  He asked who had given him away, and I told him. "Did she say anything else?" I said that she had
  mentioned a scarf. He sat on in the dark a while, with chalk on him, looking like a man left money.
