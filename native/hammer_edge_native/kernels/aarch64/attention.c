// Attention for every aarch64 CPU. It computes in 32-bit floats, which the later extensions do nothing for.
#include "tiles.h"

enum { LANES = 4, REGISTERS = 32 };
typedef float32x4_t Floats;
typedef int32x4_t Ints;

INLINE Floats splat(float value) { return vdupq_n_f32(value); }
INLINE Floats fused(Floats a, Floats b, Floats c) { return vfmaq_f32(c, a, b); }
INLINE Floats larger(Floats a, Floats b) { return vmaxq_f32(a, b); }
INLINE Floats from_halves(const uint16_t *halves) { return vcvt_f32_f16(vreinterpret_f16_u16(vld1_u16(halves))); }
INLINE Floats from_bytes(const int8_t *bytes) {
    const int8x8_t four = vreinterpret_s8_s32(vld1_dup_s32((const int32_t *)bytes));
    return vcvtq_f32_s32(vmovl_s16(vget_low_s16(vmovl_s8(four))));
}

#include "../attend.h"

void attend_neon(Attention *task) { attend(task); }

void to_halves_neon(const float *values, size_t count, uint16_t *out) {
    for (size_t i = 0; i < count; i += LANES) vst1_u16(out + i, vreinterpret_u16_f16(vcvt_f16_f32(vld1q_f32(values + i))));
}
