# The class's own values can do what is asked of them.
# outcome: ok
from typing import Annotated, Literal, TypeAlias
NAME, SIZES, MODE, LIMIT, Json, Config = "a", (1,), "r", 1, dict, object

class Settings:
    NAME = "b"
    SIZES = (2, 3)
    MODE = "w"
    LIMIT = 5
    Json: TypeAlias = "dict[str, str]"
    class Config:
        pass
    title = NAME.upper()
    first = SIZES[0]
    mode: Literal[MODE]
    size: Annotated[int, LIMIT]
    body: Json
    config: Config

assert Settings.title == "B"
