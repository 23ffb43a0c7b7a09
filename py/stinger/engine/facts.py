"""The base of the engine's facts: data that says what is so, for `words` to put in sentences."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Fact:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
