# The idea: you can learn from two cops without knowing which one lies. They cannot both be right or both
# be wrong, and that alone clears room 3.
version: 1
title: Two Constables
briefing: >-
  Stoker Finn minds the gate of the Works. Outside it stood two constables, the first that I had seen in
  eighteen files. Lull frowned when I rang him. "That is not the arrangement," he said, and then that it
  was a bad line.

  Exactly one cop is bought, and his statement is false. Everyone else tells the truth. Suppose each cop
  in turn is the liar: what holds both ways is so.
district: dodecahedron
start: 14
wumpus: 9
floors: [6, 11, 16]
vans: [7, 8, 17]
loud: [2, 10, 13]
witnesses:
  - room: 14
    name: Constable Tripp
    cop: true
    block: [1, 2, 3, 4, 5]
    empty: 4
    says: Four of the five on the outer block are empty, Detective. Nothing to see. I’d go home.
  - room: 2
    name: Constable Dunn
    cop: true
    beat: [1, 5, 4]
    empty: 3
    says: 1, 5 AND 4 ARE EMPTY, ALL THREE! NOTHING TO SEE! I’D GO HOME!
  - room: 5
    name: Jack Spanner
    beat: [7, 8, 9]
    vans: 2
    says: Two vans in 7, 8 and 9. Are those coppers with you?
  - room: 10
    name: A gateman
    beat: [17, 7, 8, 9, 18, 19]
    vans: 3
    says: THREE VANS FROM 17 ROUND TO 19! CLOCK IN OR CLEAR OFF!
  - room: 1
    name: Miss Plumb
    distance: 3
    says: >-
      Three alleys from this door. I have never known the police so anxious to hold the other end of
      the tape.
ending: >-
  Finn dropped his shovel, and the furnace went gold. Tripp had Finn’s fifty dollars in his helmet. "It
  wasn’t to protect the Wumpus," he said. "It was to keep the Wumpus’s man away." I asked what man. He
  looked at me oddly.
