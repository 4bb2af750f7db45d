# The idea: three small clues that share no room hold the last three vans between them. It takes the total
# and all three to clear one door.
version: 1
title: The Final Fitting
briefing: >-
  Mr Lisle cut all thirty coats, and kept the twenty-eighth for himself. He works in the Narrows, with
  pins in his mouth. Somebody who has had his tape round the Wumpus would know where the Wumpus was
  going.
district: the-narrows
start: 37
wumpus: 14
floors: [3, 6, 9, 15, 22, 32, 39]
vans: [4, 5, 7, 17, 26, 31]
loud: [1, 2, 11, 12, 13, 23, 29, 30, 34]
witnesses:
  - room: 36
    name: Miss Plumb
    distance: 5
    says: Five alleys. He measures too, you know, but he allows for shrinkage.
  - room: 27
    name: A presser
    beat: [29, 38, 39, 40, 35]
    empty: 4
    says: Four empty, from 29 to 35. Hot in here, isn’t it? That’s your sleeve.
  - room: 38
    name: Mr Fenn
    beat: [1, 6, 19, 20, 7]
    floors: 1
    says: One rotten floor between 1 and 7. It has been beautifully darned.
  - room: 35
    name: A buttonholer
    beat: [29, 30, 31, 32, 33, 34]
    floors: 1
    says: One bad floor from 29 to 34. I know a hole when I see it.
  - room: 23
    name: Jack Spanner
    beat: [10, 11, 25, 26, 13]
    vans: 1
    says: ONE VAN FROM 10 ROUND TO 13! PINSTRIPED!
  - room: 40
    name: An errand boy
    beat: [32, 31, 39]
    vans: 1
    says: 32, 31, 39. One van. I took a parcel to it, and it said thank you.
  - room: 29
    name: Mrs Odd
    beat: [18, 17, 16, 30, 31]
    empty: 3
    says: THREE EMPTY, FROM 18 TO 31! THE SEWING MACHINES ARE INCLUDED!
  - room: 34
    name: A machinist
    beat: [21, 34, 33, 32, 31, 30]
    empty: 4
    says: FOUR EMPTY FROM 21 TO 30! I DID THE LININGS! I DIDN’T KNOW THAT WAS WHAT PINK WAS!
  - room: 21
    name: Dot
    nearby: true
    floors: 2
    says: Two bad floors within two alleys, hon. And somebody’s been ringing the railway about sleepers.
  - room: 33
    name: Wick
    beat: [10, 9, 8, 7, 20]
    floors: 1
    says: 10, 9, 8, 7, 20. One floor. Nearly morning.
  - room: 19
    name: Blind Moe
    nearby: true
    vans: 3
    says: Three vans within two alleys, all loading trunks. Somebody’s leaving town. Paper?
  - room: 16
    name: Mrs Pell
    beat: [4, 14, 13, 12, 3, 2]
    vans: 1
    says: One van from 4 round to 2, dear. He’s sent for all his shirts, even the wet ones.
  - room: 28
    name: A cloth porter
    beat: [5, 4, 14, 15, 28]
    vans: 2
    says: Two vans from 5 to 28. Forty yards of grey went in. It’s all that we stock.
  - room: 2
    name: An apprentice
    beat: [3, 4, 5]
    floors: 1
    says: 3, 4 AND 5! ONE ROTTEN FLOOR! IT’S WHERE WE KEEP THE CUSTOMERS WHO DON’T PAY!
  - room: 1
    name: Sister Agnes
    beat: [11, 12, 3, 2, 1]
    floors: 1
    says: ONE FLOOR IS ROTTEN BETWEEN 11 AND 1! I HAVE PRAYED FOR YOUR AIM, WHICH I SHALL HAVE TO CONFESS!
ending: >-
  "It pulls a little at the chest," said Lisle, and sat down among the mauve silks. The last page of his
  book was a travelling coat, sixty-inch waist, with the sunrise in the lining. To be delivered to Grand
  Terminal, Friday, by ten past four.
