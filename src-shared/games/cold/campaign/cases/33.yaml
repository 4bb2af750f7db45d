# The idea: two beats each have a pair of floors, and share three rooms. Of the places where one pair could
# stand, the other leaves only those that take in room 5.
version: 1
title: Hand in Hand
briefing: >-
  Six of us, and she walked us to the exercise in twos. On the stairs was a photograph of the class of
  twenty-six years ago. The teacher and the caretaker stood at the end of a row, and you could not see
  their hands.

  "Side by side" means one straight after the other on the witness’s walk. A room with no partner is out.
  List the places where the pair would fit, and see what they agree on.
district: dodecahedron
start: 16
wumpus: 11
floors: [1, 5, 8]
vans: [4, 19, 20]
loud: [15]
witnesses:
  - room: 16
    name: Jack Spanner
    beat: [12, 11, 19, 20, 16, 17]
    vans: 2 together
    says: Two vans on my round from 12 to 17, side by side. I can do both without getting up.
  - room: 7
    name: A crossing sweeper
    beat: [12, 13, 20, 19]
    vans: 2
    says: Two vans in 12, 13, 20 and 19. Keep up with your partner, sonny.
  - room: 18
    name: A nanny
    beat: [15, 14, 13, 20, 19, 18]
    vans: 2 together
    says: Two vans on our walk from 15 round to 18, side by side. We say good morning to them both.
  - room: 15
    name: A dancing master
    beat: [4, 5, 1, 6, 15, 16]
    floors: 2 together
    says: FROM 4 ROUND TO 16, TWO ROTTEN FLOORS, SIDE BY SIDE! STEP, STEP, AND PLUMMET!
  - room: 9
    name: The photographer
    beat: [1, 5, 4, 10, 11, 19]
    floors: 2 together
    says: Two bad floors on my round from 1 to 19, side by side. I never had to ask those two to stand closer.
ending: >-
  Mr Dunnock died nicely, and went to lock up. I passed him on the stairs. He dusts the whole wall, but
  there is one corner of that photograph where the glass is getting thin.
