"""The engine's front door: a role's model, loaded on first use."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from aurora_engine.control import Control, Stage
from aurora_engine.errors import AuroraError, ModelError, ModelMissingError, first_line
from aurora_engine.hardware.machine import default_threads
from aurora_engine.models.catalogue import Role
from aurora_engine.models.library import ModelLibrary
from aurora_engine.models.store import InstalledModel
from aurora_engine.text.request import Message, Request, Usage

if TYPE_CHECKING:
    from aurora_engine.embedding import Embedder
    from aurora_engine.speech.recogniser import Recogniser
    from aurora_engine.text.engine import Engine
    from aurora_engine.text.model import LanguageModel
    from aurora_engine.text.stream import Stream

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class Options:
    context: int = 4096
    threads: int | None = None
    chosen: Mapping[Role, str] = field(default_factory=dict)
    allow_test_set: bool = False


class Generator:
    """One language model, as a job sees it."""

    def __init__(self, engine: "Engine", model: "LanguageModel") -> None:
        self._engine = engine
        self.model = model

    def submit(self, request: Request, control: Control) -> "Stream":
        return self._engine.submit(self.model, request, control)

    def count_tokens(self, text: str) -> int:
        return len(self.model.tokenizer.encode(text))

    def room_after(self, messages: Sequence[Message]) -> int:
        """Tokens of the context that a prompt leaves free."""
        return self.model.context - len(self.model.tokenizer.encode_prompt(messages))


class Runtime:
    """Safe to use from several threads. The runtimes are imported late, so that start-up stays quick."""

    def __init__(self, models_folder: Path, options: Options) -> None:
        self.options = options
        self.library = ModelLibrary(models_folder, _self_test)
        self._loaded: dict[str, Any] = {}
        self._loading = threading.Lock()
        self._engine: Engine | None = None

    def model_for(self, role: Role) -> str | None:
        """The installed model that serves `role`."""
        if chosen := self.options.chosen.get(role):
            model_id = self.library.model_id(chosen)
            if not self.library.store.has(model_id):
                raise ModelError(
                    f"{chosen} is chosen for {role} but is not installed. Run `aurora model pull {chosen}`, "
                    f"or `aurora model use auto --role {role}`."
                )
            return model_id
        return self.library.best_installed(role, self.options.allow_test_set)

    def require(self, roles: Sequence[Role], control: Control) -> None:
        """Before a long job starts: name every lacking role at once, and find a damaged model."""
        if missing := [role for role in roles if self.model_for(role) is None]:
            raise ModelMissingError(missing)
        for role in roles:
            self.installed(role).verify(control)

    def installed(self, role: Role) -> InstalledModel:
        if (model_id := self.model_for(role)) is None:
            raise ModelMissingError([role])
        model = self.library.store.get(model_id)
        if model.kind is not role.kind:
            raise ModelError(
                f"{model.id} is a {model.kind} model, so it cannot serve as {role}. Choose another."
            )
        return model

    def device_of(self, model_id: str) -> str | None:
        """Where a language model runs, once it is loaded."""
        loaded = self._loaded.get(model_id)
        return loaded.model.backend.device if isinstance(loaded, Generator) else None

    @property
    def is_loading(self) -> bool:
        return self._loading.locked()

    @property
    def latest_usage(self) -> Usage | None:
        return self._engine.latest if self._engine else None

    def generator(self, role: Role, control: Control) -> Generator:
        def load(model: InstalledModel) -> Generator:
            from aurora_engine.text.engine import Engine
            from aurora_engine.text.loading import load_language_model

            loaded = load_language_model(model, self.options.context, self._threads, control)
            self._engine = self._engine or Engine()
            return Generator(self._engine, loaded)

        return self._load(role, control, load)

    def recogniser(self, role: Role, control: Control) -> "Recogniser":
        from aurora_engine.speech.recogniser import Recogniser

        return self._load(role, control, lambda model: Recogniser(model, self._threads))

    def embedder(self, control: Control) -> "Embedder":
        from aurora_engine.embedding import Embedder

        return self._load(Role.EMBEDDING, control, lambda model: Embedder(model, self._threads))

    def unload(self, model_id: str) -> None:
        """Its memory is freed once the work that is using it ends."""
        self._loaded.pop(model_id, None)

    def close(self) -> None:
        with self._loading:
            if self._engine:
                self._engine.close()
            self._engine = None
            self._loaded.clear()

    @property
    def _threads(self) -> int:
        return self.options.threads or default_threads()

    def _load(self, role: Role, control: Control, load: Callable[[InstalledModel], Loaded]) -> Loaded:
        model = self.installed(role)
        if (loaded := self._loaded.get(model.id)) is not None:
            return cast(Loaded, loaded)
        while not self._loading.acquire(timeout=0.1):
            control.report(Stage.LOADING, subject=model.id)
        try:
            if model.id not in self._loaded:
                model.verify(control)
                control.report(Stage.LOADING, subject=model.id)
                self._loaded[model.id] = load(model)
            return cast(Loaded, self._loaded[model.id])
        except AuroraError:
            raise
        except Exception as error:  # the runtimes' failures share no narrower type
            raise ModelError(
                f"Cannot load {model.folder} ({first_line(error)}). Run `aurora model verify {model.id}`."
            ) from error
        finally:
            self._loading.release()


def _self_test(model: InstalledModel, control: Control) -> None:
    from aurora_engine.self_test import self_test

    self_test(model, control)
