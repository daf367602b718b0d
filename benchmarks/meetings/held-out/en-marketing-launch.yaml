date: 2026-07-13
transcript: |
  Bronwyn: Okay, launch planning for Ledgerbird Payroll. We're five weeks out. Emeka, where's the website?
  Emeka: The landing page went to staging on Friday. What's missing is the comparison table, and I'll build that by Wednesday.
  Bronwyn: Good. Do we have a customer willing to say something nice?
  Saskia: The bakery in Leeds loves us. I interviewed the owner last week and she talked for an hour.
  Bronwyn: Can you turn that into a case study by next Tuesday?
  Saskia: Happy to.
  Hugo: It'd be amazing to get her on a billboard one day, flour and all.
  Bronwyn: With our budget she can be on a postcard. Hugo, paid channels?
  Hugo: Search did well in the test and podcasts did nothing. Clicks will get cheaper in August, they always do when the accountants go on holiday.
  Bronwyn: Then we've decided: the whole paid budget goes to search.
  Hugo: Great. I'll draft the ad copy by Thursday, and I need to fix the conversion tracking too, so I'll do that tomorrow.
  Saskia: Are we calling it a beta or not? It changes the tone of everything.
  Bronwyn: Product and legal still disagree, so that remains an open question.
  Emeka: I'll order the branded mugs for the accountants' expo on Friday.
  Bronwyn: Okay. Now, press. Saskia, the press release is yours, by July 24.
  Saskia: Got it.
  Hugo: Emeka, would you be able to do an animated explainer as well?
  Emeka: Not before launch, no. Those take me three weeks and I haven't got three days.
  Hugo: No worries.
  Bronwyn: Let me just check the expo page while we're here. Oh. They've moved it to next spring.
  Emeka: So no mugs?
  Bronwyn: No mugs. Don't order them.
  Hugo: I send the newsletter on the first of every month, so existing customers do hear from us regularly. But the list is full of dead addresses.
  Bronwyn: Right, the mailing list has to be cleaned by the end of the month. Put it down as a task, no name on it yet.
  Saskia: Looking at my pile, I can't do both of those big pieces well. Could someone take the press release off me?
  Bronwyn: I'll write it. Same date. You stay on the bakery.
  Saskia: Thank you. In return, let me chase the owner for her photo permission.
  Hugo: Sales keep asking what to say when prospects mention the big competitors.
  Bronwyn: I spoke to Farida in enablement this morning. She's going to produce a battlecard by next Friday.
  Emeka: And I'll set up the webinar registration form, since nobody else has the login.
  Bronwyn: Perfect. Once more for the notes: tracking tomorrow, comparison table Wednesday, ad copy Thursday, case study next Tuesday, and the press release is now mine. Bye, all.
actions:
  - {turns: [2], keyword: "comparison table", owner: Emeka, due: 2026-07-15}
  - {turns: [5, 6], keyword: "case study", owner: Saskia, due: 2026-07-21}
  - {turns: [11], keyword: "ad copy", owner: Hugo, due: 2026-07-16}
  - {turns: [11], keyword: "conversion tracking", owner: Hugo, due: 2026-07-14}
  - {turns: [15, 16, 25, 26], keyword: "press release", owner: Bronwyn, due: 2026-07-24}
  - {turns: [24], keyword: "mailing list", owner: null, due: 2026-07-31}
  - {turns: [27], keyword: "photo permission", owner: Saskia, due: null}
  - {turns: [29], keyword: "battlecard", owner: Farida, due: 2026-07-24}
  - {turns: [30], keyword: "registration form", owner: Emeka, due: null}
decisions:
  - {turns: [10], keyword: "search"}
questions:
  - {turns: [12, 13], keyword: "beta"}
