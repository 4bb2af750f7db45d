# The idea: two beats each have a pair, and share some rooms. A pair that hangs off the end of one beat would
# leave a lone one on the other, so both must stand in the middle. It works for floors, and then for vans.
version: 1
title: Hand in Hand
briefing: >-
  Six of us, and she walked us to the exercise in twos. On the stairs was a photograph of the class of
  twenty-six years ago. The teacher and the caretaker stood at the end of a row, and you could not see
  their hands.

  "Side by side" means one straight after the other on the witness’s walk. A room with no partner is out.
  List the places where the pair would fit, and see what they agree on.
district: dodecahedron
start: 9
wumpus: 3
floors: [6, 12, 15, 18]
vans: [11, 19]
loud: [5, 17]
witnesses:
  - room: 9
    name: A crossing sweeper
    beat: [5, 4, 10, 11]
    floors: 0
    says: No rotten floors in 5, 4, 10 or 11. Keep up with your partner, sonny.
  - room: 10
    name: The photographer
    beat: [8, 5, 1, 6, 15, 14]
    floors: 2 together
    says: Two bad floors on my round from 8 to 14, side by side. I never had to ask those two to stand closer.
  - room: 5
    name: A dancing master
    beat: [6, 15, 16, 17]
    floors: 2 together
    says: 6, 15, 16, 17! TWO ROTTEN FLOORS, SIDE BY SIDE! STEP, STEP, AND PLUMMET!
  - room: 7
    name: A nanny
    beat: [3, 12, 11, 19]
    vans: 2 together
    says: We walk 3, 12, 11, 19, and pass two vans side by side. We say good morning to them both.
  - room: 17
    name: Jack Spanner
    beat: [12, 11, 19, 20]
    vans: 2 together
    says: TWO VANS ALONG 12, 11, 19, 20, SIDE BY SIDE! I CAN DO BOTH WITHOUT GETTING UP!
ending: >-
  Mr Dunnock died nicely, and went to lock up. I passed him on the stairs. He dusts the whole wall, but
  there is one corner of that photograph where the glass is getting thin.
