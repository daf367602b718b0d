name: Design review
parts: [overview, decisions, sections, questions, actions, topics]
sections:
  - heading: {en: Risks and concerns, zh: 风险与顾虑}
    words: [risk, worry, worried, concern, scared, downside, drawback, bottleneck, what happens when, what if,
            风险, 担心, 隐患, 瓶颈, 缺点, 万一]
  - heading: {en: Alternatives, zh: 备选方案}
    words: [alternative, option, instead of, versus, compared, benchmarked, trade-off, either,
            备选, 对比, 另一种, 方案一, 方案二, 权衡]
