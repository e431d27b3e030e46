// The product for any aarch64 CPU, such as a Raspberry Pi 4's. Bytes are multiplied eight at a time into 16-bit sums.
#include "tiles.h"

INLINE int32x4_t row_sums(const int8x16_t low[TILE_ROWS], const int8x16_t high[TILE_ROWS], const Panel *panel) {
    const int8x16_t even = panel->levels[0], odd = panel->levels[1];
    int16x8_t sums[TILE_ROWS];
    UNROLLED for (int r = 0; r < TILE_ROWS; r++) {
        sums[r] = vmlal_high_s8(vmull_s8(vget_low_s8(low[r]), vget_low_s8(even)), low[r], even);
        sums[r] = vmlal_high_s8(vmlal_s8(sums[r], vget_low_s8(high[r]), vget_low_s8(odd)), high[r], odd);
    }
    // Each int16 ends as 16 products of at most 15 * 127, so it cannot overflow.
    return vpadalq_s16(panel->start, vpaddq_s16(vpaddq_s16(sums[0], sums[1]), vpaddq_s16(sums[2], sums[3])));
}

TILE(neon_tile_1, multiply_token_by_token, 1, row_sums)
TILE(neon_tile_2, multiply_token_by_token, 2, row_sums)

static void quantize(const Product *product, size_t first, size_t end) { quantize_panels(product, first, end, 1, 1); }

static void multiply(const Product *product, size_t first_row, size_t end_row) {
    static TileFunction *const tiles[] = {neon_tile_1, neon_tile_2};  // Larger tiles take more cycles for each token.
    multiply_in_tiles(product, first_row, end_row, 1, tiles, sizeof tiles / sizeof *tiles);
}

const KernelSet neon = {"neon", quantize, multiply, to_halves_neon, attend_neon};
