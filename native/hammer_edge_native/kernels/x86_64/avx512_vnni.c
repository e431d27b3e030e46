// The product for x86-64 with AVX-512 VNNI, which multiplies bytes and sums them in one instruction.

// Several tokens go together, since each sum has to wait for its own last step.
enum { TOKENS_TOGETHER = 4 };

#include "avx512.h"

INLINE void sum_products(const Unpacked *block, const Quantized *tokens, __m512i (*sums)[HALVES], const int count) {
    UNROLLED for (int t = 0; t < count; t++) sums[t][0] = sums[t][1] = _mm512_set1_epi32(tokens[t].scale.start);
    UNROLLED for (int i = 0; i < 8; i++)
        UNROLLED for (int t = 0; t < count; t++)
            UNROLLED for (int h = 0; h < HALVES; h++)
                sums[t][h] = _mm512_dpbusd_epi32(sums[t][h], block->weights[h][i], _mm512_set1_epi32(tokens[t].levels[i]));
}

const KernelSet avx512_vnni = {"avx512_vnni", quantize_avx2, multiply, to_halves_avx2, attend_avx512};
