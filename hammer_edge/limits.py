"""Limits on input, well above real use. docs/trust.md lists them for users."""

FILE_BYTES = 256 * 2**20
REQUEST_BYTES = 8 * 2**20
UPLOADING_BYTES = 4 * REQUEST_BYTES
CLIENT_SECONDS = 20
CONNECTIONS = 256  # For each of the two servers, so that both stay within the usual limit of 1,024 open files.
TOOLS = 10_000
ALLOWED_TOOLS = 2_048
SCHEMA_DEPTH = 64
SCHEMA_PARTS = 200_000
SCHEMA_ALTERNATIVES = 256
VALUE_DEPTH = 16
PATTERN_CHARACTERS = 2_000
PATTERN_SECONDS = 0.25
CALLS = 16
SOUND_FILE_MINUTES = 20
