# The idea: you need not settle a pair to use it. Exactly one of 7 and 18 is empty; you never learn which,
# and it opens six doors.
version: 1
title: The Understudy
briefing: >-
  Laurence Gale has understudied the Wumpus for nine years, and knows all the lines. Tonight he was
  going on.

  Do not wait to settle every doubt. A doubt of a known size can be subtracted like anything else.
district: four-corners
start: 21
wumpus: 6
floors: [10, 11, 13, 24]
vans: [1, 7, 16, 20]
loud: [5, 8, 22, 26]
witnesses:
  - room: 21
    name: Jack Spanner
    beat: [14, 23, 24, 28]
    vans: 0
    says: No vans from 14 to 28. I came uptown for the limousines.
  - room: 28
    name: The usherette
    beat: [22, 21, 20, 19, 27, 26]
    empty: 5
    says: Six in my aisle, from 22 round to 26, and five are empty. It’s that kind of show.
  - room: 27
    name: Mrs Odd
    block: [7, 18, 26, 27, 19, 8]
    empty: 5
    says: A theatrical block, full of character. Five of the six are empty.
  - room: 19
    name: A stage doorman
    beat: [8, 9, 10, 20, 21, 22]
    vans: 1
    says: One van between 8 and 22. It’s not for you, and you’re not on the list.
  - room: 8
    name: Vesper Lane
    beat: [9, 8, 7, 18, 17]
    empty: 4
    says: I SING AT FIVE DOORS, SUGAR, FROM 9 TO 17, AND FOUR ARE EMPTY! I’VE HAD WORSE HOUSES!
  - room: 9
    name: A prompter
    beat: [2, 9, 8, 7, 18]
    empty: 4
    says: 2, 9, 8, 7, 18. Four are... four are... empty. Sorry. Force of habit.
  - room: 2
    name: A critic
    block: [1, 6, 17, 18, 7]
    empty: 2
    says: Two rooms on that block are empty. The rest are merely hollow.
  - room: 3
    name: Mr Fenn
    block: [1, 2, 3, 4, 5, 6]
    floors: 0
    says: No rotten floors on the whole outer block. I went round again, I was so moved.
  - room: 5
    name: A call boy
    beat: [7, 18, 26, 25]
    empty: 3
    says: 7, 18, 26, 25! THREE EMPTY! BEGINNERS, PLEASE!
  - room: 25
    name: Madame Zora
    beat: [7, 18, 17, 16, 15, 14]
    empty: 4
    says: I see six rooms, from 7 to 14. I see that four are empty. I see a tall man leaving me a dollar.
  - room: 23
    name: Nipper
    block: [7, 18, 26, 27, 19, 8]
    vans: 1
    says: One van on that block. I’m in show business now, so it’s a quarter.
ending: >-
  Gale died for eleven minutes, and would have taken a call. The curtain behind him blushed to its hem.
