// `multiply_tile` for CPUs with AVX-512 VNNI: sixteen rows at a time, and bit for bit the same results.
#pragma once

#include "int4_avx2.h"

#define VNNI __attribute__((target("avx512f,avx512bw,avx512vnni")))

enum { WIDE_ROWS = 16 };

static inline int has_vnni(void) { return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni"); }

// Lane r of `out[i]` gets the four weights of row r that meet `levels[i]`.
VNNI static inline void unpack_wide_block(const uint8_t *block, size_t stride, __m512i out[8]) {
    __m512i rows[4];
    for (int r = 0; r < 4; r++) {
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
    for (int i = 0; i < 4; i++) {
        out[2 * i] = _mm512_and_si512(words[i], _mm512_set1_epi8(15));
        out[2 * i + 1] = _mm512_and_si512(_mm512_srli_epi16(words[i], 4), _mm512_set1_epi8(15));
    }
}

VNNI static inline __m512 wide_scales(const float *s, size_t stride) {
    return _mm512_setr_ps(s[0], s[stride], s[2 * stride], s[3 * stride], s[4 * stride], s[5 * stride], s[6 * stride],
                          s[7 * stride], s[8 * stride], s[9 * stride], s[10 * stride], s[11 * stride], s[12 * stride],
                          s[13 * stride], s[14 * stride], s[15 * stride]);
}

VNNI static inline __m512 add_block(__m512 total, const __m512i weights[8], __m512 scales, const Quantized *token) {
    __m512i sums = _mm512_set1_epi32(token->whole_offset);
    // Written out, since compilers load each broadcast into a register of its own first.
    for (int i = 0; i < 8; i++)
        __asm__("vpdpbusd %2%{1to16%}, %1, %0" : "+v"(sums) : "v"(weights[i]), "m"(token->levels[i]));
    return _mm512_fmadd_ps(_mm512_cvtepi32_ps(sums), _mm512_mul_ps(scales, _mm512_set1_ps(token->scale)), total);
}

// The results of WIDE_ROWS rows from `first`, all of which exist, for at most TILE_TOKENS tokens.
VNNI static void multiply_wide_tile(const Product *product, size_t first) {
    const size_t blocks = product->blocks, tokens = product->tokens;
    const uint8_t *weights = product->weights + first * blocks * BLOCK_BYTES;
    const float *scales = product->scales + first * blocks;
    __m512 totals[TILE_TOKENS];
    for (size_t token = 0; token < tokens; token++)
        totals[token] = product->bias ? _mm512_loadu_ps(product->bias + first) : _mm512_setzero_ps();

    for (size_t block = 0; block < blocks; block++) {
        const size_t ahead = (blocks + block) * WIDE_ROWS;
        for (int line = 0; line < 4; line++)
            _mm_prefetch((const char *)((uintptr_t)weights + ahead * BLOCK_BYTES + 64 * line), _MM_HINT_T1);
        _mm_prefetch((const char *)((uintptr_t)scales + ahead * sizeof(float)), _MM_HINT_T1);
        __m512i unpacked[8];
        unpack_wide_block(weights + block * BLOCK_BYTES, blocks * BLOCK_BYTES, unpacked);
        const __m512 row_scales = wide_scales(scales + block, blocks);
        const Quantized *activations = product->activations + block * tokens;
        for (size_t token = 0; token < tokens; token++)
            totals[token] = add_block(totals[token], unpacked, row_scales, activations + token);
    }
    for (size_t token = 0; token < tokens; token++)
        _mm512_storeu_ps(product->result + token * product->rows + first, totals[token]);
}
