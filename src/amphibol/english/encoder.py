"""Runs the int8 encoder, and the projection of every head, in ONNX Runtime."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from amphibol.english.heads import Floats
from amphibol.english.pieces import Pieces, PieceVocabulary

# Enough rows to keep the matrix products busy, and few enough to stay in cache.
_BATCH_PIECES = 384


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._vocabulary = PieceVocabulary(folder / "vocab.txt")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Parallel work is split by sentence, which scales better.
        options.log_severity_level = 4
        options.enable_mem_pattern = False  # Few batches share a shape.
        path = str(folder / "encoder.onnx")
        self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
        self._outputs: list[str] = [output.name for output in self._session.get_outputs()]

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[dict[str, Floats]]:
        """For each sentence and each output, a row for `[CLS]`, for each word and for `[SEP]`.

        Only sentences with the same number of pieces share a batch. With no padding and fixed int8
        scales, a sentence's rows do not depend on what it was batched with.
        """
        encoded = [self._vocabulary.encode(words) for words in sentences]
        by_length = defaultdict(list)
        for number, pieces in enumerate(encoded):
            by_length[len(pieces.ids)].append(number)
        results: dict[int, dict[str, Floats]] = {}
        for length, numbers in by_length.items():
            size = max(1, _BATCH_PIECES // length)
            for first in range(0, len(numbers), size):
                batch = numbers[first : first + size]
                results.update(zip(batch, self._run([encoded[number] for number in batch]), strict=True))
        return [results[number] for number in range(len(sentences))]

    def _run(self, batch: list[Pieces]) -> list[dict[str, Floats]]:
        length = len(batch[0].ids)
        inputs = {
            "ids": [pieces.ids for pieces in batch],
            "shapes": [pieces.shapes for pieces in batch],
            "firsts": [row * length + at for row, pieces in enumerate(batch) for at in pieces.firsts],
            "lasts": [row * length + at for row, pieces in enumerate(batch) for at in pieces.lasts],
        }
        outputs = self._session.run(None, {name: np.array(value, np.int64) for name, value in inputs.items()})
        results, start = [], 0
        for pieces in batch:
            end = start + len(pieces.firsts)
            results.append({name: rows[start:end] for name, rows in zip(self._outputs, outputs, strict=True)})
            start = end
        return results
