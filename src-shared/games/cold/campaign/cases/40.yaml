# The idea: a floor needs a partner, and only one. Suppose a room is rotten, and it either brings a second
# floor where there is no room for it, or breaks up another pair.
version: 1
title: It Takes Two
briefing: >-
  Big Olga had left to join Basketwork, so the class was me. "Rot is never solitary," Miss Ferrule told the
  empty desks. "It finds one neighbour, and keeps to it. I have often thought that it could teach us
  something."

  Here every rotten floor has exactly one rotten floor next door. Before you fear a room, ask who its
  partner would be.
district: four-corners
start: 5
wumpus: 22
floors: [6, 10, 17, 20, 27, 28]
vans: [11, 12, 26]
loud: [15]
by-law: floors-in-pairs
witnesses:
  - room: 5
    name: Mr Fenn
    beat: [3, 11, 12, 13, 14]
    floors: 0
    says: No rotten floors on my round from 3 to 14. I drafted the by-law, and the rot has been very good about it.
  - room: 13
    name: A marriage broker
    beat: [15, 16, 17, 18, 26]
    floors: 1
    says: Just one bad floor in 15, 16, 17, 18 and 26. Don’t pity it. It has somebody.
  - room: 15
    name: A bell ringer
    beat: [16, 15, 14, 23, 24, 28]
    vans: 0
    says: NO VANS FROM 16 ROUND TO 28! WE KEEP IT CLEAR FOR WEDDINGS!
  - room: 23
    name: A piano mover
    beat: [17, 16, 25]
    floors: at most 1
    says: At most one rotten floor in 17, 16 and 25. We set out with a pair of pianos, and I can still see one.
  - room: 16
    name: Big Olga
    beat: [7, 18, 17]
    floors: 1
    says: One floor’s gone in 7, 18 and 17. No hard feelings. I’ve made you a basket.
ending: >-
  I told Mr Dunnock about the other side of the clock. He asked me to go through it again, with a diagram.
  Then he folded the hearthrug, and went and stood for some time in the broom cupboard.
