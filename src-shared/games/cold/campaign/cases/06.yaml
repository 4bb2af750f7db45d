# The idea: a distance is a ring of rooms, and clears every room off it. Two rings cross in only two
# places.
version: 1
title: A Length of Rope
briefing: >-
  Bosun Gaff had heard about the coats, and gone to ground in Rag Fair with a boathook. "A coarse man,"
  Lull said. "He keeps more than his share." I did not ask, his share of what.

  Some witnesses know how far off he is, counted in alleys by the shortest way. He is on that ring of
  rooms, and nowhere else.
district: rag-fair
start: 4
wumpus: 8
floors: [2, 7, 9, 19, 20]
vans: [5, 10]
loud: [6, 12, 13, 14]
witnesses:
  - room: 4
    name: Jack Spanner
    block: [3, 11, 12, 4]
    vans: 0
    says: No vans on that block. It’s a desert. A man could starve.
  - room: 12
    name: Ma Crabbe
    beat: [11, 12, 13, 14, 15]
    floors: 0
    says: FROM 11 TO 15 THERE’S NOT A BAD FLOOR, DUCKS! HAVE A WHELK!
  - room: 11
    name: Miss Plumb
    distance: 3
    says: City Survey. I tied my tape to his coat-tail while he was shouting. Three alleys, exactly.
  - room: 13
    name: Old Hawser
    distance: 4
    says: HE HAD ME RUN A LINE TO HIS DOOR, FOR HIS BEER! FOUR ALLEYS OF GOOD MANILA!
  - room: 21
    name: Wick
    beat: [9, 10, 19, 20]
    floors: 3
    says: 9, 10, 19, 20. Three floors rotten. Get him.
ending: >-
  Gaff took it standing, and then thought better of that. His lining held the whole sea. It went out
  across the harbour with a noise like a sheet being shaken, and the gulls, who had never seen it, would
  not land.
