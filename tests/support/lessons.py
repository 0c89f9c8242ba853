def teach_palm_tree(builder):
    """The paper's example, nested three deep."""
    builder.asks("define", utterance="add palm tree")
    builder.asks("define", utterance="add brown trunk height 3")
    builder.teaches("add brown top 3 times", "repeat 3 [add brown top]")
    builder.asks("finish")
    builder.teaches("go to top", "select very top of all")
    builder.teaches("add leaves here", "select left or right or front or back; add green")
    return builder.asks("finish")
