# The idea: four clues. One warning ties two cops together, so that they are both right about the floor or
# both wrong; and they cannot both be wrong.
version: 1
title: A Whip-Round
briefing: >-
  I had no round for Judge Lenient, and no way to draw one. Then Nipper came up the stairs with a cap
  full of nickels, a whelk, and a single cartridge. They had passed the cap round four quarters.

  Nothing new from here on, except that an argument may take four clues.
district: the-narrows
start: 6
wumpus: 27
floors: [4, 9, 10, 14, 18, 23, 39]
vans: [7, 11, 24, 25, 30, 34]
loud: [8, 17, 21, 22, 28, 29, 35, 36, 37, 38, 40]
witnesses:
  - room: 6
    name: Nipper
    beat: [27, 26, 13, 14, 15, 16]
    floors: 1
    says: One bad floor from 27 to 16. I put in a dollar, mister. Don’t tell anybody.
  - room: 1
    name: Jack Spanner
    beat: [2, 3, 12, 13]
    vans: 0
    says: No vans in 2, 3, 12 or 13. I put in a hubcap. It’s the thought.
  - room: 19
    name: A court usher
    beat: [39, 38, 37, 36, 24, 23]
    vans: 1
    says: One van from 39 to 23. It is for the verdict, which is typed. All rise.
  - room: 2
    name: Mrs Odd
    block: [1, 6, 19, 20, 7]
    empty: 4
    says: Four on that block are empty. A judge’s lodgings, with a view of the gallows.
  - room: 33
    name: A juror
    beat: [16, 30, 31, 39, 38]
    empty: 3
    says: We find three of the five from 16 to 38 empty. It’s the first thing that we’ve been let find.
  - room: 3
    name: Captain Voss
    cop: true
    block: [16, 30, 31, 32, 18, 17]
    empty: 5
    says: Five on that block are empty. That is an order, Hunter, or it would be if you still worked for me.
  - room: 12
    name: A stenographer
    beat: [26, 27, 28, 29, 38]
    empty: 4
    says: >-
      "From 26 to 38, four are empty." Shall I read that back?
  - room: 35
    name: Dot
    nearby: true
    floors: 2
    says: TWO ROTTEN FLOORS WITHIN TWO ALLEYS! MAKE IT COUNT, HON, THAT WAS MY LUNCH MONEY!
  - room: 5
    name: Mr Fenn
    beat: [3, 4, 5, 17, 18]
    floors: 2
    says: Two floors are rotten between 3 and 18. I contributed my pension, such as it was not.
  - room: 20
    name: Sergeant Oakes
    cop: true
    block: [1, 2, 3, 4, 5, 6]
    floors: 1
    says: One rotten floor on the outer block. I’d have chipped in, son, but I’ve had expenses.
  - room: 13
    name: Constable Dunn
    cop: true
    beat: [20, 33, 32, 18, 19, 6]
    vans: 0
    says: No vans between 20 and 6. I put in a button, but I meant it.
  - room: 15
    name: Wick
    block: [22, 35, 36, 24, 23]
    floors: 1
    says: That block. One floor. Gave a candle.
  - room: 26
    name: The cabbie
    block: [21, 34, 40, 35, 22]
    vans: 1
    says: One van on that block, parked on my rank. Meter’s off.
  - room: 28
    name: Blind Moe
    nearby: true
    empty: 6
    says: SIX EMPTY WITHIN TWO ALLEYS! THE DOG PUT IN A BISCUIT!
  - room: 29
    name: A bail bondsman
    beat: [26, 25, 11, 10, 9]
    vans: 2
    says: TWO VANS FROM 26 TO 9! I WOULDN’T STAND SURETY FOR YOU AT ANY PRICE!
  - room: 38
    name: Madame Zora
    block: [9, 23, 24, 25, 11, 10]
    empty: 0
    says: I SEE THAT BLOCK, AND NOT A ROOM ON IT IS EMPTY! I PUT IN THE DOLLAR THAT YOU LEFT ME!
ending: >-
  The Judge was overruled. The purple came back into his robe, and then into the faces of several people
  who had paid him in advance. I dug the slug out of the bench and gave it to Nipper, who sold it.
