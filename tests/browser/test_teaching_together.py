from playwright.sync_api import expect


def test_the_palm_tree_is_taught_shared_and_survives_a_crash(own_server, join, studio_of):
    ada = join(own_server, "ada")
    ben = join(own_server, "ben", ada.community)
    teacher, learner = studio_of(ada), studio_of(ben)

    learner.box.fill("add palm tree")
    expect(learner.page.get_by_role("button", name="Teach this phrase")).to_be_visible()

    for phrase in ("add palm tree", "add brown trunk height 3", "add brown top 3 times"):
        teacher.defines(phrase)
    expect(teacher.stack).to_have_text(["add palm tree", "add brown trunk height 3", "add brown top 3 times"])
    teacher.says("repeat 3 [add brown top]")
    teacher.finishes()
    teacher.finishes()
    teacher.teaches("go to top", "select very top of all")
    teacher.teaches("add leaves here", "select left or right or front or back; add green")
    expect(teacher.steps).to_have_text(["add brown trunk height 3", "go to top", "add leaves here"])
    teacher.finishes()
    assert ada.colours() == {"brown": 3, "green": 4}

    # The words that Ben left in the box come to mean something, without another keystroke.
    expect(learner.page.get_by_role("log")).to_have_text(f"{ada.name} taught add palm tree")
    expect(learner.readings.first).to_contain_text(f"add palm tree by {ada.name}")
    learner.says("add palm tree")
    assert ben.cells() == ada.cells()
    learner.says("select origin; repeat 5 select left", "add blue top 5 times")
    assert ben.colours() == {"brown": 3, "green": 4, "blue": 5}

    # Ben prefers the second reading of the palm tree, until the ranking has learned that.
    learner.says("repeat 5 select back")
    first, second = ben.says("add palm tree").formulas[:2]
    for _ in range(10):
        learner.box.fill("add palm tree")
        expect(learner.readings.nth(1)).to_be_visible()
        learner.box.press("ArrowDown")
        learner.box.press("Enter")
        learner.settles()
        learner.box.press("Control+z")
        expect(learner.steps.last).to_have_text("repeat 5 select back")
        if ben.says("add palm tree").formulas[0] != first:
            break
    ranking = ben.says("add palm tree").formulas
    assert ranking[0] == second
    before = ada.world, ben.world, ada.rules()

    own_server.restart()

    assert (ada.world, ben.world, ada.rules()) == before
    ben.connects()
    assert ben.says("add palm tree").formulas == ranking
    for studio, voxels in ((teacher, 7), (learner, 12)):
        studio.page.reload()
        studio.shows(voxels)
    learner.box.press("Control+z")
    learner.box.press("Control+z")
    learner.shows(7)
    learner.page.get_by_role("button", name="Redo").click()
    learner.shows(12)


def test_a_restart_in_mid_definition_loses_nothing(own_server, join, studio_of):
    ada = join(own_server, "ada")
    studio = studio_of(ada)
    studio.defines("add flag")
    studio.defines("add gray pole 3")
    studio.says("repeat 3 add gray top")

    own_server.kill()
    expect(studio.page.get_by_text("Reconnecting")).to_be_visible()
    studio.box.fill("select very top of all")
    studio.box.press("Enter")
    expect(studio.steps.last).to_contain_text("sending")
    studio.box.fill("add red le")
    own_server.start()

    expect(studio.steps).to_have_text(["repeat 3 add gray top", "select very top of all"])
    expect(studio.page.get_by_text("Reconnecting")).to_be_hidden()
    expect(studio.stack).to_have_text(["add flag", "add gray pole 3"])
    studio.page.reload()
    expect(studio.box).to_have_value("add red le")
    studio.box.clear()
    studio.finishes()
    studio.says("add red left")
    studio.finishes()
    assert ada.colours() == {"gray": 3, "red": 1}
    assert {"add flag", "add C pole N"} <= {rule["pattern"] for rule in ada.rules()}


def test_an_accept_whose_answer_was_lost_is_sent_again_and_applied_once(ada, studio_of):
    studio = studio_of(ada)
    accepts = []

    def relay(page_side):
        server_side = page_side.connect_to_server()

        def from_server(message):
            if '"accepted"' in message:
                accepts.append(message)
                if len(accepts) == 1:
                    return page_side.close()
            return page_side.send(message)

        server_side.on_message(from_server)

    studio.page.route_web_socket("**/ws/**", relay)
    studio.page.reload()
    studio.says("add red top")

    assert len(accepts) == 2
    assert ada.colours() == {"red": 1}
    studio.shows(1)


def test_another_connections_changes_appear_live(ada, studio_of):
    studio = studio_of(ada)
    ada.does("repeat 4 add red top")
    studio.shows(4)
    expect(studio.steps).to_have_text(["repeat 4 add red top"])
