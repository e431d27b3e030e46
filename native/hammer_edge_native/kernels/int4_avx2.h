// Activations times INT4 weights, for x86-64 with AVX2 and FMA.
//
// The weights are read where they lie, in MatMulNBits's own layout, so they can stay a mapping of the bundle's file.
// Eight rows are unpacked into registers a block at a time, one row to a lane, and every token is then run past them.
// Nothing is summed across lanes, and a token's result does not depend on the others in its batch.
#pragma once

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { BLOCK = 32, BLOCK_BYTES = BLOCK / 2, TILE_ROWS = 8, TILE_TOKENS = 64 };

// One block of one token. Of each eight values the even ones come first, as the low nibbles of the weights do.
typedef struct {
    int32_t levels[BLOCK / 4];
    int32_t offsets;  // Two int16s, which undo the 8 that is added to each stored weight.
    int32_t whole_offset;  // Their sum.
    float scale;
} Quantized;

typedef struct {
    const uint8_t *weights;        // [rows, blocks, BLOCK_BYTES]
    const float *scales;           // [rows, blocks]
    const float *bias;             // [rows], or NULL
    const Quantized *activations;  // [blocks, tokens]
    float *result;                 // [tokens, rows]
    size_t rows, blocks, tokens;
} Product;

static inline void quantize_block(const float *values, Quantized *out) {
    __m256 parts[4], largest = _mm256_setzero_ps();
    for (int i = 0; i < 4; i++) {
        parts[i] = _mm256_loadu_ps(values + 8 * i);
        largest = _mm256_max_ps(largest, _mm256_andnot_ps(_mm256_set1_ps(-0.0f), parts[i]));
    }
    largest = _mm256_max_ps(largest, _mm256_permute2f128_ps(largest, largest, 1));
    largest = _mm256_max_ps(largest, _mm256_permute_ps(largest, 0x4E));
    largest = _mm256_max_ps(largest, _mm256_permute_ps(largest, 0xB1));
    out->scale = _mm256_cvtss_f32(largest) / 127;
    __m256 factor = _mm256_div_ps(_mm256_set1_ps(127), _mm256_max_ps(largest, _mm256_set1_ps(1e-30f)));
    __m256i whole[4];
    for (int i = 0; i < 4; i++) whole[i] = _mm256_cvtps_epi32(_mm256_mul_ps(parts[i], factor));
    __m256i bytes = _mm256_packs_epi16(_mm256_packs_epi32(whole[0], whole[1]), _mm256_packs_epi32(whole[2], whole[3]));
    bytes = _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    __m128i even_first = _mm_setr_epi8(0, 2, 4, 6, 1, 3, 5, 7, 8, 10, 12, 14, 9, 11, 13, 15);
    bytes = _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(even_first));
    _mm256_storeu_si256((__m256i *)out->levels, bytes);
    __m256i pairs = _mm256_maddubs_epi16(_mm256_set1_epi8(8), bytes);
    __m128i sums = _mm_add_epi16(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
    sums = _mm_add_epi16(sums, _mm_shuffle_epi32(sums, 0x4E));
    sums = _mm_add_epi16(sums, _mm_shuffle_epi32(sums, 0xB1));
    out->offsets = _mm_cvtsi128_si32(_mm_sub_epi16(_mm_setzero_si128(), sums));
    out->whole_offset = (int16_t)out->offsets + (out->offsets >> 16);
}

// `values` is [tokens, columns]. A last block that is not whole is padded with zeros.
static void quantize(const float *values, size_t tokens, size_t columns, Quantized *out) {
    for (size_t token = 0; token < tokens; token++, values += columns) {
        size_t block = 0;
        for (; block < columns / BLOCK; block++) quantize_block(values + block * BLOCK, &out[block * tokens + token]);
        if (columns % BLOCK) {
            float padded[BLOCK] = {0};
            memcpy(padded, values + block * BLOCK, columns % BLOCK * sizeof(float));
            quantize_block(padded, &out[block * tokens + token]);
        }
    }
}

