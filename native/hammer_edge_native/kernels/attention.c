// Takes the place of onnxruntime's GroupQueryAttention, for one sequence with rotary embedding and a cache in place.
#include <stdatomic.h>
#include <stdlib.h>

#include "attention_avx2.h"
#include "operators.h"

enum { QUERY, KEY, VALUE, PAST_KEY, PAST_VALUE, LAST_INDEX, LENGTH, COSINES, SINES, KEY_SCALES = 12, VALUE_SCALES, INPUTS };

typedef struct {
    int64_t heads, kv_heads, is_int8;
    float scale;
} Settings;

typedef struct {
    const Settings *settings;
    const Tensor *in;
    size_t size, capacity, tokens, start, group, tiles;
    const float *parts[3];  // Queries, keys and values,
    size_t steps[3];        // and how far apart their tokens are.
    float *result;
    atomic_int is_out_of_memory;
} Work;

static Stored stored(const Work *work, int is_value, size_t head) {
    const float *scales = work->in[KEY_SCALES + is_value].data;
    const size_t offset = head * work->capacity * work->size * (scales ? 1 : sizeof(float));
    return (Stored){(char *)work->in[PAST_KEY + is_value].data + offset, scales ? scales + head * work->size : NULL};
}

static void rotate(const Work *work, const float *head, size_t position, float scale, float *out, size_t step) {
    const size_t half = work->size / 2;
    const float *cosines = (const float *)work->in[COSINES].data + position * half;
    const float *sines = (const float *)work->in[SINES].data + position * half;
    for (size_t i = 0; i < half; i++) {
        out[i * step] = (head[i] * cosines[i] - head[half + i] * sines[i]) * scale;
        out[(half + i) * step] = (head[half + i] * cosines[i] + head[i] * sines[i]) * scale;
    }
}

static void append_to_cache(const Work *work) {
    float key[LARGEST_HEAD];
    for (int64_t head = 0; head < work->settings->kv_heads; head++)
        for (size_t token = 0, position = work->start; token < work->tokens; token++, position++) {
            rotate(work, work->parts[KEY] + token * work->steps[KEY] + head * work->size, position, 1, key, 1);
            store_row(stored(work, 0, head), position, work->size, key);
            store_row(stored(work, 1, head), position, work->size,
                      work->parts[VALUE] + token * work->steps[VALUE] + head * work->size);
        }
}

// The queries that share a head of keys are numbered token by token, and cut into tiles.
static void work_on(void *shared, size_t index) {
    Work *work = shared;
    const size_t kv_head = index / work->tiles, first = index % work->tiles * TILE_QUERIES, size = work->size;
    const size_t left = work->tokens * work->group - first, count = left < TILE_QUERIES ? left : TILE_QUERIES;
    const size_t width = (count + LANES - 1) / LANES * LANES;
    float result[LARGEST_HEAD * TILE_QUERIES];
    float *scores = malloc((work->start + work->tokens + LANES) * width * sizeof(float));
    if (!scores) {
        work->is_out_of_memory = 1;
        return;
    }
    Attention task;
    task.keys = stored(work, 0, kv_head), task.values = stored(work, 1, kv_head), task.size = size, task.count = count;
    for (size_t lane = 0; lane < width; lane++) {
        const size_t query = first + (lane < count ? lane : count - 1), token = query / work->group;
        const float *head = work->parts[QUERY] + token * work->steps[QUERY] + (kv_head * work->group + query % work->group) * size;
        task.positions[lane] = work->start + token;
        rotate(work, head, work->start + token, work->settings->scale, task.queries + lane, width);
    }
    attend(&task, scores, result);
    free(scores);
    for (size_t lane = 0, query = first; lane < count; lane++, query++) {
        const size_t head = kv_head * work->group + query % work->group;
        float *out = work->result + (query / work->group * work->settings->heads + head) * size;
        for (size_t i = 0; i < size; i++) out[i] = result[i * width + lane];
    }
}

