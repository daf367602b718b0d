name: Customer call
parts: [overview, sections, decisions, actions, questions]
sections:
  - heading: {en: Problems, zh: 问题反馈}
    with_speaker: true
    words: [problem, issue, slow, fails, failing, times out, crash, wrong, broken, unhappy, less happy, complain,
            问题, 对不上, 连不上, 太慢, 报错, 投诉, 错了]
  - heading: {en: Needs, zh: 需求}
    with_speaker: true
    words: [we need, we want, we'd like, we would like, looking for, requirement, must have, 希望, 需要, 想要, 需求]
  - heading: {en: Prices and terms, zh: 价格与条款}
    with_speaker: true
    words: [price, pricing, quote, budget, discount, contract, renewal, billing, invoice, seats,
            价格, 报价, 预算, 折扣, 合同, 续费, 付款]
