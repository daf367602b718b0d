date: 2026-08-17
transcript: |
  Ingrid: Let's get into the bike computer. The rev B boards landed on Thursday. Mateo, are they alive?
  Mateo: Eighteen out of twenty. I reflowed the other two and they're still dead.
  Ingrid: Can you get those two X-rayed?
  Mateo: Sure thing. I'll drop them at the lab tomorrow.
  Suki: Mechanically, we failed the spray test. Water's getting in around the USB door.
  Ingrid: Again? If only we'd gone for wireless charging.
  Suki: It's the gasket, it's too hard. I'm going to order softer gasket samples today, then revise the CAD model by Friday.
  Callum: Firmware's in decent shape. Cold GPS fix is down to twenty-eight seconds. Battery life will drop a bit once the backlight is on by default.
  Ingrid: How much is a bit? I'd like a proper power profile from you by next Monday, Callum.
  Callum: You'll have it.
  Ingrid: Displays. We've had both on the bench for a month. Opinions?
  Mateo: The transflective one. You can actually read it in the sun.
  Ingrid: Same here. Right, we've settled on the transflective panel. I'll raise the purchase order on Wednesday.
  Suki: Mateo, could you shift the barometer two millimetres left for me?
  Mateo: Not without rerouting half the board, so no.
  Suki: Worth a try. It does fit, just barely.
  Ingrid: Next, the EMC pre-scan needs booking by August 28. Suki, would you?
  Suki: Yes, fine.
  Callum: I'll print a few dummy mounts for the photo shoot.
  Ingrid: The shoot's been called off, I should have told you. Skip the mounts.
  Callum: Okay, skipping them. Are we building in Penang or Brno, in the end?
  Ingrid: Undecided. It hangs on tariffs, and nobody here can call that yet.
  Mateo: Thinking about it, I know the people at the test house. Hand the pre-scan booking to me, Suki, you've got enough on.
  Suki: Happily. Still the twenty-eighth.
  Callum: What's the part number on that regulator, by the way?
  Mateo: Let me read it off the reel. It ends in 840. I've put it in the chat.
  Ingrid: Also for the action list: the battery shipping paperwork must be filed. No name against it yet.
  Callum: And I'll send the bootloader signing procedure to Mateo by next Thursday. I normally keep that stuff in my head, which isn't ideal.
  Ingrid: No, it isn't. Running through it: X-ray tomorrow, CAD on Friday, power profile next Monday, and Mateo books the pre-scan. Thanks, all.
actions:
  - {turns: [3, 4, 29], keyword: "X-ray", owner: Mateo, due: 2026-08-18}
  - {turns: [7], keyword: "gasket", owner: Suki, due: 2026-08-17}
  - {turns: [7, 29], keyword: "CAD", owner: Suki, due: 2026-08-21}
  - {turns: [9, 10, 29], keyword: "power profile", owner: Callum, due: 2026-08-24}
  - {turns: [13], keyword: "purchase order", owner: Ingrid, due: 2026-08-19}
  - {turns: [17, 18, 23, 24, 29], keyword: "pre-scan", owner: Mateo, due: 2026-08-28}
  - {turns: [27], keyword: "shipping paperwork", owner: null, due: null}
  - {turns: [28], keyword: "signing procedure", owner: Callum, due: 2026-08-27}
decisions:
  - {turns: [13], keyword: "transflective"}
questions:
  - {turns: [21, 22], keyword: "Penang"}
