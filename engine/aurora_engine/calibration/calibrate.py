"""`aurora model calibrate`: observe a checkpoint, then put each preset through the quality gate."""

from functools import partial
from pathlib import Path

from threadpoolctl import threadpool_limits

from aurora_engine.calibration.gate import Examiner
from aurora_engine.calibration.observe import observe
from aurora_engine.calibration.passages import passages
from aurora_engine.control import Control, Stage
from aurora_engine.errors import InputError
from aurora_engine.hardware.machine import default_threads
from aurora_engine.models.architecture import FAMILIES, Architecture
from aurora_engine.models.catalogue import Kind, Preset, Recipe
from aurora_engine.models.checkpoint import Checkpoint
from aurora_engine.models.convert_language import convert_language, is_awq, write_tokenizer
from aurora_engine.models.plan import Calibration, fingerprint
from aurora_engine.models.store import InstalledModel
from aurora_engine.text.loading import load_language_model
from aurora_engine.text.tokenizer import Tokenizer

_CONTEXT = 1536
_SKIPPABLE_SHARE = 0.21


def calibrate(folder: Path, languages: tuple[str, ...], scratch: Path, control: Control) -> Calibration:
    checkpoint = Checkpoint(folder)
    if checkpoint.config.get("model_type") not in FAMILIES or is_awq(checkpoint.config):
        raise InputError(f"{folder} cannot be calibrated. Give a language model that is not quantised yet.")
    write_tokenizer(checkpoint, scratch)
    shape = Architecture.from_config(checkpoint.config)
    tokenizer = Tokenizer(scratch, shape.vocabulary)
    # Some go without the chat template, as code completion's prompts do.
    texts = [p.reply if n % 3 == 2 else p.tokens for n, p in enumerate(passages("calibrate", languages, tokenizer))]
    report = partial(control.report, Stage.CALIBRATING)
    with threadpool_limits(default_threads()):
        observe(checkpoint, texts, report).write(scratch / "observed.npz")
    calibration = Calibration.read(scratch / "observed.npz")  # judged as it is stored, in half precision
    calibration.fingerprint = fingerprint(checkpoint)
    baseline = None
    for preset in Preset:
        details = convert_language(checkpoint, scratch, report, Recipe(preset), calibration)
        model = InstalledModel(checkpoint.folder.name, scratch, Kind.LANGUAGE, "", languages, {}, details)
        control.report(Stage.CHECKING, subject=preset)
        examiner = Examiner(load_language_model(model, _CONTEXT, default_threads(), control), control)
        if baseline is None:
            count = int(shape.layers * _SKIPPABLE_SHARE)
            calibration.keep_patches(examiner.least_useful(calibration.skip_order)[:count])
        quality = examiner.quality()
        baseline = baseline or quality
        curve = examiner.skipping_curve(calibration.skip_order, quality, baseline)
        calibration.measured[preset] = {**quality.against(baseline), "skipping": curve}
        del examiner  # on Windows, a file that is mapped cannot be written again
    return calibration
