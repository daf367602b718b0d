date: 2026-01-20
transcript: |
  Simone: We've got two things today, the debrief for the staff engineer and the state of the writer search. Viktor, you did the system design round.
  Viktor: Amara was the best I've seen in a year. She found the flaw in our own question.
  Leilani: Same in the pairing session. I submitted my scorecard last night, strong yes.
  Simone: Anyone against? No. Then it's agreed, we're hiring Amara.
  Dov: Lovely. I'll check her references by Thursday and get the offer letter out on Friday.
  Viktor: Her current employer will almost certainly counter.
  Simone: Probably. And the other two finalists deserve to hear from a person. Who can make the rejection calls?
  Viktor: I will. Tomorrow.
  Simone: Thank you. Now, the technical writer.
  Dov: Ninety applicants, and four who've ever documented an API. The job advert reads like it's for a copywriter.
  Simone: Leilani, you know what we need. Would you rework the job advert by Monday?
  Leilani: Happy to.
  Dov: I'll also buy a featured slot on that careers site.
  Viktor: People complain about the take-home, too. One said it took her nine hours.
  Simone: That's not okay. We're replacing it with a one-hour live edit, final answer.
  Viktor: Then it needs a scoring rubric. Put me down for that, next Wednesday.
  Leilani: Can we sponsor visas for this role? Two of the four would need it.
  Simone: I honestly don't know. The policy's in flux, so that one remains open.
  Dov: Leilani, could you take over the phone screens for a while?
  Leilani: I'm going to say no. I already do three interviews a week.
  Dov: Fair. Oh, and I've just looked at the price of that featured slot. Two thousand. I'm not buying it after all.
  Simone: Good. I wish we had a bigger pool of interviewers, frankly.
  Dov: On that, the interviewer training has to be scheduled by February 6. Nobody's been assigned, but it's a firm to-do.
  Leilani: Sorry, I've got the release on Monday. Could I hand in the advert next Thursday instead?
  Simone: That works. I'll get the salary band signed off today.
  Viktor: Does Amara have a desk, if she says yes?
  Simone: There's a free one by the window. And Gus from IT will order a workstation for the role, I've cleared it with him.
  Dov: Reading back my notes: references Thursday and offer letter Friday for me, rejection calls tomorrow for Viktor, advert next Thursday for Leilani.
  Simone: That's right. Thanks, everybody.
actions:
  - {turns: [5, 28], keyword: "references", owner: Dov, due: 2026-01-22}
  - {turns: [5, 28], keyword: "offer letter", owner: Dov, due: 2026-01-23}
  - {turns: [7, 8, 28], keyword: "rejection calls", owner: Viktor, due: 2026-01-21}
  - {turns: [11, 12, 24, 25, 28], keyword: "advert", owner: Leilani, due: 2026-01-29}
  - {turns: [16], keyword: "rubric", owner: Viktor, due: 2026-01-28}
  - {turns: [23], keyword: "interviewer training", owner: null, due: 2026-02-06}
  - {turns: [25], keyword: "salary band", owner: Simone, due: 2026-01-20}
  - {turns: [27], keyword: "workstation", owner: Gus, due: null}
decisions:
  - {turns: [4], keyword: "Amara"}
  - {turns: [15], keyword: "live edit"}
questions:
  - {turns: [17, 18], keyword: "visas"}
