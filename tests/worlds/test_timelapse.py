def frames_of(builder):
    return builder.get(f"/api/builds/{builder.build}/timelapse/")["frames"]


def test_what_was_taken_back_is_left_out(ada):
    assert frames_of(ada) == []
    ada.does("add red", "add blue top", "select left")
    for kind in ("undo", "undo", "redo"):
        ada.asks(kind)
    ada.asks("define", utterance="mistake")
    ada.does("add pink", "add pink left")
    ada.asks("cancel")

    assert [(frame["by"], frame["words"]) for frame in frames_of(ada)] == [
        (ada.name, "add red"),
        (ada.name, "add blue top"),
    ]
