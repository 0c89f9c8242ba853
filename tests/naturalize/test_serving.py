import subprocess
import sys

from tests.support.builders import PASSWORD, refused
from tests.support.lessons import teach_palm_tree
from tests.support.servers import ROOT, Process, Server, eventually


def test_everything_survives_sigkill(tmp_path, join):
    eager = {
        "NATURALIZE_SWEEP_SECONDS": "0.2",
        "NATURALIZE_SNAPSHOT_ENTRIES": "5",
        "NATURALIZE_CHECKPOINT_BYTES": "500",
    }
    with Server(tmp_path, **eager) as server:
        ada = join(server, "ada")
        ben = join(server, "ben", ada.community)
        teach_palm_tree(ada)
        ada.teaches("dab", "add red top")
        ada.teaches("dab", "add blue top")
        second = ben.says("dab").formulas[1]
        for _ in range(4):
            ben.says("dab").accept(formula=second)
        saved = (
            f"print(Snapshot.objects.filter(community__slug='{ada.community}').exists(), Checkpoint.objects.count())"
        )
        eventually(lambda: server.shell(saved) == "True 2")
        ben.asks("define", utterance="grove")
        ben.does("add palm tree", "add yellow left")
        ben.asks("undo")
        pending, ranking = ada.says("add pink top"), ben.says("dab").formulas
        before = ada.world, ben.world, ada.rules()

        server.restart()
        ada.connects()
        ben.connects()

        assert (ada.world, ben.world, ada.rules()) == before
        assert ben.says("dab").formulas == ranking
        assert ranking[0] == second
        assert ben.state["seat"]["definitions"] == [{"phrase": "grove", "steps": ["add palm tree"]}]
        assert {cell[3] for cell in ben.asks("redo")["changes"]["filled"]} == {"yellow"}
        assert ben.asks("finish")["type"] == "defined"
        assert pending.accept()["changes"] == pending.candidates[0]["changes"]
        while ada.asks("undo")["seat"]["can_undo"]:
            pass
        assert ada.cells() == {}
        assert "Traceback" not in server.log.read_text()


def test_limits_are_on_by_default_and_are_settings(tmp_path, join):
    server = Server(tmp_path, NATURALIZE_LIMIT_DEFINITION_DEPTH="1")
    del server.environment["NATURALIZE_RATE_LIMITS"]
    with server:
        ada, ben = join(server, "ada"), join(server, "ben")

        def log_in(name, password):
            return ada.http.post("/api/tokens/", json={"username": name, "password": password}).status_code

        assert [log_in(ada.name, "wrong") for _ in range(21)] == [400] * 20 + [429]
        assert log_in(ben.name, PASSWORD) == 201

        for _ in range(121):
            ada.sends("finish")
        assert [ada.receives()["code"] for _ in range(121)] == ["not_defining"] * 120 + ["rate_limited"]

        ben.asks("define", utterance="outer")
        with refused("too_many_definitions"):
            ben.asks("define", utterance="inner")


def test_what_a_stranger_can_see(server):
    with server.client() as http:
        health, lost = http.get("/healthz"), http.get("/api/nothing/")

        assert health.json() == {"status": "ok"}
        assert "default-src 'self'" in health.headers["Content-Security-Policy"]
        assert (lost.status_code, lost.json()["code"]) == (404, "not_found")
        assert "/api/builds/{id}/" in http.get("/api/schema/?format=json").json()["paths"]
        assert http.get("/static/admin/css/base.css").is_success
        assert http.get("/healthz", headers={"Host": "elsewhere.example"}).status_code == 400


def test_djangos_commands_pass_through_and_the_migrations_are_complete(server):
    assert server.manage("makemigrations", "--check", "--dry-run") == "No changes detected"


def test_the_command_line_starts_without_django():
    code = (
        "import sys, naturalize.cli as cli; cli.main(['--help'], standalone_mode=False); print('django' in sys.modules)"
    )
    output = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True).stdout

    assert "serve" in output
    assert output.endswith("False\n")


def test_a_body_that_cannot_be_read_gets_a_clear_error(ada):
    for body, code in (
        ("{", "parse_error"),
        ("[" * 100_000, "parse_error"),
        ("[]", "invalid"),
        (" " * 10**7, "too_large"),
    ):
        response = ada.http.post("/api/communities/", content=body, headers={"Content-Type": "application/json"})
        assert (response.is_client_error, response.json()["code"]) == (True, code)


def test_the_first_admin_can_be_made_before_the_first_serve(tmp_path):
    process = Process(tmp_path, DJANGO_SUPERUSER_PASSWORD=PASSWORD)

    assert "created" in process.manage("createsuperuser", "--noinput", "--username=root", "--email=root@example.org")