// A graph is not trusted: every size that the kernel relies on is checked against the tensors themselves.
static int plan(const Settings *settings, const Tensor *in, Work *work) {
    const int64_t *cache = in[PAST_KEY].dimensions;
    if (in[QUERY].rank != 3 || in[QUERY].dimensions[0] != 1 || !in[QUERY].size || in[LENGTH].size != 1) return 0;
    if (in[PAST_KEY].rank != 4 || cache[0] != 1 || cache[1] != settings->kv_heads) return 0;
    const size_t size = cache[3], tokens = in[QUERY].dimensions[1], length = *(const int32_t *)in[LENGTH].data;
    const size_t queries = settings->heads * size, keys = settings->kv_heads * size;
    if (!size || size % LANES || size > LARGEST_HEAD || tokens > length || length > (size_t)cache[2]) return 0;
    if (in[PAST_VALUE].size != in[PAST_KEY].size || in[COSINES].size < length * size / 2) return 0;
    if (in[SINES].size != in[COSINES].size || in[COSINES].rank != 2 || (size_t)in[COSINES].dimensions[1] != size / 2) return 0;
    if (in[KEY_SCALES].size != keys * settings->is_int8 || in[VALUE_SCALES].size != in[KEY_SCALES].size) return 0;
    const int is_packed = !in[KEY].size;
    const size_t step = in[QUERY].dimensions[2], group = settings->heads / settings->kv_heads;
    if (step != (is_packed ? queries + 2 * keys : queries)) return 0;
    if (!is_packed && (in[KEY].size != tokens * keys || in[VALUE].size != tokens * keys)) return 0;
    const float *packed = in[QUERY].data;
    *work = (Work){
        settings, in, size, cache[2], tokens, length - tokens, group, (tokens * group + TILE_QUERIES - 1) / TILE_QUERIES,
        .parts = {packed, is_packed ? packed + queries : in[KEY].data, is_packed ? packed + queries + keys : in[VALUE].data},
        .steps = {step, is_packed ? step : keys, is_packed ? step : keys},
    };
    return 1;
}

static Status *compute(void *kernel, Context *context) {
    const Settings *settings = kernel;
    Tensor in[INPUTS];
    Work work;
    TRY(read_inputs(context, INPUTS, in));
    if (!plan(settings, in, &work)) return refuse("GroupQueryAttention has inputs whose shapes do not agree.");
    for (int index = 0; index < 2; index++) {
        void *present;
        TRY(make_output(context, 1 + index, in[PAST_KEY].dimensions, 4, &present));
        if (present != in[PAST_KEY + index].data) return refuse("GroupQueryAttention needs its cache in place.");
    }
    const int64_t shape[] = {1, work.tokens, settings->heads * work.size};
    TRY(make_output(context, 0, shape, 3, (void **)&work.result));
    append_to_cache(&work);
    TRY(KernelContext_ParallelFor(context, work_on, settings->kv_heads * work.tiles, 0, &work));
    return work.is_out_of_memory ? refuse("GroupQueryAttention is out of memory.") : NULL;
}

static Status *create(const Operator *operator, Function *table, const Info *info, void **kernel) {
    Settings settings = {.is_int8 = operator->input_type(operator, PAST_KEY) == INT8};
    TRY(KernelInfoGetAttribute_int64(info, "num_heads", &settings.heads));
    TRY(KernelInfoGetAttribute_int64(info, "kv_num_heads", &settings.kv_heads));
    TRY(KernelInfoGetAttribute_float(info, "scale", &settings.scale));
    if (settings.kv_heads < 1 || settings.heads < 1 || settings.heads > INT16_MAX || settings.heads % settings.kv_heads)
        return refuse("GroupQueryAttention has an impossible number of heads.");
    if (!(*kernel = malloc(sizeof settings))) return refuse("GroupQueryAttention is out of memory.");
    *(Settings *)*kernel = settings;
    return NULL;
}

#define ATTENTION(CACHE)                                                                                             \
    {                                                                                                                \
        .name = "GroupQueryAttention", .create = create, .compute = compute, .inputs = INPUTS, .outputs = 3,         \
        .input_types = {FLOAT, FLOAT, FLOAT, CACHE, CACHE, INT32, INT32, FLOAT, FLOAT, INT64, FLOAT, FLOAT, FLOAT, FLOAT}, \
        .output_types = {FLOAT, CACHE, CACHE},                                                                       \
    }

const Description attention_over_floats = ATTENTION(FLOAT), attention_over_int8 = ATTENTION(INT8);
