// Causal attention over a KV cache of floats or of INT8, for x86-64 with AVX2 and FMA.
//
// Each lane holds one query, so that keys and values are read in the order in which the cache has them, once for up to
// 24 queries. Nothing is summed across lanes, and a token's result does not depend on the others in its batch.
#pragma once

#include <immintrin.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 8, MOST_VECTORS = 3, TILE_QUERIES = LANES * MOST_VECTORS, TILE_POSITIONS = 48, LARGEST_HEAD = 256 };

// One head's keys or values: [capacity, size]. They are INT8 if there are scales.
typedef struct {
    void *data;
    const float *scales;  // [size]
} Stored;

typedef struct {
    Stored keys, values;
    size_t size, count;
    float queries[LARGEST_HEAD * TILE_QUERIES];  // [size, count rounded up to LANES], already scaled
    int32_t positions[TILE_QUERIES];             // In rising order. Lanes past `count` repeat the last.
} Attention;

static void store_row(Stored stored, size_t position, size_t size, const float *row) {
    if (!stored.scales) {
        memcpy((float *)stored.data + position * size, row, size * sizeof(float));
        return;
    }
    int8_t *levels = (int8_t *)stored.data + position * size;
    for (size_t i = 0; i < size; i++) {
        const float level = row[i] / stored.scales[i];
        levels[i] = (int8_t)_mm_cvtss_si32(_mm_set_ss(level > 127 ? 127 : level > -128 ? level : -128));
    }
}

// `count` rows from `first`, as floats, followed by enough readable rows to make a whole number of LANES.
static const float *load_rows(Stored stored, size_t first, size_t count, size_t size, float *spare) {
    const size_t width = stored.scales ? 1 : sizeof(float);
    const char *start = (const char *)stored.data + first * size * width;
    if (!stored.scales && count % LANES == 0) return (const float *)start;
    if (!stored.scales) memcpy(spare, start, count * size * sizeof(float));
    for (size_t row = 0; stored.scales && row < count; row++)
        for (size_t i = 0; i < size; i += LANES) {
            __m256i levels = _mm256_cvtepi8_epi32(_mm_loadl_epi64((const __m128i *)(start + row * size + i)));
            _mm256_storeu_ps(spare + row * size + i, _mm256_cvtepi32_ps(levels) * _mm256_loadu_ps(stored.scales + i));
        }
    memset(spare + count * size, 0, -count % LANES * size * sizeof(float));
    return spare;
}

// out[row] (+)= the sum over k of a[row * row_step + k * k_step] * b[k], where out and b have `vectors` to a row.
// Meanwhile `ahead` is fetched into the CPU's cache, as much as is read here.
static inline __attribute__((always_inline)) void multiply(const float *a, size_t row_step, size_t k_step, size_t depth,
                                                           const float *b, float *out, int adds, const int rows,
                                                           const int vectors, uintptr_t ahead) {
    __m256 sums[LANES][MOST_VECTORS];
    for (int r = 0; r < rows; r++)
        for (int v = 0; v < vectors; v++)
            sums[r][v] = adds ? _mm256_loadu_ps(out + (r * vectors + v) * LANES) : _mm256_setzero_ps();
    for (size_t k = 0; k < depth; k++, a += k_step, b += vectors * LANES) {
        _mm_prefetch((const char *)(ahead + k * rows * sizeof(float)), _MM_HINT_T1);
        for (int r = 0; r < rows; r++)
            for (int v = 0; v < vectors; v++)
                sums[r][v] = _mm256_fmadd_ps(_mm256_set1_ps(a[r * row_step]), _mm256_loadu_ps(b + v * LANES), sums[r][v]);
    }
    for (int r = 0; r < rows; r++)
        for (int v = 0; v < vectors; v++) _mm256_storeu_ps(out + (r * vectors + v) * LANES, sums[r][v]);
}

