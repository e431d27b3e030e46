// The product for CPUs with the dot-product instruction SDOT, such as a Raspberry Pi 5's and most phones'.
//
// Each lane holds a token, and SDOT picks four weights out of a row by their index. So the weights need no shuffling.
#include "tiles.h"

enum { WIDTH = 4, MOST_PANELS = 4, FEW_TOKENS = 2 };

// Being volatile, these keep their order, in which the sums fit the registers.
#define SDOT ".arch armv8.2-a+dotprod\n\tsdot "
#define ADD_DOTS(sums, a, b) __asm__ volatile(SDOT "%0.4s, %1.16b, %2.16b" : "+w"(sums) : "w"(a), "w"(b))
#define ADD_DOTS_BY_INDEX(sums, a, b, index) \
    __asm__ volatile(SDOT "%0.4s, %1.16b, %2.4b[" #index "]" : "+w"(sums) : "w"(a), "w"(b))

static const uint8x16_t low_bits = {15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15};

// Adds half a block: 16 weights of each row, and the four vectors of levels that meet them.
INLINE void add_half(int32x4_t sums[TILE_ROWS], const int8x16_t weights[TILE_ROWS], const int8x16_t levels[4]) {
#define STEP(index)                                                                                          \
    {                                                                                                        \
        const int8x16_t four = FRESH(levels[index]);                                                         \
        UNROLLED for (int r = 0; r < TILE_ROWS; r++) ADD_DOTS_BY_INDEX(sums[r], four, weights[r], index);    \
    }
    STEP(0) STEP(1) STEP(2) STEP(3)
}

INLINE void multiply_panels(const Product *product, size_t first_row, size_t first_panel, const int count) {
    const Rows rows = rows_from(product, first_row);
    const size_t blocks = product->blocks, stride = pieces(product->tokens, WIDTH);
    const Panel *panels = panel_at(product, 0, first_panel, WIDTH);
    float32x4_t totals[MOST_PANELS][TILE_ROWS];
    UNROLLED for (int p = 0; p < count; p++)
        UNROLLED for (int r = 0; r < TILE_ROWS; r++) totals[p][r] = vdupq_n_f32(rows.bias[r]);

    for (size_t block = 0; block < blocks; block++, panels = later_panel(panels, stride, WIDTH)) {
        fetch_ahead(&rows, blocks, block);
        int8x16_t low[TILE_ROWS], high[TILE_ROWS];
        const uint8x16_t mask = FRESH(low_bits);  // No register is free to keep it in.
        UNROLLED for (int r = 0; r < TILE_ROWS; r++)
            low[r] = (int8x16_t)(rows.weights[r][block] & mask), high[r] = high_halves(rows.weights[r][block]);
        UNROLLED for (int p = 0; p < count; p++) {
            const Panel *panel = later_panel(panels, p, WIDTH);
            int32x4_t sums[TILE_ROWS];
            UNROLLED for (int r = 0; r < TILE_ROWS; r++) sums[r] = FRESH(panel->start);
            add_half(sums, low, panel->levels);
            add_half(sums, high, panel->levels + 4);
            const float32x4_t scale = FRESH(panel->scale);
            UNROLLED for (int r = 0; r < TILE_ROWS; r++) {
                float32x4_t dots = FRESH(panel->undo);
                __asm__ volatile("fmla %0.4s, %1.4s, %2.4s" : "+w"(dots) : "w"(sums[r]), "w"(scale));
                __asm__ volatile("fmla %0.4s, %1.4s, %2.s[0]" : "+w"(totals[p][r]) : "w"(dots), "w"(FRESH(rows.scales[r][block])));
            }
        }
    }
    UNROLLED for (int p = 0; p < count; p++)
        UNROLLED for (int t = 0; t < WIDTH; t++) {
            const float32x4_t results = {totals[p][0][t], totals[p][1][t], totals[p][2][t], totals[p][3][t]};
            store_token(product, &rows, (first_panel + p) * WIDTH + t, results);
        }
}

TILE(dotprod_tile_4, multiply_panels, 1)
TILE(dotprod_tile_8, multiply_panels, 2)
TILE(dotprod_tile_12, multiply_panels, 3)
TILE(dotprod_tile_16, multiply_panels, 4)

// One or two tokens would leave most lanes idle, so there each row's products are spread over the lanes instead.
INLINE int32x4_t row_sums(const int8x16_t low[TILE_ROWS], const int8x16_t high[TILE_ROWS], const Panel *panel) {
    int32x4_t sums[TILE_ROWS];
    UNROLLED for (int r = 0; r < TILE_ROWS; r++) sums[r] = FRESH(panel->start);
    const int8x16_t even = panel->levels[0], odd = panel->levels[1];
    UNROLLED for (int r = 0; r < TILE_ROWS; r++) ADD_DOTS(sums[r], low[r], even);
    UNROLLED for (int r = 0; r < TILE_ROWS; r++) ADD_DOTS(sums[r], high[r], odd);
    return vpaddq_s32(vpaddq_s32(sums[0], sums[1]), vpaddq_s32(sums[2], sums[3]));
}

TILE(dotprod_tile_1, multiply_token_by_token, 1, row_sums)
TILE(dotprod_tile_2, multiply_token_by_token, 2, row_sums)

static void quantize(const Product *product, size_t first, size_t end) {
    if (product->tokens <= FEW_TOKENS) quantize_panels(product, first, end, 1, 4);
    else quantize_panels(product, first, end, WIDTH, 1);
}

static void multiply(const Product *product, size_t first_row, size_t end_row) {
    static TileFunction *const few[FEW_TOKENS] = {dotprod_tile_1, dotprod_tile_2};
    static TileFunction *const many[MOST_PANELS] = {dotprod_tile_4, dotprod_tile_8, dotprod_tile_12, dotprod_tile_16};
    if (product->tokens <= FEW_TOKENS) multiply_in_tiles(product, first_row, end_row, 1, few, FEW_TOKENS);
    else multiply_in_tiles(product, first_row, end_row, WIDTH, many, MOST_PANELS);
}

const KernelSet dotprod = {"dotprod", quantize, multiply, to_halves_neon, attend_neon};
