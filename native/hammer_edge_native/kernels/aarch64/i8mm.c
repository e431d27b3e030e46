// The product for CPUs with the matrix instruction SMMLA, which recent phones have.
//
// It multiplies eight weights of two rows by eight levels of two tokens. The lanes of a sum are row 0 with each token,
// and then row 1 with each.
#include "tiles.h"

enum { WIDTH = 2, MOST_PANELS = 8, PAIRS = TILE_ROWS / 2 };

INLINE void multiply_panels(const Product *product, size_t first_row, size_t first_panel, const int count) {
    const Rows rows = rows_from(product, first_row);
    const size_t blocks = product->blocks, stride = pieces(product->tokens, WIDTH);
    const Panel *panels = panel_at(product, 0, first_panel, WIDTH);
    float32x4_t totals[MOST_PANELS][PAIRS];
    UNROLLED for (int p = 0; p < count; p++)
        totals[p][0] = vzip1q_f32(rows.bias, rows.bias), totals[p][1] = vzip2q_f32(rows.bias, rows.bias);

    for (size_t block = 0; block < blocks; block++, panels = later_panel(panels, stride, WIDTH)) {
        fetch_ahead(&rows, blocks, block);
        int8x16_t weights[PAIRS][4];
        float32x4_t scales[PAIRS];
        UNROLLED for (int pair = 0; pair < PAIRS; pair++) {
            const uint64x2_t upper = (uint64x2_t)rows.weights[2 * pair][block], lower = (uint64x2_t)rows.weights[2 * pair + 1][block];
            const uint8x16_t fronts = (uint8x16_t)vzip1q_u64(upper, lower), backs = (uint8x16_t)vzip2q_u64(upper, lower);
            weights[pair][0] = low_halves(fronts), weights[pair][1] = low_halves(backs);
            weights[pair][2] = high_halves(fronts), weights[pair][3] = high_halves(backs);
            scales[pair] = vcombine_f32(vld1_dup_f32(rows.scales[2 * pair] + block), vld1_dup_f32(rows.scales[2 * pair + 1] + block));
        }
        UNROLLED for (int p = 0; p < count; p++) {
            const Panel *panel = later_panel(panels, p, WIDTH);
            int32x4_t sums[PAIRS] = {FRESH(panel->start), FRESH(panel->start)};
            // Being volatile, these keep their order, in which the sums fit the registers.
            UNROLLED for (int i = 0; i < 4; i++) {
                const int8x16_t levels = FRESH(panel->levels[i]);
                UNROLLED for (int pair = 0; pair < PAIRS; pair++)
                    __asm__ volatile(".arch armv8.2-a+i8mm\n\tsmmla %0.4s, %1.16b, %2.16b"
                                     : "+w"(sums[pair]) : "w"(weights[pair][i]), "w"(levels));
            }
            const float32x4_t scale = FRESH(panel->scale);
            UNROLLED for (int pair = 0; pair < PAIRS; pair++)
                __asm__ volatile("fmla %0.4s, %1.4s, %2.4s"
                                 : "+w"(totals[p][pair]) : "w"(scaled_dots(sums[pair], scale, panel)), "w"(scales[pair]));
        }
    }
    UNROLLED for (int p = 0; p < count; p++) {
        store_token(product, &rows, (first_panel + p) * WIDTH, vuzp1q_f32(totals[p][0], totals[p][1]));
        store_token(product, &rows, (first_panel + p) * WIDTH + 1, vuzp2q_f32(totals[p][0], totals[p][1]));
    }
}

TILE(i8mm_tile_2, multiply_panels, 1)
TILE(i8mm_tile_4, multiply_panels, 2)
TILE(i8mm_tile_6, multiply_panels, 3)
TILE(i8mm_tile_8, multiply_panels, 4)
TILE(i8mm_tile_10, multiply_panels, 5)
TILE(i8mm_tile_12, multiply_panels, 6)
TILE(i8mm_tile_14, multiply_panels, 7)
TILE(i8mm_tile_16, multiply_panels, 8)

// A lone token is quicker with SDOT.
static void quantize(const Product *product, size_t first, size_t end) {
    if (product->tokens == 1) dotprod.quantize(product, first, end);
    else quantize_panels(product, first, end, WIDTH, 1);
}

static void multiply(const Product *product, size_t first_row, size_t end_row) {
    static TileFunction *const tiles[MOST_PANELS] = {i8mm_tile_2,  i8mm_tile_4,  i8mm_tile_6,  i8mm_tile_8,
                                                     i8mm_tile_10, i8mm_tile_12, i8mm_tile_14, i8mm_tile_16};
    if (product->tokens == 1) dotprod.multiply(product, first_row, end_row);
    else multiply_in_tiles(product, first_row, end_row, WIDTH, tiles, MOST_PANELS);
}

const KernelSet i8mm = {"i8mm", quantize, multiply, to_halves_neon, attend_neon};
