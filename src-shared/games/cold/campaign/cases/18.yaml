# The idea: a ring of three. Two warnings share a door, and if the floor is not behind that one it takes
# two floors, which is one more than the witness allows.
version: 1
title: The Last Waltz
briefing: >-
  Dandy Valentine had hired the Roundhouse and a forty-piece band, and sent no invitations. "He knows
  that he has been naughty," said Lull, and gave me two peppermints.

  It goes in threes. Where two clues share a room, one floor there can do the work of two elsewhere.
district: roundhouse
start: 34
wumpus: 2
floors: [6, 8, 9, 19, 20, 21, 23, 25, 30]
vans: [10, 13, 22]
loud: [16, 18, 27, 33, 35]
witnesses:
  - room: 26
    name: The hat-check girl
    beat: [16, 27, 26, 25, 24]
    empty: 4
    says: Four of the five from 16 to 24 are empty. Nobody came. The only hat I’ve got is his.
  - room: 24
    name: A waiter
    block: [22, 32, 33, 24, 23]
    empty: 3
    says: Three on that block are empty, sir. We laid for the whole town.
  - room: 27
    name: A second violin
    beat: [22, 32, 33, 34, 35, 28]
    empty: 5
    says: FIVE EMPTY, FROM 22 TO 28! HE SAYS TO KEEP PLAYING WHATEVER WE HEAR!
  - room: 28
    name: The florist
    beat: [18, 29, 28, 35, 36, 30]
    empty: 5
    says: I left carnations at six doors from 18 to 30, and five were empty. Then he ordered a wreath.
  - room: 36
    name: A taxi dancer
    beat: [17, 18, 29, 30]
    empty: 3
    says: 17, 18, 29, 30. Three are empty. He’s paid me till morning and he hasn’t stood up yet.
  - room: 17
    name: Madame Zora
    beat: [14, 15, 5, 6, 17, 18]
    empty: 5
    says: From 14 round to 18, five are empty. He asked me for his future, and I gave him his money back.
  - room: 15
    name: Vesper Lane
    beat: [4, 3, 2, 1, 7, 18]
    empty: 5
    says: Five empty from 4 to 18, sugar. He isn’t scared of you, you know. He’s scared of who sent you.
  - room: 31
    name: Mr Fenn
    beat: [9, 8, 19, 20, 21, 22]
    floors: 5
    says: >-
      From 9 to 22, five floors are rotten. Five! I have had to sit down, and I chose the place with
      care.
  - room: 32
    name: Nipper
    beat: [1, 7, 8, 9, 10, 11]
    empty: 3
    says: Three empty, from 1 to 11. No charge. He’s crying, mister. It’s putting me off.
ending: >-
  The band played to the end of the bar. "Tell him I would have paid," Valentine said. I asked him, tell
  who, but he was looking at his buttonhole. The red ran out of it and down the street, and every mouth
  in the Lights had lipstick on.
