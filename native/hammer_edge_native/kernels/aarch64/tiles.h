// What the three aarch64 sets share. Each multiplies four rows of weights by a few panels of tokens at a time.
//
// Instructions beyond ARMv8.0 are written as assembly, so the compiler cannot use them anywhere else.
#pragma once

#include <arm_neon.h>

#include "../kernel_set.h"

enum { TILE_ROWS = 4, TILES_AHEAD = 2 };

// One block of 1, 2 or 4 tokens: the panel's `width`. Panels are laid out as [blocks, panels].
//
// Lane i of each of the first three vectors is that of token i % width. A token's even levels come before its odd ones,
// as the low halves of the weights' bytes do. Each vector of `levels` holds the next 16 / width levels of every token.
typedef struct {
    int32x4_t start;
    float32x4_t scale, undo;
    int8x16_t levels[];
} Panel;

INLINE size_t panel_bytes(size_t width) { return sizeof(Panel) + width * BLOCK; }

INLINE Panel *panel_at(const Product *product, size_t block, size_t index, size_t width) {
    return (Panel *)((char *)product->quantized + (block * pieces(product->tokens, width) + index) * panel_bytes(width));
}

INLINE const Panel *later_panel(const Panel *panel, size_t count, size_t width) {
    return (const Panel *)((const char *)panel + count * panel_bytes(width));
}

INLINE BlockScale quantize_block(const float *values, int8x16_t levels[2]) {
    float32x4_t parts[8], largest = vdupq_n_f32(0);
    UNROLLED for (int i = 0; i < 8; i++) largest = vmaxq_f32(largest, vabsq_f32(parts[i] = vld1q_f32(values + 4 * i)));
    const float most = vmaxvq_f32(largest), factor = 127 / (most > 1e-30f ? most : 1e-30f);
    int16x8_t shorts[4];
    UNROLLED for (int i = 0; i < 4; i++)
        shorts[i] = vuzp1q_s16((int16x8_t)vcvtnq_s32_f32(parts[2 * i] * factor),
                               (int16x8_t)vcvtnq_s32_f32(parts[2 * i + 1] * factor));
    const int8x16_t first = vuzp1q_s8((int8x16_t)shorts[0], (int8x16_t)shorts[1]);
    const int8x16_t second = vuzp1q_s8((int8x16_t)shorts[2], (int8x16_t)shorts[3]);
    levels[0] = vuzp1q_s8(first, second), levels[1] = vuzp2q_s8(first, second);
    return block_scale(most, vaddvq_s16(shorts[0] + shorts[1] + shorts[2] + shorts[3]));
}

// Where `shares` lanes are to be added into one sum, each begins at its share of the start. A last panel that is not
// whole repeats the last token.
INLINE void quantize_panels(const Product *product, size_t block, size_t end_block, const int width, const int shares) {
    float spare[BLOCK];
    for (; block < end_block; block++)
        for (size_t token = 0; token < pieces(product->tokens, width) * width; token++) {
            Panel *panel = panel_at(product, block, token / width, width);
            int8x16_t levels[2];
            const BlockScale own = quantize_block(block_of(product, smaller(token, product->tokens - 1), block, spare), levels);
            UNROLLED for (int i = 0; i < 4; i += width) {
                const size_t lane = i + token % width;
                panel->start[lane] = own.start / shares, panel->scale[lane] = own.scale, panel->undo[lane] = own.undo;
            }
            const int piece = 16 / width;
            UNROLLED for (int i = 0; i < 2 * width; i++)
                __builtin_memcpy((char *)&panel->levels[i] + token % width * piece, (char *)levels + i * piece, piece);
        }
}

// A tile's rows. Past the matrix's end they repeat its last row, whose results are then not stored.
typedef struct {
    const uint8x16_t *weights[TILE_ROWS];
    const float *scales[TILE_ROWS];
    float32x4_t bias;
    size_t first, count;
} Rows;

INLINE Rows rows_from(const Product *product, size_t first) {
    Rows rows = {.first = first, .count = smaller(product->rows - first, TILE_ROWS)};
    UNROLLED for (int r = 0; r < TILE_ROWS; r++) {
        const size_t row = smaller(first + r, product->rows - 1);
        rows.weights[r] = (const uint8x16_t *)product->weights + row * product->blocks;
        rows.scales[r] = product->scales + row * product->blocks;
        rows.bias[r] = product->bias ? product->bias[row] : 0;
    }
    return rows;
}