// Lane r of `out[i]` gets the four weights of row r that meet `levels[i]`.
static inline void unpack_block(const uint8_t *block, const size_t *starts, __m256i out[8]) {
    __m256i rows[4];
    for (int r = 0; r < 4; r++)
        rows[r] = _mm256_loadu2_m128i((const __m128i *)(block + starts[r + 4] * BLOCK_BYTES),
                                      (const __m128i *)(block + starts[r] * BLOCK_BYTES));
    __m256i a = _mm256_unpacklo_epi32(rows[0], rows[1]), b = _mm256_unpacklo_epi32(rows[2], rows[3]);
    __m256i c = _mm256_unpackhi_epi32(rows[0], rows[1]), d = _mm256_unpackhi_epi32(rows[2], rows[3]);
    __m256i words[4] = {_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b), _mm256_unpacklo_epi64(c, d),
                        _mm256_unpackhi_epi64(c, d)};
    for (int i = 0; i < 4; i++) {
        out[2 * i] = _mm256_and_si256(words[i], _mm256_set1_epi8(15));
        out[2 * i + 1] = _mm256_and_si256(_mm256_srli_epi16(words[i], 4), _mm256_set1_epi8(15));
    }
}

// The results of TILE_ROWS rows from `first`, for at most TILE_TOKENS tokens.
static void multiply_tile(const Product *product, size_t first) {
    const size_t blocks = product->blocks, tokens = product->tokens;
    const size_t count = product->rows - first < TILE_ROWS ? product->rows - first : TILE_ROWS;
    const uint8_t *weights = product->weights + first * blocks * BLOCK_BYTES;
    const float *scales = product->scales + first * blocks;
    size_t starts[TILE_ROWS];
    for (size_t r = 0; r < TILE_ROWS; r++) starts[r] = (r < count ? r : 0) * blocks;
    float bias[TILE_ROWS] = {0};
    if (product->bias) memcpy(bias, product->bias + first, count * sizeof(float));
    __m256 totals[TILE_TOKENS];
    for (size_t token = 0; token < tokens; token++) totals[token] = _mm256_loadu_ps(bias);

    const Quantized *activation = product->activations;
    for (size_t block = 0; block < blocks; block++) {
        // The hardware does not follow eight short strided streams, so fetch the next tile in address order.
        const size_t ahead = (blocks + block) * TILE_ROWS;
        _mm_prefetch((const char *)((uintptr_t)weights + ahead * BLOCK_BYTES), _MM_HINT_T1);
        _mm_prefetch((const char *)((uintptr_t)weights + ahead * BLOCK_BYTES + 64), _MM_HINT_T1);
        _mm_prefetch((const char *)((uintptr_t)scales + ahead * sizeof(float)), _MM_HINT_T1);
        __m256i unpacked[8];
        unpack_block(weights + block * BLOCK_BYTES, starts, unpacked);
        const float *s = scales + block;
        const __m256 row_scales = _mm256_setr_ps(s[starts[0]], s[starts[1]], s[starts[2]], s[starts[3]], s[starts[4]],
                                                 s[starts[5]], s[starts[6]], s[starts[7]]);
        for (size_t token = 0; token < tokens; token++, activation++) {
            // Each int16 ends as 16 products of at most 8 * 127, so it cannot overflow.
            __m256i sums = _mm256_set1_epi32(activation->offsets);
            for (int i = 0; i < 8; i++) {
                __m256i levels = _mm256_set1_epi32(activation->levels[i]);
                sums = _mm256_add_epi16(sums, _mm256_maddubs_epi16(unpacked[i], levels));
            }
            __m256 dots = _mm256_cvtepi32_ps(_mm256_madd_epi16(sums, _mm256_set1_epi16(1)));
            __m256 scale = _mm256_mul_ps(row_scales, _mm256_set1_ps(activation->scale));
            totals[token] = _mm256_fmadd_ps(dots, scale, totals[token]);
        }
    }
    for (size_t token = 0; token < tokens; token++) {
        float *out = product->result + token * product->rows + first;
        if (count == TILE_ROWS) _mm256_storeu_ps(out, totals[token]);
        else memcpy(out, &totals[token], count * sizeof(float));
    }
}
