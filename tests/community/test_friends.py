from tests.support.community import refusal


def first_colour(builder, phrase):
    return builder.says(phrase).candidates[0]["changes"]["filled"][0][3]


def friendships(person):
    return {each["username"]: each["friendship"] for each in person.get("/api/me/friends/")["results"]}


def test_a_request_is_accepted_declined_or_ended(ada, ben, cleo):
    for asker in ben, cleo, ben:
        asker.post("/api/me/friends/", username=ada.name)
    assert friendships(ada) == {ben.name: "received", cleo.name: "received"}
    assert friendships(ben) == {ada.name: "sent"}, "asking twice is not accepting"

    ada.post("/api/me/friends/", username=ben.name)
    ada.http.delete(f"/api/me/friends/{cleo.name}/")
    assert (friendships(ben), friendships(cleo)) == ({ada.name: "friends"}, {})

    ben.http.delete(f"/api/me/friends/{ada.name}/")
    assert friendships(ada) == {}
    for name in ada.name, "nobody at all":
        assert refusal(ada.http.post("/api/me/friends/", json={"username": name})) == (400, "invalid")


def test_a_friends_meaning_comes_first_from_the_first_use(ada, ben, cleo):
    ada.teaches("dot", "add red")
    ben.teaches("dot", "add blue")
    for friend, colour in (ada, "red"), (ben, "blue"):
        cleo.post("/api/me/friends/", username=friend.name)
        friend.post("/api/me/friends/", username=cleo.name)
        assert first_colour(cleo, "dot") == colour
        cleo.http.delete(f"/api/me/friends/{friend.name}/")


def test_a_muted_authors_rules_are_not_offered_to_the_one_who_muted(ada, ben, cleo):
    ada.teaches("spot", "add red")
    ben.post("/api/me/muted/", username=ada.name)

    assert [ben.says(words).candidates for words in ("spot", "spott")] == [[], []]
    assert ben.asks("complete", text="spo")["completions"] == []
    assert cleo.says("spot").understood
    assert ben.rules(status="usable") == []
    ben.news.clear()
    ada.teaches("unheard", "add red")
    cleo.teaches("heard", "add blue")
    assert ben.hears("taught")["phrase"] == "heard"

    ben.http.delete(f"/api/me/muted/{ada.name}/")
    assert ben.says("spot").understood
