# The idea: suppose, and follow it through. If 29 were the floor by the start, two witnesses could not
# both be right.
version: 1
title: Ten Cents a Dance
briefing: >-
  Slow Foxtrot Freddie owns the dance halls on Tin Pan Hill, and keeps nine cents of every ten. The
  girls had sore feet and long memories.

  When you are stuck, try a room on for size. Suppose that it is rotten, follow the clues, and see
  whether one of them treads on your foot.
district: tin-pan-hill
start: 30
wumpus: 5
floors: [1, 13, 15, 17, 26]
vans: [2, 14, 27, 28]
loud: [7, 10, 11, 19, 20, 29]
witnesses:
  - room: 30
    name: A taxi dancer
    block: [26, 30, 29, 28, 27]
    empty: 2
    says: Two of the five on this block are empty. That’s a dime. Talking is the same as dancing.
  - room: 25
    name: Vesper Lane
    beat: [17, 26, 27, 19]
    empty: 1
    says: 17, 26, 27, 19. Only one’s empty, sugar, and I’ve sung in all of them.
  - room: 24
    name: Mr Fenn
    beat: [17, 16, 25, 24, 23, 29]
    floors: 1
    says: One rotten floor between 17 and 29. It was sprung for the waltz, and then came the rumba.
  - room: 29
    name: A drummer
    beat: [7, 6, 15, 24, 23]
    floors: 1
    says: ONE BAD FLOOR FROM 7 TO 23! I WENT THROUGH IT IN MY SOLO! NOBODY NOTICED!
  - room: 23
    name: Dot
    nearby: true
    floors: 2
    says: Two rotten floors within two alleys, hon. I put through the calls to the hospital.
  - room: 22
    name: A chaperone
    beat: [13, 22, 23, 29, 28]
    floors: 1
    says: There is one rotten floor between 13 and 28, and I know of worse ways for a girl to fall.
  - room: 21
    name: Mrs Odd
    block: [11, 20, 21, 22, 13, 12]
    empty: 5
    says: Five of the six on that block are empty. Convenient for the music, whether you like it or not.
  - room: 12
    name: The hat-check girl
    beat: [3, 10, 11, 12, 4, 5]
    empty: 5
    says: Five of those six are empty. I’ve a hat left over for the other, size enormous.
  - room: 10
    name: A trombonist
    beat: [5, 4, 3, 10, 9, 8]
    empty: 5
    says: FROM 5 ROUND TO 8, FIVE ARE EMPTY! THEY WERE FULL WHEN I STARTED!
  - room: 9
    name: Father Lunn
    beat: [1, 6, 7, 8, 2, 3]
    empty: 4
    says: I am here to save souls, and it is going slowly. Four of the six from 1 round to 3 are safe.
ending: >-
  Freddie dipped, and nobody brought him up. Forty girls looked down and saw that their shoes were red.
  I noticed that I had done fifteen of these without meeting one policeman.
