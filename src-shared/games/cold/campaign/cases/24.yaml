# The idea: two cops cannot both be right, so one of them is the bought one. You do not know which, but
# every other cop can now be believed.
version: 1
title: Exactly One
briefing: >-
  There was one file left for the Works, and I found it on my desk with a bow on. Doctor Clinker
  invented the process. I would have gone for him anyway; that was the beauty of it.

  When two cops cannot both be right, you have found the liar, near enough. Think what that says of the
  others.
district: roundhouse
start: 10
wumpus: 28
floors: [4, 7, 11, 15, 20, 24, 31, 36]
vans: [18, 27, 35]
loud: [1, 3, 5, 6, 14, 17, 26, 32]
witnesses:
  - room: 10
    name: Mr Fenn
    beat: [11, 10, 21, 20, 31, 36]
    floors: 4
    says: >-
      Four floors are rotten from 11 to 36. It is the fumes. I should like to say that I never
      believed it of you.
  - room: 9
    name: Sergeant Oakes
    cop: true
    beat: [33, 32, 31, 20, 21, 22]
    floors: 2
    says: Two bad floors on my beat, 33 to 22. You didn’t know, son. Most of us didn’t, the first time.
  - room: 2
    name: Constable Tripp
    cop: true
    nearby: true
    floors: 4
    says: Four rotten floors within two alleys. No hard feelings, now you’re on the staff.
  - room: 3
    name: Constable Dunn
    cop: true
    beat: [6, 17, 18]
    floors: 0
    says: NO BAD FLOORS IN 6, 17 OR 18! WHAT DOES HE PAY YOU? IS IT TRUE IT’S SWEETS?
  - room: 21
    name: Jack Spanner
    beat: [29, 30, 36, 35, 28, 27]
    vans: 2
    says: Two vans from 29 round to 27. I steal wheels, but I know who I’m stealing them for.
  - room: 22
    name: Inspector Rook
    cop: true
    block: [10, 21, 22, 23, 12, 11]
    floors: 1
    says: That block has one rotten floor. Welcome to the force, Hunter. It took you long enough.
  - room: 23
    name: Blind Moe
    nearby: true
    empty: 7
    says: Seven empty within two alleys. I never could see the difference in you, if that helps.
  - room: 34
    name: A vat hand
    block: [1, 6, 17, 18, 7]
    floors: 1
    says: One floor’s eaten through on that block. We spilled some lemon on it.
  - room: 19
    name: A laboratory boy
    beat: [26, 27, 16, 15, 14, 25]
    vans: 1
    says: One van from 26 round to 25. The Doctor’s packed. He keeps looking at a little sweet.
  - room: 30
    name: Nurse Adler
    block: [16, 27, 28, 29, 18, 17]
    empty: 3
    says: Three on that block are empty. I have laid out all your coats, and never felt the loss.
  - room: 5
    name: The Professor
    beat: [14, 15, 16, 27, 28, 29]
    vans: 1
    says: ONE VAN FROM 14 TO 29! CLINKER WAS MY PUPIL! HE NEVER SHOWED HIS WORKING!
  - room: 26
    name: Father Lunn
    block: [5, 15, 16, 17, 6]
    empty: 4
    says: FOUR ON THAT BLOCK ARE SAFE! COME AND SEE ME AFTERWARDS! BRING SANDWICHES, IT WILL TAKE A WHILE!
ending: >-
  Clinker went into his own vat, and dawn came out of the chimneys. I went down to Records. There was a
  cardigan on the chair, very large, and a note.

  "My dear Detective. They had all been stealing from me, and you have been so thorough. Do not mind
  about the colour; people pay more for a thing that they have had back. I always say that there is
  exactly one bought cop in any case. Yours, W."
