// Attention over a KV cache of 16-bit floats or of INT8, for vectors of any width.
//
// Each lane holds one query, so that keys and values are read in the order in which the cache has them, once for all
// the queries. Nothing is summed across lanes. The softmax is kept running from one tile of positions to the next.
//
// The file that includes this one first defines LANES, REGISTERS, the vector types Floats and Ints, and the functions
// splat, fused, larger, from_halves and from_bytes.
#pragma once

#include "kernel_set.h"

enum { TILE_POSITIONS = 32, MOST_VECTORS = 3, MOST_ROWS = 8, ROW_VECTORS = TILE_QUERIES / LANES };

// What a tile of positions needs. `highest` and `total` are each query's largest score and sum of weights so far.
typedef struct {
    Floats scores[TILE_POSITIONS][ROW_VECTORS], highest[ROW_VECTORS], total[ROW_VECTORS], shrink[ROW_VECTORS];
    Floats rows[TILE_POSITIONS * LARGEST_HEAD / LANES];
    size_t first, count;
} Tile;

INLINE size_t row_bytes(Stored stored, size_t size) { return stored.scales ? size : size * sizeof(uint16_t); }

// The tile's keys or values as floats, followed by zeros up to a multiple of MOST_ROWS.
static void load_rows(Stored stored, size_t size, Tile *tile) {
    const char *start = (const char *)stored.data + tile->first * row_bytes(stored, size);
    const size_t step = size / LANES, end = tile->count * step;
    if (stored.scales)
        for (size_t row = 0; row < end; row += step)
            for (size_t i = 0; i < step; i++) {
                Floats scales;
                copy_floats((float *)&scales, stored.scales + i * LANES, LANES);
                tile->rows[row + i] = from_bytes((const int8_t *)start + (row + i) * LANES) * scales;
            }
    else
        UNROLLED for (size_t i = 0; i < end; i++) tile->rows[i] = from_halves((const uint16_t *)start + i * LANES);
    for (size_t i = end; i < pieces(tile->count, MOST_ROWS) * MOST_ROWS * step; i++) tile->rows[i] = splat(0);
}

// out[r] = out[r] * shrink + the sum over k of a[r * row_step + k * k_step] * b[k]. With no `shrink`, just the sum.
// Meanwhile `ahead` is fetched into the CPU's cache, at the pace at which `a` is read.
INLINE void multiply_rows(const float *a, size_t row_step, size_t k_step, size_t depth, const Floats *b, Floats *out,
                          const Floats *shrink, const char *ahead, const int rows, const int vectors) {
    Floats sums[MOST_ROWS][MOST_VECTORS];
    UNROLLED for (int r = 0; r < rows; r++)
        UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] = shrink ? out[r * ROW_VECTORS + v] * shrink[v] : splat(0);
    for (size_t k = 0; k < depth; k++, a += k_step, b += ROW_VECTORS, ahead += rows * sizeof(uint16_t)) {
        __builtin_prefetch(ahead, 0, 2);
        UNROLLED for (int r = 0; r < rows; r++)
            UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] = fused(b[v], splat(a[r * row_step]), sums[r][v]);
    }
    UNROLLED for (int r = 0; r < rows; r++)
        UNROLLED for (int v = 0; v < vectors; v++) out[r * ROW_VECTORS + v] = sums[r][v];
}

// As many sums as there are registers for.
INLINE int rows_for(int vectors) { return REGISTERS == 32 || vectors == 1 ? MOST_ROWS : MOST_ROWS / 2; }

INLINE const char *next_tile(Stored stored, size_t size, const Tile *tile) {
    return (const char *)((uintptr_t)stored.data + (tile->first + TILE_POSITIONS) * row_bytes(stored, size));
}

INLINE void score(const Attention *task, Tile *tile, size_t vector, const int vectors) {
    const size_t size = task->size;
    for (size_t row = 0; row < tile->count; row += rows_for(vectors))
        multiply_rows((const float *)tile->rows + row * size, size, 1, size, (const Floats *)task->queries + vector,
                      &tile->scores[row][vector], NULL, next_tile(task->keys, size, tile) + row * row_bytes(task->keys, size),
                      rows_for(vectors), vectors);
}

