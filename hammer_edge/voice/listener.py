"""A spoken conversation: cutting a stream of sound into utterances, and answering each."""

import contextlib
import functools
import math
import os
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from hammer_edge.calls import Call, Reply
from hammer_edge.errors import InputError
from hammer_edge.files import StrPath
from hammer_edge.model import Model
from hammer_edge.text.languages import language_for
from hammer_edge.text.tokens import words_of
from hammer_edge.tools.registry import Tools, as_registry, current_tools
from hammer_edge.voice import pauses
from hammer_edge.voice.activity import Span, SpeechTracker
from hammer_edge.voice.audio import FRAME, FRAME_SECONDS, Audio, Resampler
from hammer_edge.voice.expected import ExpectedWords, names_in
from hammer_edge.voice.features import RATE, Floats
from hammer_edge.voice.recognizer import LONGEST_SECONDS, Recognizer
from hammer_edge.voice.rehearsal import Rehearsal
from hammer_edge.voice.wake_word import WakeWord

_ATTENTION_SECONDS = 8.0  # After the wake word or a question, for the speaker to begin.
_WAKE_WORD_SECONDS = 1.5
_ECHO_SECONDS = 0.15
_LONGEST_HURRIED_SECONDS = 8.0  # Few requests are longer, and a guess at each breath would cost more each time.
_STILL_SPEAKING_CHANCE = 0.9  # The silence inside a word, as before a "t", leaves the detector above this.


@dataclass(frozen=True)
class Exchange:
    """One utterance and the assistant's turn. `ms_after_speech` runs to its first call, or else to its reply."""

    heard: str
    reply: Reply
    ms_after_speech: float


@dataclass(frozen=True)
class _Guess:
    """What an utterance amounts to if it ends where it stands. The `request` is None if it is not meant for us."""

    span: Span
    request: str | None
    language: str
    pause: float
    has_wake_word: bool = False


