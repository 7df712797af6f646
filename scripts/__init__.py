"""Offline work: building lexicons, training, benchmarks. Run from a checkout."""

# For its switch against telemetry, before any library here can import onnxruntime.
import app  # noqa: F401