// e to the x, for x of at most 0. Far below that it is exactly 0, which keeps subnormal numbers out of the sums.
static inline __m256 exponential(__m256 x) {
    const __m256 counts = _mm256_cmp_ps(x, _mm256_set1_ps(-50), _CMP_GT_OQ);
    const __m256 twos = _mm256_round_ps(x * 1.44269504f, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
    const __m256 rest = x - twos * 0.693147181f;
    const __m256 series =
        1.0f + rest * (1.0f + rest * (1.0f / 2 + rest * (1.0f / 6 + rest * (1.0f / 24 + rest * (1.0f / 120 + rest * (1.0f / 720))))));
    const __m256i scaled = _mm256_add_epi32(_mm256_castps_si256(series), _mm256_slli_epi32(_mm256_cvtps_epi32(twos), 23));
    return _mm256_and_ps(_mm256_castsi256_ps(scaled), counts);
}

static inline __attribute__((always_inline)) void attend_with(const Attention *task, float *scores, float *result,
                                                              const int vectors) {
    const int rows = vectors == 1 ? LANES : LANES / 2;  // As many sums as there are registers for.
    const size_t size = task->size, width = vectors * LANES, length = task->positions[task->count - 1] + 1;
    const size_t bytes = task->keys.scales ? 1 : sizeof(float);
    float spare[TILE_POSITIONS * LARGEST_HEAD];
    for (size_t first = 0; first < length; first += TILE_POSITIONS) {
        const size_t count = length - first < TILE_POSITIONS ? length - first : TILE_POSITIONS;
        const float *keys = load_rows(task->keys, first, count, size, spare);
        const uintptr_t next = (uintptr_t)task->keys.data + (first + TILE_POSITIONS) * size * bytes;
        for (size_t row = 0; row < count; row += rows)
            multiply(keys + row * size, size, 1, size, task->queries, scores + (first + row) * width, 0, rows, vectors,
                     next + row * size * bytes);
    }

    __m256 highest[MOST_VECTORS], totals[MOST_VECTORS];
    for (int v = 0; v < vectors; v++) {
        const __m256i own = _mm256_loadu_si256((const __m256i *)(task->positions + v * LANES));
        for (size_t position = task->positions[0] + 1; position < length; position++) {
            float *row = scores + position * width + v * LANES;
            const __m256 is_later = _mm256_castsi256_ps(_mm256_cmpgt_epi32(_mm256_set1_epi32(position), own));
            _mm256_storeu_ps(row, _mm256_blendv_ps(_mm256_loadu_ps(row), _mm256_set1_ps(-INFINITY), is_later));
        }
        highest[v] = _mm256_set1_ps(-INFINITY);
        totals[v] = _mm256_setzero_ps();
    }
    for (size_t position = 0; position < length; position++)
        for (int v = 0; v < vectors; v++)
            highest[v] = _mm256_max_ps(highest[v], _mm256_loadu_ps(scores + position * width + v * LANES));

    for (size_t first = 0; first < length; first += TILE_POSITIONS) {
        const size_t count = length - first < TILE_POSITIONS ? length - first : TILE_POSITIONS;
        float *weights = scores + first * width;
        for (size_t row = 0; row < count; row++)
            for (int v = 0; v < vectors; v++) {
                const __m256 weight = exponential(_mm256_loadu_ps(weights + row * width + v * LANES) - highest[v]);
                _mm256_storeu_ps(weights + row * width + v * LANES, weight);
                totals[v] += weight;
            }
        const float *values = load_rows(task->values, first, count, size, spare);
        const uintptr_t next = (uintptr_t)task->values.data + (first + TILE_POSITIONS) * size * bytes;
        for (size_t i = 0; i < size; i += rows)
            multiply(values + i, 1, size, count, weights, result + i * width, first > 0, rows, vectors,
                     next + i * TILE_POSITIONS * bytes);
    }
    for (size_t i = 0; i < size; i++)
        for (int v = 0; v < vectors; v++)
            _mm256_storeu_ps(result + i * width + v * LANES, _mm256_loadu_ps(result + i * width + v * LANES) / totals[v]);
}

// `scores` has room for TILE_QUERIES floats at each position, and at LANES more. `result` is laid out as the queries are.
static void attend(const Attention *task, float *scores, float *result) {
    if (task->count <= LANES) attend_with(task, scores, result, 1);
    else if (task->count <= 2 * LANES) attend_with(task, scores, result, 2);
    else attend_with(task, scores, result, 3);
}
