# The idea: two vans among three rooms, of which two are neighbours, make the third certain. And a room that
# is next door to both places where a van may be can have none itself.
version: 1
title: No Waiting
briefing: >-
  Miss Ferrule took us to the ice house to see the by-law, which is on a post under the clock. "It is
  strictly enforced," she said. "I once stood here from seven until midnight, and saw eleven vans moved
  on." Nobody asked her why.

  A by-law is true everywhere, and nobody will remind you of it. Here no two vans are next door to each
  other. That matters even before you have found either.
district: cold-storage
start: 11
wumpus: 9
floors: [8, 21]
vans: [6, 7, 10, 14, 17, 19]
loud: [2, 22]
by-law: vans-apart
witnesses:
  - room: 11
    name: A traffic warden
    beat: [2, 3, 4, 5]
    vans: 0
    says: No vans in 2, 3, 4 or 5. You have been standing there for nearly a minute yourself.
  - room: 16
    name: Jack Spanner
    beat: [8, 7, 1, 2, 10]
    vans: 2
    says: Two vans from 8 round to 10. It’s all walking, since the by-law. They never think of the small man.
  - room: 12
    name: The chestnut seller
    beat: [17, 24, 19, 20]
    vans: 2
    says: Two vans in 17, 24, 19 and 20. I remember her. Best night I ever had, a bag each side of the clock.
  - room: 24
    name: Miss Plumb
    distance: 3
    says: Three alleys from here. He goes the long way, so as not to pass the clock.
ending: >-
  On the way back I walked all round the clock. It stands on a pillar six feet thick, and has a face on
  either side. Under each there is a place where the pavement has been waited on.
