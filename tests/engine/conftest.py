import numpy as np
import pytest

from aurora_engine.backends.onnx_runtime import OnnxBackend
from aurora_engine.models.architecture import Architecture
from aurora_engine.models.checkpoint import Checkpoint
from aurora_engine.models.convert_language import convert_language
from aurora_engine.models.weights import Weights
from aurora_engine.text.engine import Engine
from aurora_engine.text.model import LanguageModel
from aurora_engine.text.pool import Pool
from aurora_engine.text.tokenizer import Tokenizer


def converted(source, target, **options):
    target.mkdir(exist_ok=True)
    details = convert_language(Checkpoint(source), target, lambda *_: None, **options)
    return Weights(target), Architecture(**details["architecture"])


@pytest.fixture(scope="session")
def exact_parts(tiny_checkpoint, tmp_path_factory):
    weights, shape = converted(tiny_checkpoint, tmp_path_factory.mktemp("exact"), bits=32)
    return Tokenizer(weights.folder, shape.vocabulary), OnnxBackend(weights, shape, 640, 1, np.float32)


@pytest.fixture
def model(exact_parts):
    """A tiny model in FP32, so that two ways of decoding can be compared exactly. Its cache starts empty."""
    return LanguageModel("tiny", ("en",), 512, *exact_parts, Pool(640))


@pytest.fixture
def engine():
    running = Engine()
    yield running
    running.close()
