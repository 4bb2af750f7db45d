# The idea: a chain. The first clue and the third have no room in common to settle, but the one between
# them passes the news along.
version: 1
title: The Long Number
briefing: >-
  Encore Eddie has one song, with ninety verses, and his men stand at the exits.

  Clues can hold hands. What the first forces on the second, the second may force on a third.
district: four-corners
start: 25
wumpus: 11
floors: [2, 3, 10, 18, 19, 27]
vans: [17, 20, 23]
loud: [5, 13, 22, 28]
witnesses:
  - room: 24
    name: Jack Spanner
    beat: [5, 15, 14, 23, 24, 28]
    vans: 1
    says: One van between 5 and 28. I’d have had the tyres by now, but he’s started the chorus again.
  - room: 15
    name: A stage doorman
    beat: [3, 4, 5, 15, 14, 23]
    vans: 1
    says: One van from 3 to 23, for anybody who leaves early.
  - room: 5
    name: The usherette
    beat: [3, 4, 13]
    empty: 2
    says: 3, 4 AND 13! TWO ARE EMPTY! THEY GOT OUT THROUGH THE GENTS!
  - room: 13
    name: Mr Fenn
    beat: [3, 11, 12]
    floors: 1
    says: OF 3, 11 AND 12, ONE FLOOR IS ROTTEN! I HAVE BEEN TEMPTED TO USE IT!
  - room: 28
    name: A critic
    beat: [6, 5, 4, 13, 12, 11]
    empty: 5
    says: FIVE OF THE SIX FROM 6 ROUND TO 11 ARE EMPTY! IT IS THE ONLY REVIEW HE NEEDS!
  - room: 4
    name: Mrs Odd
    block: [3, 11, 12, 13, 4]
    empty: 3
    says: Three on this block are empty. The tenants left during the overture.
  - room: 1
    name: Lou
    beat: [2, 3, 4, 13, 12, 11]
    empty: 3
    says: I take coffee to six rooms from 2 to 11. Three are empty. You look like pie.
  - room: 8
    name: Madame Zora
    beat: [11, 12, 22, 21]
    empty: 3
    says: 11, 12, 22, 21. Three are empty. I see an end to this song, and you are in it.
  - room: 21
    name: Vesper Lane
    beat: [11, 3, 2, 9, 8, 19]
    empty: 2
    says: Two empty, from 11 to 19. It was my song, sugar. It used to be short.
ending: >-
  He was drawing breath for verse sixty-one. The silence got a standing ovation, and the plush came up
  red under people as they rose.
