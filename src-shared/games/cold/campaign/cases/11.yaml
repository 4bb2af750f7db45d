# The idea: ’within two alleys’ sounds vague, but take away the rooms that you know and it is as sharp as
# a warning, and reaches round corners.
version: 1
title: Thin Walls
briefing: >-
  Whispering Sid sells what he hears through walls. In Cold Storage the walls are cardboard, and so it
  works both ways.

  Some witnesses know everything within two alleys of their door. Cross off the rooms that you know, and
  see how few are left.
district: cold-storage
start: 10
wumpus: 6
floors: [1, 7, 12, 13, 14]
vans: [18, 22, 23]
loud: [5, 9, 20]
witnesses:
  - room: 11
    name: Mrs Odd
    beat: [6, 1, 2, 3, 11, 12]
    empty: 3
    says: I have six from 6 to 12, and three of them are empty. Bijou, if you don’t breathe.
  - room: 3
    name: Mr Fenn
    beat: [5, 4, 14, 13, 22, 23]
    floors: 2
    says: From 5 to 23 I found two rotten floors, with a pencil. I should like the pencil back.
  - room: 4
    name: Wick
    beat: [14, 13, 22]
    floors: 2
    says: 14, 13, 22. Two floors. Cold, isn’t it.
  - room: 5
    name: An ice man
    block: [8, 19, 20, 9]
    empty: 4
    says: THAT BLOCK’S EMPTY, ALL FOUR! EVEN THE RATS WENT SOUTH!
  - room: 20
    name: Dot
    nearby: true
    vans: 1
    says: I’M ON THE SWITCHBOARD, HON, I HEAR EVERYTHING! ONE VAN WITHIN TWO ALLEYS! HOLD, PLEASE!
  - room: 24
    name: Jack Spanner
    block: [19, 24, 23, 22, 21, 20]
    vans: 2
    says: Two vans on the middle block. Refrigerated. You could keep a man in those till spring.
  - room: 17
    name: Blind Moe
    nearby: true
    empty: 4
    says: Within two alleys of my stand, four rooms are empty. An empty room has a sound. Paper?
ending: >-
  Sid’s last words were too low to catch. The frost on the pipes turned out to be mould, and a lovely
  shade of it.
