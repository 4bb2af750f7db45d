# The idea: everything at once, and a lie that can be leant on twice. Whether the Captain’s distance is
# true or false, the Sergeant’s block opens the same door; the second time, it shows which.
version: 1
title: The Four-Ten
briefing: >-
  Friday, Grand Terminal, twenty to four in the morning. The Wumpus was leaving for a town that still
  had something to lose, with our sunrise in the lining of his coat. I had Oakes’s round.

  I had told nobody. They had all bought platform tickets.
district: grand-terminal
start: 37
wumpus: 25
floors: [14, 16, 26, 27, 34, 40, 43, 47]
vans: [2, 9, 15, 17, 20, 24, 33, 35]
loud: [1, 3, 4, 7, 10, 11, 12, 13, 18, 28, 39, 42, 48]
witnesses:
  - room: 37
    name: Blind Moe
    nearby: true
    empty: 6
    says: >-
      Six empty within two alleys. I’ve had tomorrow’s front page set both ways. Don’t waste the
      good paper.
  - room: 36
    name: Nipper
    beat: [48, 47, 46, 36]
    empty: 3
    says: 48, 47, 46, 36. Three are empty. I’m going to be a detective, mister, if there’s money in it.
  - room: 38
    name: Mr Fenn
    beat: [38, 39, 47, 48, 40]
    floors: 2
    says: Two floors are rotten from 38 round to 40. I have brought my own red ink, in hopes.
  - room: 23
    name: Mrs Odd
    block: [32, 44, 45, 35, 34, 33]
    empty: 3
    says: Three on that block are empty. Close to the station. Some would say in it.
  - room: 46
    name: Dot
    nearby: true
    empty: 6
    says: Six empty within two alleys, hon. I’ve told the signal box that the line’s engaged.
  - room: 22
    name: Ma Crabbe
    beat: [6, 7, 21, 22, 23]
    floors: 0
    says: Not a bad floor from 6 to 23, ducks. I’ve been up and down it jumping.
  - room: 39
    name: Jack Spanner
    beat: [6, 7, 21, 20, 34]
    vans: 1
    says: ONE VAN FROM 6 TO 34! I TRIED TO GET THE WHEELS OFF THE TRAIN, BUT THEY’RE ON GOOD!
  - room: 8
    name: Captain Voss
    cop: true
    distance: 6
    says: Six alleys from here, Hunter. You may as well have it from a senior officer.
  - room: 21
    name: The cabbie
    block: [32, 44, 45, 35, 34, 33]
    vans: 2
    says: Two vans on that block, full of his luggage. He tipped me a peppermint.
  - room: 1
    name: Old Hawser
    beat: [4, 14, 15, 16, 17]
    vans: 2
    says: TWO VANS FROM 4 TO 17! I’VE MADE THE ENGINE FAST TO A PILLAR, FOR WHAT IT’S WORTH!
  - room: 45
    name: Wick
    beat: [27, 41, 48, 40, 39, 38]
    floors: 2
    says: 27 to 38. Two floors. Be glad to put them out, for once.
  - room: 44
    name: Sergeant Oakes
    cop: true
    block: [6, 18, 19, 20, 21, 7]
    empty: 5
    says: Five on that block are empty. Check it, son. Check everything.
  - room: 6
    name: The widow Kemp
    block: [16, 30, 31, 32, 33, 19, 18, 17]
    floors: 1
    says: >-
      One floor is rotten on that block. I have worn black for eleven years. I should like it to be
      a choice.
  - room: 5
    name: Constable Tripp
    cop: true
    block: [5, 17, 18, 6]
    empty: 3
    says: >-
      Three on that block are empty. Nobody’s offered me a thing tonight. Or else that’s what I
      would say.
  - room: 18
    name: Mrs Pell
    beat: [19, 20, 34, 33]
    floors: 1
    says: 19, 20, 34, 33! ONE BAD FLOOR, DEAR! YOU MIGHT HAVE WORN THE CLEAN SHIRT!
  - room: 32
    name: Lou
    beat: [2, 10, 11, 12]
    vans: 1
    says: 2, 10, 11, 12. One van. There’s a slice put by for after.
  - room: 31
    name: Nurse Adler
    block: [2, 10, 11, 12, 13, 3]
    empty: 5
    says: Five on that block are safe. I have a drawer ready, and I would rather that it was the wide sort.
  - room: 30
    name: Father Lunn
    block: [16, 30, 31, 32, 33, 19, 18, 17]
    vans: 2
    says: Two vans on that block. I cannot bless a revolver. I have blessed the hand, in a general way.
  - room: 4
    name: Vesper Lane
    block: [25, 40, 48, 41, 27, 26]
    vans: 0
    says: NO VANS ON THAT BLOCK, SUGAR! I’VE GOT A BLUES ALL READY, AND I’D LOVE NOT TO SING IT!
  - room: 13
    name: The Professor
    beat: [9, 1, 2, 10, 11]
    vans: 2
    says: TWO VANS FROM 9 ROUND TO 11! THERE IS A UNIQUE SOLUTION! I HAVE NEVER BEEN SO HAPPY!
  - room: 12
    name: Miss Plumb
    beat: [26, 25, 40]
    floors: 2
    says: 26, 25, 40! TWO ROTTEN FLOORS! YOU ARE DEAD LEVEL TONIGHT, MR HUNTER!
  - room: 19
    name: Madame Zora
    beat: [6, 18, 17]
    vans: 1
    says: 6, 18, 17. One van. I cannot see how it ends. It is a wonderful feeling.
  - room: 28
    name: Sister Agnes
    block: [27, 41, 42, 28]
    empty: 3
    says: THREE ON THIS BLOCK ARE SAFE! GO ON, THEN!
ending: >-
  He was in the waiting room, with a rug over his knees. "Detective," he said. "And nobody sent you? How
  very gratifying. I did always hope that you would come to something." He held out the paper bag, and
  it slid off his lap, and peppermints went all over the floor.

  I opened the lining. The four-ten left without him, into a sunrise that went on for three days. The
  peppermints turned out to be pink.
