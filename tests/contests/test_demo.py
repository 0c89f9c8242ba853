import re

from tests.support.builders import Person, unique
from tests.support.servers import eventually


def test_the_demo_brings_every_page_to_life_beside_a_running_service(full_stack):
    web, slug = full_stack.webs[0], unique("demo")
    name, password = re.search(r"(\S+)  (\S+)  \(an entrant", web.manage("demo", "--community", slug)).groups()
    with web.client() as http:
        entrant = Person(
            web, name, http.post("/api/tokens/", json={"username": name, "password": password}).json()["token"]
        )
    community = f"/api/communities/{slug}/"

    assert entrant.get("/api/gallery/", community=slug)["count"] > 10
    assert entrant.get(f"{community}leaderboard/")["results"][0]["h_index"] > 1
    assert entrant.get(f"{community}rules/", author=name)["count"] > 2
    running, finished = entrant.get("/api/contests/", community=slug)["results"]
    assert [round["phase"] for round in running["rounds"]] == ["open", "voting", "open"]
    assert [round["phase"] for round in finished["rounds"]] == ["closed"] * 5
    for contest, number in [(running, 1), (running, 3), *((finished, number) for number in range(1, 6))]:
        path = f"/api/contests/{contest['id']}/rounds/{number}/standings/"
        eventually(lambda path=path: entrant.get(path)["count"] > 1)
    entrant.http.close()
