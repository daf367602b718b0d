"""Seconds from starting `aurora` until its window is on the screen. Needs X11 and xdotool."""

import statistics
import subprocess
import sys
import time

from common import Results, arguments


def seconds_until_visible() -> float:
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "aurora_app"]) as aurora:
        search = [
            "xdotool",
            "search",
            "--all",
            "--onlyvisible",
            "--pid",
            str(aurora.pid),
            "--name",
            "^Aurora$",
        ]
        while subprocess.run(search, capture_output=True).returncode:
            if aurora.poll() is not None:
                sys.exit("Aurora ended before it showed a window.")
            time.sleep(0.03)
        seconds = time.perf_counter() - started
        aurora.kill()
    return seconds


def main() -> None:
    options, results = arguments(__doc__).parse_args(), Results()
    seconds = [seconds_until_visible() for _ in range(5)]
    results["window_median_s"], results["window_worst_s"] = statistics.median(seconds), max(seconds)
    results.finish(options.json)


if __name__ == "__main__":
    main()
