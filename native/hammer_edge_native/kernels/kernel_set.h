// What the operators need from an instruction set. x86_64/ and aarch64/ each hold several kernel sets.
//
// Every set does the same arithmetic in the same order. So a token gets the same bits from any of them, in any batch.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

INLINE size_t smaller(size_t left, size_t right) { return left < right ? left : right; }
INLINE size_t pieces(size_t count, size_t piece) { return (count + piece - 1) / piece; }
INLINE void copy_floats(float *to, const float *from, size_t count) { __builtin_memcpy(to, from, count * sizeof(float)); }

// A product of activations and INT4 weights.
//
// The weights are read where they lie, in MatMulNBits's own layout, so they can stay a mapping of the bundle's file.
// Each block of 32 activations is rounded to 8-bit levels with a scale of its own. Block by block, a result grows by
// (the integer dot product * the activations' scale) * the weights' scale.

enum { BLOCK = 32, BLOCK_BYTES = BLOCK / 2, MOST_TOKENS = 64, ROW_STEP = 32 };
// The most room that any set needs for a block of a token, with the tokens rounded up to a multiple of 4.
enum { QUANTIZED_BYTES = 80 };

typedef struct {
    const float *activations;  // [tokens, columns]
    const uint8_t *weights;    // [rows, blocks, BLOCK_BYTES]. The low half of a byte comes first, and is stored plus 8.
    const float *scales;       // [rows, blocks]
    const float *bias;         // [rows], or NULL
    void *quantized;           // The activations, as the set lays them out.
    float *result;             // [tokens, rows]
    size_t rows, columns, blocks, tokens;
} Product;

// An integer sum that begins at `start` can be read as a float: it is then 1.5 * 2^23 plus the dot product. So one
// fused multiply-add, sum * scale + undo, both converts it and scales it.
typedef struct {
    int32_t start;
    float scale, undo;
} BlockScale;

enum { FLOAT_BITS = 0x4B400000 };

INLINE BlockScale block_scale(float largest, int32_t sum_of_levels) {
    union { float value; uint32_t bits; } scale = {largest / 127};
    scale.bits &= ~3u;  // Makes `undo` exact.
    return (BlockScale){FLOAT_BITS - 8 * sum_of_levels, scale.value, -0x1.8p23f * scale.value};
}

// One block of one token. A last block that is not whole is copied to `spare`, and padded with zeros.
INLINE const float *block_of(const Product *product, size_t token, size_t block, float spare[BLOCK]) {
    const float *values = product->activations + token * product->columns + block * BLOCK;
    const size_t left = product->columns - block * BLOCK;
    if (left >= BLOCK) return values;
    for (size_t i = 0; i < BLOCK; i++) spare[i] = i < left ? values[i] : 0;
    return spare;
}

// Causal attention, for some of the queries that share a head of keys.

enum { TILE_QUERIES = 48, LARGEST_HEAD = 256, HEAD_STEP = 16 };

// One head's keys or values: [capacity, size]. They are INT8 if there are scales, and otherwise 16-bit floats.
typedef struct {
    void *data;
    const float *scales;  // [size]
} Stored;

typedef struct {
    _Alignas(64) float queries[LARGEST_HEAD][TILE_QUERIES];  // Scaled so that a score is a power of two's exponent.
    float result[LARGEST_HEAD][TILE_QUERIES];
    int32_t positions[TILE_QUERIES];  // In rising order. Up to a multiple of 16, lanes past `count` repeat the last.
    int32_t window;                   // How many positions a query sees, its own included.
    Stored keys, values;
    size_t size, count;
} Attention;

typedef struct {
    const char *name;
    void (*quantize)(const Product *, size_t first_block, size_t end_block);
    void (*multiply)(const Product *, size_t first_row, size_t end_row);  // `first_row` is a multiple of ROW_STEP.
    void (*to_halves)(const float *values, size_t count, uint16_t *out);  // `count` is a multiple of HEAD_STEP.
    void (*attend)(Attention *);
} KernelSet;

// Python chooses among them, by the CPU's features.
#ifdef __aarch64__
extern const KernelSet neon, dotprod, i8mm;
#define KERNEL_SETS &neon, &dotprod, &i8mm
#else
extern const KernelSet avx2, avx512, avx512_vnni;
#define KERNEL_SETS &avx2, &avx512, &avx512_vnni
#endif
