# The idea: if 13 were not empty it could only be his, and then two cops would be lying. A room is cleared
# because only one of them is bought.
version: 1
title: The Payroll
briefing: >-
  I took the next file as if nothing had happened, and said thank you for the peppermint. It was
  Paymaster Grice, who makes up the envelopes for every bought man in town. I wanted a look at his book.

  A supposition that makes liars of two cops is wrong.
district: customs-house
start: 30
wumpus: 3
floors: [4, 8, 11, 18, 22, 28, 32]
vans: [2, 21, 23]
loud: [5, 6, 10, 12, 14, 16, 25, 31]
witnesses:
  - room: 5
    name: Dot
    nearby: true
    floors: 2
    says: TWO BAD FLOORS WITHIN TWO ALLEYS! HON, ARE YOU SURE YOU WANT TO READ THAT BOOK?
  - room: 1
    name: Mr Fenn
    block: [1, 2, 3, 4, 5, 6]
    floors: 1
    says: One rotten floor on the outer block. I was offered an envelope about it. I corrected the spelling.
  - room: 25
    name: Sergeant Mallory
    cop: true
    nearby: true
    wumpus: 0
    says: HE’S NOT WITHIN TWO ALLEYS OF HERE! I’VE LEARNED MY LESSON, HUNTER!
  - room: 30
    name: Blind Moe
    nearby: true
    empty: 7
    says: Seven empty within two alleys. The dog checked. He’s thorough.
  - room: 16
    name: A wages clerk
    block: [8, 21, 22, 23, 24, 9]
    empty: 2
    says: TWO ON THAT BLOCK ARE EMPTY! THAT NOISE IS THE SMALL CHANGE!
  - room: 29
    name: Jack Spanner
    beat: [7, 8, 9, 24, 23]
    vans: 1
    says: One van from 7 to 23. Armoured. I broke a nail on it.
  - room: 31
    name: A counting-house boy
    beat: [17, 18, 6, 1, 7]
    floors: 1
    says: ONE BAD FLOOR FROM 17 TO 7! IT WAS THE WEIGHT OF THE POLICE FUND!
  - room: 15
    name: A messenger
    block: [1, 6, 18, 19, 20, 7]
    floors: 1
    says: One floor on that block is rotten. I carry the envelopes round it. I’ve never seen so many.
  - room: 17
    name: The widow Kemp
    beat: [9, 8, 7]
    empty: 2
    says: 9, 8 and 7. Two are empty. My husband read that book.
  - room: 7
    name: Wick
    beat: [27, 28, 13]
    floors: 1
    says: 27, 28, 13. One floor. Never took a penny, me.
  - room: 27
    name: Sergeant Oakes
    cop: true
    nearby: true
    empty: 6
    says: Six empty within two alleys. Go easy, son. Nobody likes what he finds in there.
  - room: 26
    name: The cabbie
    block: [3, 11, 12, 13, 14, 4]
    vans: 0
    says: No vans on that block. They all come for their wages on foot, with their collars up.
  - room: 13
    name: Inspector Rook
    cop: true
    beat: [3, 11, 10, 9, 8]
    floors: 3
    says: Three rotten floors from 3 round to 8. I am merely here to collect something for a friend.
  - room: 12
    name: Mrs Odd
    nearby: true
    empty: 6
    says: SIX EMPTY WITHIN TWO ALLEYS! WOULD SUIT A GENTLEMAN WHO HAS COME INTO MONEY!
ending: >-
  Grice paid out, and the coins rolled away gold. Rook was on page one of the book, with the rest of the
  force. I read to the end, for the pleasure of not being in it. The last line said: "Hunter. Disposals.
  One round and one peppermint, per job."
