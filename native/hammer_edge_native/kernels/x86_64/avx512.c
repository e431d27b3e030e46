// The kernels for x86-64 with AVX-512 but no VNNI, such as a Skylake server's.
enum { TOKENS_TOGETHER = 1 };

#include "avx512.h"

enum { REGISTERS = 32 };
typedef int32_t Ints __attribute__((vector_size(64)));

INLINE Floats larger(Floats a, Floats b) { return _mm512_max_ps(a, b); }
INLINE Floats from_halves(const uint16_t *halves) { return _mm512_cvtph_ps(_mm256_loadu_si256((const __m256i *)halves)); }
INLINE Floats from_bytes(const int8_t *bytes) {
    return _mm512_cvtepi32_ps(_mm512_cvtepi8_epi32(_mm_loadu_si128((const __m128i *)bytes)));
}

#include "../attend.h"

void attend_avx512(Attention *task) { (task->count <= LANES / 2 ? avx2.attend : attend)(task); }

INLINE void sum_products(const Unpacked *block, const Quantized *tokens, __m512i (*sums)[HALVES], const int count) {
    UNROLLED for (int t = 0; t < count; t++)
        UNROLLED for (int h = 0; h < HALVES; h++) {
            // Each int16 ends as 16 products of at most 15 * 127, so it cannot overflow.
            __m512i pairs = _mm512_setzero_si512();
            UNROLLED for (int i = 0; i < 8; i++)
                pairs = _mm512_add_epi16(pairs, _mm512_maddubs_epi16(block->weights[h][i], _mm512_set1_epi32(tokens[t].levels[i])));
            sums[t][h] = _mm512_add_epi32(_mm512_madd_epi16(pairs, _mm512_set1_epi16(1)), _mm512_set1_epi32(tokens[t].scale.start));
        }
}

const KernelSet avx512 = {"avx512", quantize_avx2, multiply, to_halves_avx2, attend_avx512};
