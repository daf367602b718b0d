"""A recording's transcript."""

from collections import Counter

from aurora_app.language.chinese import full_width_punctuation, simplified
from aurora_app.meetings.result import Segment, Transcript
from aurora_engine.control import Control
from aurora_engine.speech.audio import AudioFile
from aurora_engine.speech.recogniser import Recogniser

_LENGTH_TOLERANCE_S = 1.0  # codecs pad, and some headers only estimate


def transcribe(audio: AudioFile, language: str | None, recogniser: Recogniser, control: Control) -> Transcript:
    utterances = list(recogniser.transcribe(audio, language, control))
    path, declared_s, decoded_s = audio.path, audio.declared_s, audio.decoded_s
    spoken: Counter[str] = Counter()
    segments = []
    for utterance in utterances:
        spoken[utterance.language] += round(100 * (utterance.end - utterance.start))
        # Whisper writes Mandarin in either script, as it pleases.
        text = full_width_punctuation(simplified(utterance.text)) if utterance.language == "zh" else utterance.text
        segments.append(Segment(utterance.start, utterance.end, None, text))
    notes = []
    if declared_s - decoded_s > max(_LENGTH_TOLERANCE_S, 0.02 * declared_s):
        notes.append(f"{path.name} is cut short or damaged: {decoded_s:.0f} s of its {declared_s:.0f} s could be read.")
    if not segments:
        notes.append(f"No speech was found in {path.name}.")
    main_language = spoken.most_common(1)[0][0] if spoken else language
    return Transcript(main_language, round(decoded_s, 2), tuple(segments), tuple(notes))
