# The idea: three witnesses count three different things in the same few rooms. A floor and a van are all
# the trouble that the block has left, so its last room is clear.
version: 1
title: House Lights
briefing: >-
  Blackout Benny works the switchboard for every theatre in the Lights, and charges by the bulb. He had
  moved into the old Customs House, where they stack the scenery.

  Floors, vans and empty rooms add up. Counts of different things can be put together, if they are
  counts of the same rooms.
district: customs-house
start: 25
wumpus: 29
floors: [2, 10, 16, 27, 32]
vans: [5, 13, 17, 28, 30]
loud: [4, 15, 18, 20, 21, 22, 24]
witnesses:
  - room: 25
    name: Blind Moe
    nearby: true
    empty: 6
    says: Six rooms empty within two alleys. They tell me it’s dark in here. Paper?
  - room: 8
    name: The usherette
    block: [19, 31, 32, 22, 21, 20]
    empty: 5
    says: Five on that block are empty. I went round with the torch and the ices.
  - room: 21
    name: Jack Spanner
    beat: [18, 6, 5, 17, 16]
    vans: 2
    says: TWO VANS FROM 18 ROUND TO 16! I DO MY BEST WORK IN A BLACKOUT!
  - room: 19
    name: Dot
    block: [4, 14, 15, 16, 17, 5]
    empty: 3
    says: I rang round that block, hon. Three are empty. Say, who is it that your Mr Lull calls so often?
  - room: 26
    name: A fire warden
    beat: [9, 8, 7, 20, 21]
    floors: 0
    says: No rotten floors from 9 to 21. Kindly note the nearest exit.
  - room: 12
    name: Mr Fenn
    beat: [17, 16, 15]
    floors: 1
    says: >-
      17, 16 and 15: one floor is rotten. In the theatre they call it a trap, and are proud of it.
  - room: 20
    name: A scene shifter
    beat: [32, 22, 21]
    empty: 2
    says: 32, 22, 21! TWO ARE EMPTY! MIND YOUR BACK, FOREST COMING THROUGH!
  - room: 31
    name: A spotlight man
    beat: [32, 31, 30, 29]
    vans: 1
    says: One van in 32, 31, 30 and 29. I had it in the beam, and it took a bow.
  - room: 22
    name: Mrs Odd
    beat: [13, 28, 27, 26, 23]
    empty: 2
    says: TWO EMPTY, FROM 13 TO 23! SUIT A DEAF COUPLE!
  - room: 3
    name: Wick
    block: [4, 14, 15, 16, 17, 5]
    floors: 1
    says: That block. One floor. Electric light. Won’t last.
ending: >-
  Benny blew. Somebody found the big switch, and half a mile of neon stammered and came on scarlet. I
  had to put my hat over my face for a minute.
