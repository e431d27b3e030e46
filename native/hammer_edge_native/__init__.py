"""What hammer-edge does through onnxruntime's C API."""
