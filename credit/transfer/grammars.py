"""A grammar as a file: its shared rules, with the definitions behind them and who taught each, when and where."""

from codecs import BOM_UTF8
from collections import defaultdict
from datetime import datetime
from typing import Annotated, Literal

from django.conf import settings
from django.db.models import F
from django.utils import timezone
from pydantic import BaseModel, Field, ValidationError

from credit.transfer.runs import Run
from grammar.engine.adoption import adopted
from grammar.engine.errors import Refusal
from grammar.engine.induction import Proposal, Step
from grammar.engine.language import Language
from grammar.engine.limits import Budget
from grammar.log import append, catch_up, load_language
from grammar.models import Community, Definition, RuleStatus
from grammar.serializers import words_are_open
from worlds.domains import domain_of
from worlds.language.world import WorldDomain
from worlds.messages import Text

MOST_DEFINITIONS = 50_000
MOST_RULES_A_DEFINITION = 20
MEANING_CHARACTERS = 4_000_000

Name = Annotated[Text, Field(max_length=255)]
Words = Annotated[Text, Field(max_length=settings.LIMITS.utterance_characters)]


class ExportedRule(BaseModel):
    id: int
    pattern: list[Words] = Field(description="Words, and slots in capitals.")
    meaning: Annotated[Text, Field(max_length=MEANING_CHARACTERS)]
    citations: int = Field(0, description="For the reader. An import starts from none.")


class ExportedDefinition(BaseModel):
    phrase: Words | None = Field(description="Null where people's words are private.")
    steps: list[Words] = Field([], max_length=settings.LIMITS.definition_steps)
    author: Name | None = Field(None, description="Null for a starter phrase, or if the account was deleted.")
    taught_at: datetime | None = None
    taught_in: Name | None = Field(None, description="Where it came from, if it was itself imported.")
    builds_on: list[int] = []
    rules: list[ExportedRule] = Field(max_length=MOST_RULES_A_DEFINITION)


class GrammarFile(BaseModel):
    format: Literal["naturalize-grammar"]
    version: Literal[1]
    world: Name
    community: Name
    exported_at: datetime | None = None
    definitions: list[ExportedDefinition] = Field(max_length=MOST_DEFINITIONS, description="Oldest first.")


def exported_grammar(community: Community) -> GrammarFile:
    shared = community.rules.filter(status=RuleStatus.SHARED)
    rules, builds_on = defaultdict(list), defaultdict(list)
    rows = (
        shared.with_counts().order_by("pk").values_list("definition", "pk", "symbols", "meaning", F("citation_count"))
    )
    for definition, pk, symbols, meaning, citations in rows:
        rules[definition].append(
            ExportedRule.model_construct(id=pk, pattern=symbols, meaning=meaning, citations=citations)
        )
    links = Definition.builds_on.through.objects.filter(rule__in=shared.values("pk")).order_by("pk")
    for definition, rule in links.values_list("definition", "rule"):
        builds_on[definition].append(rule)

    definitions = []
    for each in (
        community.definitions.filter(pk__in=shared.values("definition"))
        .select_related("author", "origin")
        .order_by("pk")
    ):
        readable = words_are_open(community, each.author)
        definitions.append(
            ExportedDefinition.model_construct(
                phrase=each.phrase if readable else None,
                steps=[step["words"] for step in each.steps] if readable else [],
                author=each.author.username if each.author and not each.author.is_system else None,
                taught_at=each.created_at,
                taught_in=each.origin.taught_in if hasattr(each, "origin") else None,
                builds_on=builds_on[each.pk],
                rules=rules[each.pk],
            )
        )
    return GrammarFile.model_construct(
        format="naturalize-grammar",
        version=1,
        world=community.world,
        community=community.slug,
        exported_at=timezone.now(),
        definitions=definitions,
    )


def read_grammar(community: Community, data: bytes) -> GrammarFile:
    try:
        file = GrammarFile.model_validate_json(data.removeprefix(BOM_UTF8))
    except ValidationError as error:
        first = error.errors()[0]
        problem = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"][:200]]))
        raise Refusal("bad_grammar", f"That is not an exported grammar ({problem}).") from None
    if file.world != community.world:
        raise Refusal(
            "wrong_world", f"That grammar is for “{file.world}”, and this community's is “{community.world}”."
        )
    return file


def import_grammar(run: Run, data: bytes) -> None:
    """Rules that the community has already, or has blocked, are left out. Citations stay behind."""
    file = read_grammar(run.community, data)
    run.job.total = len(file.definitions)
    run.admit({each.author: None for each in file.definitions if each.author})
    resumed_at = run.job.done
    local_ids: dict[int, int] = {}
    for number, definition in enumerate(file.definitions, 1):
        new, skipped = _sifted(run, definition, local_ids)
        if number <= resumed_at:
            continue
        run.skipped.update(skipped)
        if new:
            with run.saving(number):
                added, rule_ids = run.define(
                    definition.phrase or next(iter(new.values())).example,
                    [Step(words, "") for words in definition.steps],
                    list(new.values()),
                    author_id=run.job.stand_ins.get(definition.author),
                    at=run.moment(definition.taught_at),
                    builds_on={local_ids[rule] for rule in definition.builds_on if rule in local_ids},
                    taught_in=definition.taught_in or file.community,
                )
                append(run.community, added)
            local_ids.update(zip(new, rule_ids, strict=True))
            if not catch_up(run.language, run.community):
                run.language = load_language(run.community)
        elif run.due_to_save or number == run.job.total:
            with run.saving(number):
                pass


def _sifted(
    run: Run, definition: ExportedDefinition, local_ids: dict[int, int]
) -> tuple[dict[int, Proposal], list[str]]:
    """The rules that are sound and new, by their ids in the file; and why each of the others is left out."""
    new: dict[int, Proposal] = {}
    skipped = []
    for rule in definition.rules:
        try:
            proposal = _checked(domain_of(run.community), run.language, rule)
        except Refusal as refusal:
            skipped.append(refusal.code)
            continue
        if proposal.existing and proposal.existing.status == "blocked":
            skipped.append("blocked_here")
        elif proposal.existing:
            skipped.append("already_known")
            local_ids[rule.id] = proposal.existing.id
        elif rule.id in new or any(other.key == proposal.key for other in new.values()):
            skipped.append("repeated")
        else:
            new[rule.id] = proposal
    return new, skipped


def _checked(domain: WorldDomain, language: Language, rule: ExportedRule) -> Proposal:
    proposal = adopted(language, tuple(rule.pattern), rule.meaning)
    domain.describe(proposal.example_formula)
    try:
        # With no steps to spend, the action is compiled and not run.
        domain.empty_world(language.limits).trial(Budget(0)).run(proposal.example_formula)
    except Refusal as refusal:
        if refusal.code == "bad_formula":
            raise
    return proposal
