// What the AVX-512 sets take over from the AVX2 one.
#pragma once

#include <immintrin.h>

#include "../kernel_set.h"

// One block of one token; they are laid out as [blocks, tokens]. Of each eight levels the even ones come first, as the
// low halves of the weights' bytes do.
typedef struct {
    int32_t levels[BLOCK / 4];
    int32_t offsets;  // Two int16s, which undo the 8 that is added to each stored weight.
    BlockScale scale;
} Quantized;

void quantize_avx2(const Product *product, size_t first_block, size_t end_block);
void to_halves_avx2(const float *values, size_t count, uint16_t *out);

// The hardware does not follow many short strided streams, so the next tile's weights are fetched in address order.
INLINE void fetch_next_tile(const Product *product, size_t first_row, size_t block, const int tile_rows) {
    const size_t ahead = (first_row + tile_rows) * product->blocks + block * tile_rows;
    UNROLLED for (int row = 0; row < tile_rows; row += 64 / BLOCK_BYTES)
        __builtin_prefetch((const void *)((uintptr_t)product->weights + (ahead + row) * BLOCK_BYTES), 0, 2);
    UNROLLED for (int row = 0; row < tile_rows; row += 64 / sizeof(float))
        __builtin_prefetch((const void *)((uintptr_t)product->scales + (ahead + row) * sizeof(float)), 0, 2);
}