class Listener:
    """Hears one stream of sound, and has an `Assistant` answer each utterance in it.

    Args:
        speech: A speech bundle's folder, or a `Recognizer` that has loaded one.
        wake_word: With one, only what follows it is a request. An answer to a question needs none.
        language: The one that is spoken. By default, each utterance may be in any of hammer-edge's languages.
        pause: The least silence that ends an utterance, in seconds. Raise it for people who speak slowly.
        context: As for `Assistant.ask`. It is read anew for each utterance, so the app may change it.

    Other settings are the `Assistant`'s.
    """

    def __init__(
        self,
        model: Model,
        tools: Tools,
        speech: Recognizer | StrPath,
        *,
        wake_word: str | None = None,
        language: str | None = None,
        pause: float = pauses.COMPLETE,
        context: Mapping[str, Any] | None = None,
        **settings: Any,
    ) -> None:
        if not isinstance(pause, int | float) or not 0.1 <= pause <= 10:
            raise InputError(f"pause must be a number of seconds from 0.1 to 10, not {pause!r}.")
        if isinstance(model, str | os.PathLike):
            raise InputError(f"Listener takes a loaded model, not a path. Pass hammer_edge.load({str(model)!r}).")
        self._tracker, self._resampler = SpeechTracker(), Resampler(RATE)
        self._wake_word = None if wake_word is None else WakeWord(str(wake_word))
        self._recognizer = speech if isinstance(speech, Recognizer) else Recognizer(speech)
        self._language = language and self._recognizer.language_code(language)
        self._tools, self._least_pause, self._context = as_registry(tools), pause, {} if context is None else context
        self._veto = settings.get("veto")
        self._rehearsal = Rehearsal(model, self._tools, settings | {"language": language, "veto": self._before_call})
        self._assistant = self._rehearsal.assistant
        self._expected_from = functools.lru_cache(maxsize=1)(ExpectedWords)
        self._first_call_at: float | None = None
        self._unframed: Floats
        self._to_drop: int
        self._clock: float
        self.reset()
        # The first use of each part is slow, and should not fall on the first request.
        self._assistant.prepare()
        self._recognizer.transcribe(np.zeros(FRAME, np.float32), self._expected(), margins=[0.1])

    @property
    def is_awake(self) -> bool:
        """Whether what is said now needs no wake word."""
        return self._wake_word is None or self._now <= self._awake_until

    def listen(self, source: Iterable[Audio], rate: int = RATE) -> Iterator[Exchange]:
        """Answer each utterance in a source's pieces of audio, as soon as it closes."""
        for audio in [source] if isinstance(source, np.ndarray | bytes) else source:
            yield from self._hear(audio, rate)
        yield from self.finish()

    def feed(self, audio: Audio, rate: int = RATE) -> list[Exchange]:
        """Hear the next piece of the stream, of any length, and answer the utterances that close in it.

        `audio` is 16-bit mono bytes, or an array of floats or integers, shaped [samples] or [samples, channels].
        """
        return list(self._hear(audio, rate))

    def finish(self) -> list[Exchange]:
        """The stream has ended, or the talk button was let go: answer what was being said."""
        exchanges = list(self._hear_samples(self._resampler.convert(b"", is_last=True)))
        self._resampler, self._unframed = Resampler(self._resampler.rate), self._unframed[:0]
        if span := self._span():
            with self._working():
                guess = self._guess_at(span)
            self._clock = max(self._clock, span.end * FRAME_SECONDS + guess.pause)
            with self._working():
                exchanges += self._close(guess)
            self._clock = self._now
        return exchanges

    @contextlib.contextmanager
    def speaking(self) -> Iterator[None]:
        """Play the reply inside this block. What a live source records meanwhile is dropped, whenever it arrives."""
        began, self._is_speaking = time.monotonic(), True
        self._to_drop = max(self._to_drop, 0)
        try:
            yield
        finally:
            self._to_drop += round((time.monotonic() - began + _ECHO_SECONDS) * RATE)
            self._is_speaking = False

    def reset(self) -> None:
        """Begin a new stream and a new conversation."""
        self._assistant.reset()
        self._tracker.reset()
        if self._wake_word:
            self._wake_word.reset()
        self._resampler, self._unframed = Resampler(self._resampler.rate), np.empty(0, np.float32)
        self._guess: _Guess | None = None
        self._last_reply: Reply | None = None
        self._last_language: str | None = None
        self._awake_until = self._replied_at = self._overflowed_at = -math.inf
        self._was_detected = False
        self._is_speaking, self._to_drop = False, 0
        self._clock = 0.0

    @property
    def _now(self) -> float:
        """The seconds of the stream that have been heard."""
        return self._tracker.count * FRAME_SECONDS

    @property
    def _has_caught_up(self) -> bool:
        """Whether a live stream would have no further frame waiting."""
        return self._clock + time.perf_counter() - self._work_began - self._now < FRAME_SECONDS

    @contextlib.contextmanager
    def _working(self) -> Iterator[None]:
        """`_clock` is where a live stream would have got to by now, so that a file is timed as a microphone is."""
        self._clock, self._work_began = max(self._clock, self._now), time.perf_counter()
        yield
        self._clock += time.perf_counter() - self._work_began

    def _hear(self, audio: Audio, rate: int) -> Iterator[Exchange]:
        if rate != self._resampler.rate:
            self._resampler = Resampler(rate)
        return self._hear_samples(self._resampler.convert(audio))

    def _hear_samples(self, samples: Floats) -> Iterator[Exchange]:
        self._unframed = np.concatenate([self._unframed, samples])
        while len(self._unframed) >= FRAME:
            frame, self._unframed = self._unframed[:FRAME], self._unframed[FRAME:]
            if self._is_speaking or self._to_drop > 0:
                self._to_drop -= FRAME
                self._tracker.keep(0)
                continue
            self._clock = max(self._clock, self._now + FRAME_SECONDS)
            with self._working():
                exchanges = self._hear_frame(frame)
            yield from exchanges

    def _hear_frame(self, frame: Floats) -> list[Exchange]:
        tracker = self._tracker
        tracker.add(frame)
        if self._wake_word and self._wake_word.is_detected_in(frame):
            if not self._was_detected:
                tracker.keep(round(_WAKE_WORD_SECONDS / FRAME_SECONDS))
            self._awake_until, self._was_detected = self._now + _ATTENTION_SECONDS, True
        span = self._span()
        if span is None:
            return []
        if (span.last - span.first) * FRAME_SECONDS >= LONGEST_SECONDS - 1:
            self._overflowed_at = self._now
            return self._close(_Guess(span, None, "", 0))
        silence = (tracker.count - span.end - span.doubt) * FRAME_SECONDS
        is_long = (span.end - span.start) * FRAME_SECONDS > _LONGEST_HURRIED_SECONDS
        # A backlog takes no time to hear, and the speaker may have gone on in it.
        if silence < pauses.OPEN and (is_long or not self._has_caught_up):
            return []
        if silence < self._least_pause:
            if self._is_worth_a_guess(span):
                self._guess_at(span)
            return []
        guess = self._guess_at(span)
        is_over = silence >= guess.pause and (self._has_caught_up or silence >= pauses.OPEN)
        return self._close(guess) if is_over else []

    def _is_worth_a_guess(self, span: Span) -> bool:
        """Guessing before the least pause is over saves time, but is in vain inside a word."""
        return self._tracker.count >= span.last and self._tracker.speech_chance < _STILL_SPEAKING_CHANCE

    def _span(self) -> Span | None:
        """The speech that may be a request."""
        span = self._tracker.span()
        if self._wake_word and self._wake_word.has_detector and not self._began_awake(span):
            self._tracker.keep(round(_WAKE_WORD_SECONDS / FRAME_SECONDS))
            self._was_detected = False
            return None
        return span

    def _began_awake(self, span: Span | None) -> bool:
        return self._wake_word is None or (span.start * FRAME_SECONDS if span else self._now) <= self._awake_until

    def _guess_at(self, span: Span) -> _Guess:
        if self._guess is None or self._guess.span != span:
            self._guess = self._new_guess(span)
        return self._guess

    def _new_guess(self, span: Span) -> _Guess:
        began, undecided = span.start * FRAME_SECONDS, max(pauses.OPEN, self._least_pause)
        if began <= self._overflowed_at + pauses.OPEN and not self._was_detected:
            return _Guess(span, None, "", undecided)  # The end of a speech that was too long is no request either.
        just_said = self._last_reply if began <= self._replied_at + _ATTENTION_SECONDS else None
        is_answer = bool(just_said and just_said.question)
        # An answer is too short to tell its language by.
        language = self._language or (self._last_language if is_answer else None)
        heard = self._recognizer.transcribe(self._tracker.sound(span), self._expected(), language)
        after = self._wake_word.request_in(heard.text, self._was_detected) if self._wake_word else None
        request = heard.text if after is None else after
        is_echo = just_said is not None and words_of(request) == words_of(just_said.text)
        if is_echo or not words_of(request) or (after is None and not self._began_awake(span)):
            return _Guess(span, None, heard.language, undecided, after is not None)
        rehearsed = self._rehearsal.try_out(request, self._context_in(heard.language))
        tools = {tool.name: tool for tool in current_tools(self._tools)}
        pause = pauses.pause_after(request, language_for(heard.language, ()), rehearsed, tools)
        # "Yes ... but the other one" takes a yes back, so an answer is never closed early.
        return _Guess(span, request, heard.language, max(pause, undecided if is_answer else self._least_pause))

    def _close(self, guess: _Guess) -> list[Exchange]:
        self._tracker.keep(max(self._tracker.count - guess.span.last, 0))
        self._guess, self._was_detected, self._first_call_at = None, False, None
        if guess.request is None:
            if guess.has_wake_word:
                self._awake_until = self._now + _ATTENTION_SECONDS
            return []
        reply = self._assistant.ask(guess.request, context=self._context_in(guess.language))
        called = self._clock + (self._first_call_at or time.perf_counter()) - self._work_began
        self._rehearsal.forget()
        self._last_reply, self._last_language, self._replied_at = reply, guess.language, self._now
        # After an early close, the speaker may yet go on.
        rest_of_pause = guess.span.end * FRAME_SECONDS + pauses.OPEN
        self._awake_until = self._now + _ATTENTION_SECONDS if reply.question else rest_of_pause
        return [Exchange(guess.request, reply, round((called - guess.span.end * FRAME_SECONDS) * 1000, 1))]

    def _before_call(self, call: Call) -> Any:
        self._first_call_at = self._first_call_at or time.perf_counter()
        return self._veto and self._veto(call)

    def _context_in(self, language: str) -> dict[str, Any]:
        return {"language": language, **self._context}

    def _expected(self) -> ExpectedWords:
        tools = current_tools(self._tools)
        names = [*([self._wake_word.phrase] if self._wake_word else []), *names_in(tools)]
        return self._expected_from(
            tuple(names), tuple(tool.name for tool in tools), tuple(tool.description for tool in tools)
        )
