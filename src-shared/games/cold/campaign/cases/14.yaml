# The idea: three clues at once. Two warnings that share no room spend the last two floors between them,
# so there is none anywhere else.
version: 1
title: Three-Card Trick
briefing: >-
  Lady Fingers Lomax works the queue outside the Alhambra with three cards and a folding table. Nobody
  has ever found the queen.

  Sometimes no two clues will do it, and three will. Two small ones that share no room can use up a big
  one between them.
district: rag-fair
start: 5
wumpus: 21
floors: [2, 9, 12, 22]
vans: [10, 15, 20]
loud: [6, 13]
witnesses:
  - room: 14
    name: Vesper Lane
    beat: [12, 13, 14, 15, 21]
    empty: 2
    says: Five doors from 12 to 21, sugar, and just two are empty. So’s my purse, since I met him.
  - room: 3
    name: A shill
    beat: [1, 2, 3, 4, 12, 11]
    empty: 4
    says: Four of these six are empty, friend. I won just now myself. Anyone can do it.
  - room: 1
    name: Wick
    beat: [11, 3, 2, 1, 7, 17]
    floors: 1
    says: 11 round to 17. One floor. It’s never the middle card.
  - room: 11
    name: Jack Spanner
    block: [10, 19, 20, 13, 12, 11]
    vans: 2
    says: Two vans on that block. I bet him that there were, and I still lost.
  - room: 17
    name: The Professor
    beat: [19, 20, 21, 22]
    floors: 1
    says: >-
      One rotten floor in 19, 20, 21 and 22. I have a system for the cards, too. Could you lend me a
      dollar?
ending: >-
  I turned over his three cards, and they were all the two of clubs. The queen was in the lining, with
  the rest of the hearts.
