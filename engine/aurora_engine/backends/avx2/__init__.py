"""The AVX2 backend: our own kernels, compiled in memory by LLVM when a model loads.

ONNX Runtime's int8 products take two multiplications for 32 weights on processors without VNNI. With 4-bit
weights the sums fit 16 bits, and one multiplication is enough (see matmul.py).
"""