INLINE void add_values(Attention *task, const Tile *tile, size_t vector, const int vectors) {
    const size_t size = task->size;
    for (size_t i = 0; i < size; i += rows_for(vectors))
        multiply_rows((const float *)tile->rows + i, 1, size, tile->count, &tile->scores[0][vector],
                      (Floats *)task->result[i] + vector, tile->shrink + vector,
                      next_tile(task->values, size, tile) + TILE_POSITIONS * row_bytes(task->values, i), rows_for(vectors),
                      vectors);
}

// 2 to the x, for x of at most 0. Far below that it is exactly 0, which keeps subnormal numbers out of the sums.
INLINE Floats power_of_two(Floats x) {
    const Floats shifted = x + 0x1.8p23f, rest = x - (shifted - 0x1.8p23f);  // The low bits of `shifted` are x, rounded.
    Floats series = fused(rest, splat(1.33335581e-3f), splat(9.61812911e-3f));  // Taylor's, of e to the (rest * ln 2).
    series = fused(rest, series, splat(5.55041087e-2f));
    series = fused(rest, series, splat(2.40226507e-1f));
    series = fused(rest, series, splat(6.93147181e-1f));
    series = fused(rest, series, splat(1));
    return (Floats)(((Ints)series + ((Ints)shifted << 23)) & (x > -64));
}

// Turns one vector's scores into weights. What was summed before has to shrink if a score is the highest yet.
static void weigh(const Attention *task, Tile *tile, size_t vector) {
    const int32_t *own = task->positions + vector * LANES, first = tile->first, count = tile->count;
    if (first + count - 1 > own[0] || own[LANES - 1] - first >= task->window)
        for (int32_t row = 0; row < count; row++) {
            const Ints distance = *(const Ints *)own - (first + row), is_seen = (distance >= 0) & (distance < task->window);
            Floats *scores = &tile->scores[row][vector];
            *scores = (Floats)(((Ints)*scores & is_seen) | ((Ints)splat(-__builtin_inff()) & ~is_seen));
        }
    Floats highest = tile->highest[vector], total = splat(0);
    for (int32_t row = 0; row < count; row++) highest = larger(highest, tile->scores[row][vector]);
    for (int32_t row = 0; row < count; row++)
        total += tile->scores[row][vector] = power_of_two(tile->scores[row][vector] - highest);
    tile->shrink[vector] = power_of_two(tile->highest[vector] - highest);
    tile->total[vector] = fused(tile->total[vector], tile->shrink[vector], total);
    tile->highest[vector] = highest;
}

// Calls `step` with a constant number of vectors, so that its sums stay in registers.
#define IN_GROUPS(step)                                               \
    for (size_t vector = 0; vector < vectors; vector += MOST_VECTORS) \
        if (vectors - vector == 1) step(task, &tile, vector, 1);      \
        else if (vectors - vector == 2) step(task, &tile, vector, 2); \
        else step(task, &tile, vector, 3)

static void attend(Attention *task) {
    const size_t vectors = pieces(task->count, LANES), end = task->positions[task->count - 1] + 1;
    const size_t earliest = task->positions[0] < task->window ? 0 : task->positions[0] + 1 - task->window;
    Tile tile;
    for (size_t vector = 0; vector < vectors; vector++) {
        tile.highest[vector] = splat(-1e30f), tile.total[vector] = splat(0);
        for (size_t i = 0; i < task->size; i++) ((Floats *)task->result[i])[vector] = splat(0);
    }
    // Tiles begin at the same positions whatever the batch is.
    for (tile.first = earliest - earliest % TILE_POSITIONS; tile.first < end; tile.first += TILE_POSITIONS) {
        tile.count = smaller(end - tile.first, TILE_POSITIONS);
        load_rows(task->keys, task->size, &tile);
        IN_GROUPS(score);
        for (size_t vector = 0; vector < vectors; vector++) weigh(task, &tile, vector);
        load_rows(task->values, task->size, &tile);
        IN_GROUPS(add_values);
    }
    for (size_t vector = 0; vector < vectors; vector++) {
        const Floats share = 1 / tile.total[vector];
        for (size_t i = 0; i < task->size; i++) ((Floats *)task->result[i])[vector] *= share;
    }
}
