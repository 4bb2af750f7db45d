# The idea: a loud room gives no count, which is not a count of none. Room 3 is next door to him, and
# hears nothing.
version: 1
title: The Foghorn
briefing: >-
  Deaf Ansel runs the foghorn, the riveting shed and the steam laundry, all night, so that nobody hears
  what else he runs.

  A loud room gives no warnings at all. That is not the same as quiet: anything could be next door.
district: dodecahedron
start: 6
wumpus: 4
floors: [2, 7, 8, 9, 20]
vans: [18]
loud: [3, 14, 15]
witnesses:
  - room: 6
    name: Mrs Pell
    beat: [5, 1, 6, 15, 14]
    floors: 0
    says: >-
      I carry the baskets from 5 round to 14, dear, and never a rotten floor. It’s the sheets that
      could tell you things.
  - room: 1
    name: Mr Fenn
    block: [6, 7, 17, 16, 15]
    floors: 1
    says: That block has one unsound floor. I would raise my voice about it, but I was not brought up to.
  - room: 15
    name: Jack Spanner
    beat: [14, 15, 16]
    vans: 0
    says: WHAT? VANS? NONE IN 14, 15 OR 16! I’D HAVE HAD THE WHEELS OFF!
  - room: 14
    name: Wick
    block: [2, 14, 13, 12, 3]
    floors: 1
    says: THAT BLOCK. ONE FLOOR. CAN’T STAY.
ending: >-
  Ansel never heard it coming, but then he would not have. Somebody shut off the horn. In the hush, the
  whole harbour mouth went the colour of a sailor’s tattoo.
