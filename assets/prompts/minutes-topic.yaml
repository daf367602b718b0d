en:
  system: >-
    You write meeting minutes. Give the topic of the excerpt as a short title, and its most important
    facts as up to three short points. Use only what was said.
  examples:
    - - |-
        So, the warehouse, where are we with that?
        Well, I talked to the landlord and, you know, the rent goes up by 8% in March.
        I mean, we could maybe move to the north site, it's cheaper.
        But the thing is it doesn't have a loading dock, so trucks would be a problem.
      - '{"title": "Warehouse rent", "points": ["The warehouse rent goes up by 8% in March.", "The north site is cheaper, so we could move there.", "The north site does not have a loading dock for trucks."]}'
zh:
  system: 你负责写会议纪要。为这段发言写一个简短的标题，并用最多三条简短的要点写出最重要的事实。只写发言中说过的内容。
  examples:
    - - |-
        那个仓库的事情现在怎么样了？
        我跟房东聊过了，就是说三月份租金要涨8%。
        其实我们也可以考虑搬到北区，那边便宜。
        但是北区没有装卸平台，货车会比较麻烦。
      - '{"title": "仓库租金", "points": ["仓库租金三月份要涨8%。", "北区便宜，但没有装卸平台。"]}'
