"""Name the versions of Dask and Python in which another process of a cluster differs from ours."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

SAME_EVERYWHERE = "Install the same versions on every machine, and restart the cluster."
_ANSWER_SECONDS = 5


def mismatch(theirs: Mapping[str, Any]) -> str:
    """Take Dask's report of versions, and return words such as `has Dask 1, where we have 2`."""
    from distributed.versions import get_versions

    there, here = _releases(theirs), _releases(get_versions())
    if not (names := [name for name in here if there[name] != here[name]]):
        return ""
    has, have = (" and ".join(f"{name} {side[name]}" for name in names) for side in (there, here))
    return f"has {has}, where we have {have}"


def scheduler_mismatch(address: str) -> str:
    """Ask a scheduler that will not take us as a client. Every release answers this one call."""
    from distributed import Security, rpc

    async def ask() -> Any:
        security = Security().get_connection_args("client")
        async with rpc(address, connection_args=security) as scheduler:
            return await asyncio.wait_for(scheduler.versions(), _ANSWER_SECONDS)

    try:
        with ThreadPoolExecutor(1) as thread:  # a notebook's own thread has an event loop already
            return mismatch(thread.submit(asyncio.run, ask()).result())
    except (OSError, ValueError, TypeError, RuntimeError):
        return ""


def _releases(report: Mapping[str, Any]) -> dict[str, str]:
    """`distributed` fixes the version of `dask`, and Python's patch releases work together."""
    packages = report["packages"]
    return {"Dask": packages["distributed"], "Python": ".".join(packages["python"].split(".")[:2])}
