// The product for x86-64 with AVX-512. It works as the AVX2 one does, on 32 rows at a time.
//
// The file that includes this one first defines TOKENS_TOGETHER, and afterwards `sum_products`.
#pragma once

#include "avx2.h"

enum { LANES = 16, HALVES = 2, TILE_ROWS = HALVES * LANES };
typedef float Floats __attribute__((vector_size(64)));

INLINE Floats splat(float value) { return _mm512_set1_ps(value); }
INLINE Floats fused(Floats a, Floats b, Floats c) { return _mm512_fmadd_ps(a, b, c); }

// Lane r of `out[i]` gets the four weights of row r that meet `levels[i]`.
INLINE void unpack_block(const uint8_t *block, size_t stride, __m512i out[8]) {
    __m512i rows[4];
    UNROLLED for (int r = 0; r < 4; r++) {
        const uint8_t *start = block + r * stride;
        rows[r] = _mm512_castsi128_si512(_mm_loadu_si128((const __m128i *)start));
        rows[r] = _mm512_inserti32x4(rows[r], _mm_loadu_si128((const __m128i *)(start + 4 * stride)), 1);
        rows[r] = _mm512_inserti32x4(rows[r], _mm_loadu_si128((const __m128i *)(start + 8 * stride)), 2);
        rows[r] = _mm512_inserti32x4(rows[r], _mm_loadu_si128((const __m128i *)(start + 12 * stride)), 3);
    }
    __m512i a = _mm512_unpacklo_epi32(rows[0], rows[1]), b = _mm512_unpacklo_epi32(rows[2], rows[3]);
    __m512i c = _mm512_unpackhi_epi32(rows[0], rows[1]), d = _mm512_unpackhi_epi32(rows[2], rows[3]);
    __m512i words[4] = {_mm512_unpacklo_epi64(a, b), _mm512_unpackhi_epi64(a, b), _mm512_unpacklo_epi64(c, d),
                        _mm512_unpackhi_epi64(c, d)};
    UNROLLED for (int i = 0; i < 4; i++) {
        out[2 * i] = _mm512_and_si512(words[i], _mm512_set1_epi8(15));
        out[2 * i + 1] = _mm512_and_si512(_mm512_srli_epi16(words[i], 4), _mm512_set1_epi8(15));
    }
}

INLINE __m512 row_scales(const float *s, size_t stride) {
    return _mm512_setr_ps(s[0], s[stride], s[2 * stride], s[3 * stride], s[4 * stride], s[5 * stride], s[6 * stride],
                          s[7 * stride], s[8 * stride], s[9 * stride], s[10 * stride], s[11 * stride], s[12 * stride],
                          s[13 * stride], s[14 * stride], s[15 * stride]);
}

typedef struct {
    __m512i weights[HALVES][8];
    __m512 scales[HALVES];
} Unpacked;

// Sets `sums[t][h]` to token t's `start` plus its dot product with each row of half h.
INLINE void sum_products(const Unpacked *block, const Quantized *tokens, __m512i (*sums)[HALVES], const int count);

INLINE void add_block(const Unpacked *block, const Quantized *tokens, __m512 (*totals)[HALVES], const int count) {
    __m512i sums[TOKENS_TOGETHER][HALVES];
    sum_products(block, tokens, sums, count);
    UNROLLED for (int t = 0; t < count; t++)
        UNROLLED for (int h = 0; h < HALVES; h++) {
            const __m512 dots = fused((__m512)sums[t][h], splat(tokens[t].scale.scale), splat(tokens[t].scale.undo));
            totals[t][h] = fused(dots, block->scales[h], totals[t][h]);
        }
}

// The results of TILE_ROWS rows from `first`, all of which exist.
static void multiply_tile(const Product *product, size_t first) {
    const size_t blocks = product->blocks, tokens = product->tokens;
    __m512 totals[MOST_TOKENS][HALVES];
    for (size_t token = 0; token < tokens; token++)
        UNROLLED for (int h = 0; h < HALVES; h++)
            totals[token][h] = product->bias ? _mm512_loadu_ps(product->bias + first + h * LANES) : _mm512_setzero_ps();

    for (size_t block = 0; block < blocks; block++) {
        fetch_next_tile(product, first, block, TILE_ROWS);
        Unpacked unpacked;
        UNROLLED for (int h = 0; h < HALVES; h++) {
            const size_t index = (first + h * LANES) * blocks + block;
            unpack_block(product->weights + index * BLOCK_BYTES, blocks * BLOCK_BYTES, unpacked.weights[h]);
            unpacked.scales[h] = row_scales(product->scales + index, blocks);
        }
        const Quantized *quantized = (const Quantized *)product->quantized + block * tokens;
        size_t token = 0;
        for (; token + TOKENS_TOGETHER <= tokens; token += TOKENS_TOGETHER)
            add_block(&unpacked, quantized + token, totals + token, TOKENS_TOGETHER);
        for (; token < tokens; token++) add_block(&unpacked, quantized + token, totals + token, 1);
    }
    for (size_t token = 0; token < tokens; token++)
        UNROLLED for (int h = 0; h < HALVES; h++)
            _mm512_storeu_ps(product->result + token * product->rows + first + h * LANES, totals[token][h]);
}

static void multiply(const Product *product, size_t row, size_t end_row) {
    for (; row + TILE_ROWS <= end_row; row += TILE_ROWS) multiply_tile(product, row);
    avx2.multiply(product, row, end_row);
}

void attend_avx512(Attention *task);
