# The idea: two vans among three rooms, of which two are neighbours. They cannot take both of those, so the
# third is certain.
version: 1
title: No Waiting
briefing: >-
  Miss Ferrule took us to the Gasworks to see the by-law, which is on a post under the clock. "It is
  strictly enforced," she said. "I once stood here from seven until midnight, and saw eleven vans moved
  on." Nobody asked her why.

  A by-law is true everywhere, and nobody will remind you of it. Here no two vans are next door to each
  other. That matters even before you have found either.
district: gasworks
start: 16
wumpus: 2
floors: [6, 19]
vans: [3, 5, 8, 12, 14, 24]
by-law: vans-apart
witnesses:
  - room: 21
    name: Jack Spanner
    beat: [2, 3, 4, 13, 12]
    vans: 2
    says: Two vans in 2, 3, 4, 13 and 12. It’s all walking, since the by-law. They never think of the small man.
  - room: 20
    name: Mr Fenn
    beat: [2, 9, 8, 7, 18]
    floors: 0
    says: No rotten floors on my round from 2 to 18. You may wait on any of them, though not in a vehicle.
  - room: 7
    name: The chestnut seller
    beat: [2, 9, 8]
    vans: 1
    says: One van in 2, 9 and 8. I remember that night. I sold a bag each side of the clock, every hour.
ending: >-
  On the way back I walked all round the clock. It stands on a pillar six feet thick, and has a face on
  either side. Under each there is a place where the pavement has been waited on.
