// The kernels for x86-64 with AVX2, FMA and F16C.
//
// Eight rows of weights are unpacked into registers a block at a time, one row to a lane, and every token is then run
// past them.
#include "avx2.h"

enum { LANES = 8, REGISTERS = 16, TILE_ROWS = 8 };
typedef float Floats __attribute__((vector_size(32)));
typedef int32_t Ints __attribute__((vector_size(32)));

INLINE Floats splat(float value) { return _mm256_set1_ps(value); }
INLINE Floats fused(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
INLINE Floats larger(Floats a, Floats b) { return _mm256_max_ps(a, b); }
INLINE Floats from_halves(const uint16_t *halves) { return _mm256_cvtph_ps(_mm_loadu_si128((const __m128i *)halves)); }
INLINE Floats from_bytes(const int8_t *bytes) {
    return _mm256_cvtepi32_ps(_mm256_cvtepi8_epi32(_mm_loadl_epi64((const __m128i *)bytes)));
}

#include "../attend.h"

void to_halves_avx2(const float *values, size_t count, uint16_t *out) {
    for (size_t i = 0; i < count; i += LANES)
        _mm_storeu_si128((__m128i *)(out + i), _mm256_cvtps_ph(_mm256_loadu_ps(values + i), _MM_FROUND_TO_NEAREST_INT));
}

INLINE void quantize_block(const float *values, Quantized *out) {
    __m256 parts[4], largest = _mm256_setzero_ps();
    for (int i = 0; i < 4; i++) {
        parts[i] = _mm256_loadu_ps(values + 8 * i);
        largest = _mm256_max_ps(largest, _mm256_andnot_ps(_mm256_set1_ps(-0.0f), parts[i]));
    }
    largest = _mm256_max_ps(largest, _mm256_permute2f128_ps(largest, largest, 1));
    largest = _mm256_max_ps(largest, _mm256_permute_ps(largest, 0x4E));
    largest = _mm256_max_ps(largest, _mm256_permute_ps(largest, 0xB1));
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
    out->scale = block_scale(_mm256_cvtss_f32(largest), ((int16_t)out->offsets + (out->offsets >> 16)) / -8);
}

void quantize_avx2(const Product *product, size_t first_block, size_t end_block) {
    Quantized *out = product->quantized;
    float spare[BLOCK];
    for (size_t token = 0; token < product->tokens; token++)
        for (size_t block = first_block; block < end_block; block++)
            quantize_block(block_of(product, token, block, spare), &out[block * product->tokens + token]);
}

// Lane r of `out[i]` gets the four weights of row r that meet `levels[i]`.
INLINE void unpack_block(const uint8_t *block, const size_t *starts, __m256i out[8]) {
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

// The results of TILE_ROWS rows from `first`.
static void multiply_tile(const Product *product, size_t first) {
    const size_t blocks = product->blocks, tokens = product->tokens;
    const size_t count = smaller(product->rows - first, TILE_ROWS);
    const uint8_t *weights = product->weights + first * blocks * BLOCK_BYTES;
    const float *scales = product->scales + first * blocks;
    size_t starts[TILE_ROWS];
    for (size_t r = 0; r < TILE_ROWS; r++) starts[r] = (r < count ? r : 0) * blocks;
    float bias[TILE_ROWS] = {0};
    if (product->bias) copy_floats(bias, product->bias + first, count);
    __m256 totals[MOST_TOKENS];
    for (size_t token = 0; token < tokens; token++) totals[token] = _mm256_loadu_ps(bias);

    const Quantized *activation = product->quantized;
    for (size_t block = 0; block < blocks; block++) {
        fetch_next_tile(product, first, block, TILE_ROWS);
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
            totals[token] = _mm256_fmadd_ps(dots * activation->scale.scale, row_scales, totals[token]);
        }
    }
    for (size_t token = 0; token < tokens; token++) {
        float *out = product->result + token * product->rows + first;
        if (count == TILE_ROWS) _mm256_storeu_ps(out, totals[token]);
        else copy_floats(out, (const float *)&totals[token], count);
    }
}

static void multiply(const Product *product, size_t first_row, size_t end_row) {
    for (size_t row = first_row; row < end_row; row += TILE_ROWS) multiply_tile(product, row);
}

const KernelSet avx2 = {"avx2", quantize_avx2, multiply, to_halves_avx2, attend};
