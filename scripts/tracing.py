"""Exporting a torch module to ONNX."""

import io
import warnings
from collections.abc import Mapping

import torch
from torch import Tensor, nn


def traced(
    module: nn.Module,
    example: Mapping[str, Tensor],
    output: str,
    free_axes: Mapping[str, Mapping[int, str]],
) -> bytes:
    """`example` names the inputs in order; `free_axes` names the axes whose size may change."""
    file = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but the only one that keeps an LSTM's length free.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            tuple(example.values()),
            file,  # type: ignore[arg-type]
            input_names=list(example),
            output_names=[output],
            dynamic_axes=free_axes,
            dynamo=False,
        )
    return file.getvalue()
