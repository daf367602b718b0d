name: Stand-up
parts: [sections, actions, decisions, questions]
sections:
  - heading: {en: Blockers, zh: 阻碍}
    with_speaker: true
    words: [blocked, blocker, blocking, stuck, waiting for, waiting on, still fails, still crashes, held up,
            卡住, 卡在, 阻塞, 在等, 受阻, 老挂, 报错]
  - heading: {en: Done, zh: 已完成}
    with_speaker: true
    most: 12
    words: [yesterday, finished, merged, shipped, fixed, completed, wrapped up, is done, last night,
            昨天, 已经, 完成了, 做完了, 修好了, 提测了, 上线了]
  - heading: {en: In progress, zh: 进行中}
    with_speaker: true
    words: [working on, in progress, halfway, still on, 正在, 还在, 进行中, 还差]
