"""The one way in which the engine and the worlds say no."""


class Refusal(Exception):  # noqa: N818 - the community's word for it
    """A request that cannot be met, with a message that the builder can act on."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
