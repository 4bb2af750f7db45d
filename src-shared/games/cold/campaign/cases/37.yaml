# The idea: a habit rules out a room without your knowing what is next door to it. He wants one van, and an
# even number can never be one.
version: 1
title: A Man of Regular Habits
briefing: >-
  Three of us. "A man may change his name, his hat and his address," said Miss Ferrule. "He will still take
  two sugars." She had a notebook on Mr Dunnock, for teaching purposes. It was the eleventh.

  A habit counts the three rooms next door to him, wherever he is. Try him in a room. If its neighbours
  cannot suit him, he is not there.
district: rag-fair
start: 2
wumpus: 15
floors: [7, 10, 17, 20, 21]
vans: [4, 16]
loud: [3, 6]
witnesses:
  - room: 2
    name: Miss Ferrule
    habit: true
    vans: 1
    says: He keeps exactly one van next door. He warms his supper on the engine, and more would spoil him.
  - room: 1
    name: Miss Plumb
    distance: 3
    says: Three alleys from here. I followed the moths.
  - room: 3
    name: A carpet beater
    beat: [6, 1, 2, 3, 11]
    floors: 0
    says: NO ROTTEN FLOORS FROM 6 ROUND TO 11! I DID HIS RUG LAST WEEK! NOBODY SAID HE WAS IN IT!
  - room: 6
    name: A barrel organist
    beat: [12, 11, 10, 19, 18]
    vans: 0
    says: NO VANS ON MY ROUND, 12 TO 18! THEY DRIVE OFF WHEN I START!
  - room: 11
    name: Wick
    beat: [13, 12, 4, 5, 6, 16]
    floors: 0
    says: 13 round to 16. No bad floors. Evening.
  - room: 22
    name: Big Olga
    beat: [5, 14, 13, 20, 21, 15]
    vans: even
    says: >-
      The vans from 5 round to 15 come to an even number, if there are any. I worked that out by myself,
      and I don’t see what good it is.
ending: >-
  He was eating a warm pie. Afterwards I had a look in the notebook. Under Habits it said, "Does not ask
  twice," and the pen had gone through the page.
