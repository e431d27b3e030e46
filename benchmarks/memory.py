from pathlib import Path


def resident_mb(process="self", field="VmRSS"):
    """With the field VmHWM, the peak."""
    return round(int(Path(f"/proc/{process}/status").read_text().partition(f"{field}:")[2].split()[0]) * 1024 / 1e6, 1)
