# The idea: a floor that you have already found explains the creak in the next room, and so clears its
# other door.
version: 1
title: Low Water
briefing: >-
  The first coat belonged to Minnow Doyle, who charges the tide for coming in. He sleeps under the old
  bandstand, where the boards are soft.

  Two things have changed since the prologue. You get one round, not five. And a van
  will not carry you anywhere: walking in on one is a slip, like a floor.

  Each room tells you how many floors next door are rotten. Walk only where the counts prove it safe.
  When you hear him and know which door, draw and fire.
district: bandstand
start: 1
wumpus: 10
floors: [3, 5, 12]
ending: >-
  Doyle went over the rail. I slit the lining of his coat, and a puddle at my feet turned blue. I came
  back after breakfast, and it still was.
