import numpy as np
import pytest

from aurora_engine.backends.choice import has_kernels
from aurora_engine.backends.onnx_runtime import OnnxBackend
from aurora_engine.models.architecture import Architecture
from aurora_engine.models.checkpoint import Checkpoint
from aurora_engine.models.convert_language import convert_language
from aurora_engine.models.weights import Weights
from aurora_engine.text.engine import Engine
from aurora_engine.text.model import LanguageModel
from aurora_engine.text.pool import Pool
from aurora_engine.text.tokenizer import Tokenizer


def avx2_backend(*arguments):
    if not has_kernels():
        pytest.skip("this processor has no AVX2")
    from aurora_engine.backends.avx2.backend import Avx2Backend

    return Avx2Backend(*arguments)


@pytest.fixture(params=[OnnxBackend, avx2_backend], ids=["onnxruntime", "avx2"])
def open_backend(request):
    return request.param


class Watched:
    """The real backend, with a hook before each step."""

    def __init__(self, backend, before_step):
        self._backend, self._before_step = backend, before_step

    def __getattr__(self, name):
        return getattr(self._backend, name)

    def forward(self, work, *arguments, **options):
        self._before_step(work)
        return self._backend.forward(work, *arguments, **options)


def converted(source, target, **options):
    target.mkdir(exist_ok=True)
    details = convert_language(Checkpoint(source), target, lambda *_: None, **options)
    return Weights(target), Architecture(**details["architecture"])


@pytest.fixture(scope="session")
def exact_parts(tiny_checkpoint, tmp_path_factory):
    weights, shape = converted(tiny_checkpoint, tmp_path_factory.mktemp("exact"), exact=True)
    return Tokenizer(weights.folder, shape.vocabulary), OnnxBackend(weights, shape, 640, 1, np.float32), shape


@pytest.fixture
def model(exact_parts):
    """A tiny model in FP32, so that two ways of decoding can be compared exactly. Its cache starts empty."""
    tokenizer, backend, shape = exact_parts
    return LanguageModel("tiny", ("en",), 512, tokenizer, backend, Pool(640), shape)


@pytest.fixture
def engine():
    running = Engine()
    yield running
    running.close()