// The hardware does not follow short strided streams, so a later tile's weights are fetched in address order.
INLINE void fetch_ahead(const Rows *rows, size_t blocks, size_t block) {
    const size_t ahead = (TILES_AHEAD * blocks + block) * TILE_ROWS;
    __builtin_prefetch((const void *)((uintptr_t)rows->weights[0] + ahead * BLOCK_BYTES));
    __builtin_prefetch((const void *)((uintptr_t)rows->scales[0] + ahead * sizeof(float)));
}

INLINE int8x16_t low_halves(uint8x16_t bytes) { return (int8x16_t)(bytes & 15); }
INLINE int8x16_t high_halves(uint8x16_t bytes) { return (int8x16_t)(bytes >> 4); }

// The vector units are the bottleneck, and copying a register takes a turn of theirs. Loading it again does not.
#define FRESH(place) (*(const volatile __typeof__(place) *)&(place))

INLINE float32x4_t scaled_dots(int32x4_t sums, float32x4_t scale, const Panel *panel) {
    return vfmaq_f32(FRESH(panel->undo), (float32x4_t)sums, scale);
}

// `results` holds one row in each lane.
INLINE void store_token(const Product *product, const Rows *rows, size_t token, float32x4_t results) {
    if (token >= product->tokens) return;
    float *out = product->result + token * product->rows + rows->first;
    if (rows->count == TILE_ROWS) vst1q_f32(out, results);
    else UNROLLED for (size_t r = 0; r < TILE_ROWS - 1; r++) if (r < rows->count) out[r] = results[r];
}

// A block's four integer sums for a panel of one token, with one row in each lane.
typedef int32x4_t RowSums(const int8x16_t low[TILE_ROWS], const int8x16_t high[TILE_ROWS], const Panel *panel);

// A tile for panels of one token each.
INLINE void multiply_token_by_token(const Product *product, size_t first_row, size_t first_token, const int tokens,
                                    RowSums *row_sums) {
    const Rows rows = rows_from(product, first_row);
    const size_t blocks = product->blocks, stride = product->tokens;
    const Panel *panels = panel_at(product, 0, first_token, 1);
    float32x4_t totals[8];
    UNROLLED for (int t = 0; t < tokens; t++) totals[t] = rows.bias;
    for (size_t block = 0; block < blocks; block++, panels = later_panel(panels, stride, 1)) {
        fetch_ahead(&rows, blocks, block);
        int8x16_t low[TILE_ROWS], high[TILE_ROWS];
        UNROLLED for (int r = 0; r < TILE_ROWS; r++)
            low[r] = low_halves(rows.weights[r][block]), high[r] = high_halves(rows.weights[r][block]);
        const float32x4_t scales = {rows.scales[0][block], rows.scales[1][block], rows.scales[2][block], rows.scales[3][block]};
        UNROLLED for (int t = 0; t < tokens; t++) {
            const Panel *panel = later_panel(panels, t, 1);
            totals[t] = vfmaq_f32(totals[t], scaled_dots(row_sums(low, high, panel), panel->scale, panel), scales);
        }
    }
    UNROLLED for (int t = 0; t < tokens; t++) store_token(product, &rows, first_token + t, totals[t]);
}

// Each size of tile is a function of its own, so that its sums stay in registers and its loop can be found by name.
typedef void TileFunction(const Product *product, size_t first_row, size_t first_panel);

#define TILE(name, body, ...)                                                                                   \
    static __attribute__((noinline)) void name(const Product *product, size_t first_row, size_t first_panel) { \
        body(product, first_row, first_panel, __VA_ARGS__);                                                     \
    }

// `tiles[n - 1]` takes n panels. The panels stay in the CPU's first cache while the rows go past them.
INLINE void multiply_in_tiles(const Product *product, size_t first_row, size_t end_row, size_t width,
                              TileFunction *const *tiles, size_t most_panels) {
    const size_t panels = pieces(product->tokens, width);
    for (size_t panel = 0; panel < panels; panel += most_panels)
        for (size_t row = first_row; row < end_row; row += TILE_ROWS)
            tiles[smaller(panels - panel, most_panels) - 1](product, row, panel);
}

void to_halves_neon(const float *values, size_t count, uint16_t *out);
void attend_neon(Attention *task);
