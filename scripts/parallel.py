"""Running training jobs on every core, one thread each, with a progress bar a job."""

import multiprocessing
import os
import queue
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

import torch
from rich.progress import Progress, TaskID, TimeElapsedColumn

Result = TypeVar("Result")
# A job calls this with the share of its work that is done.
Report = Callable[[float], None]

_updates: "multiprocessing.Queue[tuple[str, float]]"


def _start_worker(updates: "multiprocessing.Queue[tuple[str, float]]") -> None:
    global _updates
    _updates = updates
    updates.cancel_join_thread()
    _set_up_torch()


def _set_up_torch() -> None:
    torch.set_num_threads(1)
    # Tiny gradients otherwise make the last epochs several times slower.
    torch.set_flush_denormal(True)


def _run(name: str, job: Callable[[Report], Result]) -> Result:
    return job(lambda done: _updates.put((name, done)))


def _bars() -> Progress:
    return Progress(*Progress.get_default_columns(), TimeElapsedColumn())


def run_here(jobs: Mapping[str, Callable[[Report], Result]]) -> dict[str, Result]:
    """One after the other, which saves the seconds that a new process takes to import torch."""
    _set_up_torch()
    with _bars() as progress:

        def run(name: str) -> Result:
            bar = progress.add_task(name, total=1)
            result = jobs[name](lambda done: progress.update(bar, completed=done))
            progress.update(bar, completed=1)
            return result

        try:
            return {name: run(name) for name in jobs}
        finally:
            torch.set_flush_denormal(False)


def run_jobs(jobs: Mapping[str, Callable[[Report], Result]]) -> dict[str, Result]:
    """Each job's result by its name. GENUS_JOBS limits how many run at once."""
    workers = min(len(jobs), int(os.environ.get("GENUS_JOBS", os.cpu_count() or 1)))
    if workers == 1:
        return run_here(jobs)
    context = multiprocessing.get_context("spawn")
    updates: multiprocessing.Queue[tuple[str, float]] = context.Queue()
    pool = ProcessPoolExecutor(workers, context, _start_worker, (updates,))
    bars: dict[str, TaskID] = {}
    try:
        futures = {name: pool.submit(_run, name, job) for name, job in jobs.items()}
        with _bars() as progress:
            while not all(future.done() for future in futures.values()):
                try:
                    name, done = updates.get(timeout=0.1)
                except queue.Empty:
                    continue
                if name not in bars:
                    bars[name] = progress.add_task(name, total=1)
                progress.update(bars[name], completed=done)
            for bar in bars.values():
                progress.update(bar, completed=1)
        return {name: future.result() for name, future in futures.items()}
    finally:
        pool.shutdown(cancel_futures=True)
