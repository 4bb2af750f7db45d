# The idea: five cops, cleared a pair at a time, until the one who knows where he is can be believed. You
# never have to prove which is bought.
version: 1
title: The Commissioner Regrets
briefing: >-
  Commissioner Thrale had the station closed, and his five best men drawn up between us. Only one of
  them had actually been paid; the rest were hoping to be noticed.

  You need not catch the liar. You need only clear the man that you want to believe.
district: seven-dials
start: 13
wumpus: 35
floors: [2, 3, 15, 19, 21, 22, 23, 27, 36, 37]
vans: [24, 28, 34, 40]
loud: [1, 6, 11, 17, 18, 32]
witnesses:
  - room: 13
    name: Mrs Odd
    beat: [6, 7, 1, 2, 10, 9]
    empty: 5
    says: Five empty, from 6 round to 9. Official residences. The officials have been in a hurry.
  - room: 12
    name: Constable Dunn
    cop: true
    beat: [33, 32, 31, 30]
    empty: 4
    says: >-
      33, 32, 31 and 30 are empty, all four. I’ve been bought and I’ve been honest, and honest is
      less walking.
  - room: 25
    name: Constable Tripp
    cop: true
    distance: 4
    says: He’s four alleys from this door, Detective. I know. I know. But he is.
  - room: 7
    name: Captain Voss
    cop: true
    beat: [31, 30, 17, 18, 6, 5]
    empty: 6
    says: >-
      From 31 to 5, all six are empty. I am beginning to think about my memoirs, and how I should
      like them to end.
  - room: 20
    name: Sergeant Oakes
    cop: true
    nearby: true
    empty: 7
    says: Seven empty within two alleys, son. You know me.
  - room: 14
    name: Mr Fenn
    beat: [11, 12, 3, 4, 5]
    floors: 1
    says: One rotten floor from 11 to 5. If you win, I wonder whether I might have my job back.
  - room: 16
    name: Wick
    beat: [1, 2, 10, 11]
    floors: 1
    says: 1, 2, 10, 11. One floor. Nearly done.
  - room: 29
    name: The widow Kemp
    beat: [24, 25, 26, 27, 28]
    empty: 2
    says: From 24 to 28, two are empty. Thrale gave the address at my husband’s funeral. Walk straight.
  - room: 32
    name: Inspector Rook
    cop: true
    block: [31, 40, 41, 33, 32]
    empty: 4
    says: FOUR ON THAT BLOCK ARE EMPTY! THE COMMISSIONER REGRETS THAT HE IS UNABLE TO BE SHOT TODAY!
  - room: 33
    name: A desk clerk
    beat: [8, 21, 34, 33, 41, 42]
    empty: 4
    says: Four empty, from 8 to 42. Is it a complaint? Only we haven’t had the forms since the spring.
ending: >-
  Thrale resigned with immediate effect, and the lamp over every precinct door went violet, then thought
  again and went blue. Oakes was waiting on the steps with the envelope. "Mary’s bills," he said. I said
  that the home had closed. He nodded, and gave me his own round for Friday.
