# The idea: every short way to him runs through a van, and you can never walk near. The round has to go
# the long way, over a rotten floor.
version: 1
title: Fresh Fish Daily
briefing: >-
  Haddock Malone never lets anyone near him. He parks his vans across the alleys, with FRESH FISH DAILY
  on the side and four men in the back.

  Rooms count vans too. Your round can travel up to five rooms and strikes only the last. It flies over
  a rotten floor, but a van on the way stops it.
district: pawn-row
start: 8
wumpus: 12
floors: [6, 15]
vans: [3, 10, 18]
witnesses:
  - room: 9
    name: Nipper
    beat: [10, 11, 12]
    wumpus: 1
    says: I took his supper in. He’s in 10, 11 or 12. For a dime I’d have remembered which.
  - room: 16
    name: Wick
    beat: [1, 6, 15]
    floors: 2
    says: 1, 6, 15. Two floors rotten. Mind.
  - room: 17
    name: Jack Spanner
    block: [4, 12, 13, 5]
    wumpus: 1
    says: >-
      I was only looking at the hubcaps, and I heard him cough. He’s on that block. Don’t go
      shooting through my stock.
ending: >-
  It came in by the back window, from a direction that Malone had not paid anyone to watch. Lull was
  delighted. "The long way round! I do like to see a thing done nicely." He had the next file out
  already.
