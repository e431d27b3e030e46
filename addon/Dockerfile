# onnxruntime has no wheels for Alpine, on which Home Assistant's own base images are built.
FROM python:3.13-slim

COPY source /source
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && pip install --no-cache-dir "/source[export,serve]" \
    && apt-get purge --yes --auto-remove gcc libc6-dev \
    && rm -rf /source /var/lib/apt/lists/*

COPY run.py /run.py
CMD ["python", "-u", "/run.py"]
