// Takes the place of onnxruntime's GroupQueryAttention, for one sequence with rotary embedding and a cache in place.
// It takes a sliding window too.
//
// Where the graph declares a cache of 32-bit floats, this operator keeps 16-bit ones in the same memory. So the cache
// holds twice as many positions as its shape says, and a bundle needs no other graph for that.
#include "operators.h"

enum { QUERY, KEY, VALUE, PAST_KEY, PAST_VALUE, LAST_INDEX, LENGTH, COSINES, SINES };
enum { POSITIONS = SINES + 1, SCORE_BIAS, SINKS, KEY_SCALES, VALUE_SCALES, INPUTS };

typedef struct {
    int64_t heads, kv_heads, window, is_int8;
    float scale;
} Settings;

typedef struct {
    const KernelSet *set;
    const Settings *settings;
    const Tensor *in;
    size_t size, capacity, tokens, start, group, tiles;
    const float *parts[3];  // Queries, keys and values,
    size_t steps[3];        // and how far apart their tokens are.
    float *result;
} Work;

static Stored stored(const Work *work, int is_value, size_t head) {
    const float *scales = work->in[KEY_SCALES + is_value].data;
    const size_t offset = head * work->capacity * work->size * (scales ? 1 : sizeof(uint16_t));
    return (Stored){(char *)work->in[PAST_KEY + is_value].data + offset, scales ? scales + head * work->size : NULL};
}

INLINE void rotate(const Work *work, const float *head, size_t position, float scale, float *out, size_t step) {
    const size_t half = work->size / 2;
    const float *cosines = (const float *)work->in[COSINES].data + position * half;
    const float *sines = (const float *)work->in[SINES].data + position * half;
    for (size_t i = 0; i < half; i++) {
        out[i * step] = (head[i] * cosines[i] - head[half + i] * sines[i]) * scale;
        out[(half + i) * step] = (head[half + i] * cosines[i] + head[i] * sines[i]) * scale;
    }
}

// Whatever is too large for the cache is clipped.
static void store_row(const Work *work, Stored stored, size_t position, const float *row) {
    const size_t size = work->size;
    const float most = stored.scales ? 127 : 65504, least = stored.scales ? -128 : -65504;
    float clipped[LARGEST_HEAD];
    for (size_t i = 0; i < size; i++) {
        const float value = stored.scales ? row[i] / stored.scales[i] : row[i];
        clipped[i] = value > most ? most : value > least ? value : least;
    }
    if (!stored.scales) work->set->to_halves(clipped, size, (uint16_t *)stored.data + position * size);
    else  // Adding 1.5 * 2^23 rounds to a whole number.
        for (size_t i = 0; i < size; i++) ((int8_t *)stored.data)[position * size + i] = clipped[i] + 0x1.8p23f - 0x1.8p23f;
}

static void append_to_cache(const Work *work) {
    float key[LARGEST_HEAD];
    for (int64_t head = 0; head < work->settings->kv_heads; head++)
        for (size_t token = 0, position = work->start; token < work->tokens; token++, position++) {
            rotate(work, work->parts[KEY] + token * work->steps[KEY] + head * work->size, position, 1, key, 1);
            store_row(work, stored(work, 0, head), position, key);
            store_row(work, stored(work, 1, head), position, work->parts[VALUE] + token * work->steps[VALUE] + head * work->size);
        }
}

// The queries that share a head of keys are numbered token by token, and cut into tiles.
static void work_on(void *shared, size_t index) {
    const Work *work = shared;
    const size_t kv_head = index / work->tiles, first = index % work->tiles * TILE_QUERIES, size = work->size;
    const size_t count = smaller(work->tokens * work->group - first, TILE_QUERIES);
    const float log2_of_e = 1.44269504f;
    Attention task;
    task.keys = stored(work, 0, kv_head), task.values = stored(work, 1, kv_head), task.size = size, task.count = count;
    task.window = work->settings->window;
    for (size_t lane = 0; lane < pieces(count, 16) * 16; lane++) {
        const size_t query = first + smaller(lane, count - 1), token = query / work->group;
        const float *head = work->parts[QUERY] + token * work->steps[QUERY] + (kv_head * work->group + query % work->group) * size;
        task.positions[lane] = work->start + token;
        rotate(work, head, work->start + token, work->settings->scale * log2_of_e, &task.queries[0][lane], TILE_QUERIES);
    }
    work->set->attend(&task);
    for (size_t lane = 0, query = first; lane < count; lane++, query++) {
        const size_t head = kv_head * work->group + query % work->group;
        float *out = work->result + (query / work->group * work->settings->heads + head) * size;
        for (size_t i = 0; i < size; i++) out[i] = task.result[i][lane];
    }
}

// A graph is not trusted: every size that the kernel relies on is checked against the tensors themselves.
static int plan(const KernelSet *set, const Settings *settings, const Tensor *in, Work *work) {
    const int64_t *cache = in[PAST_KEY].dimensions;
    if (in[QUERY].rank != 3 || in[QUERY].dimensions[0] != 1 || !in[QUERY].size || in[LENGTH].size != 1) return 0;
    if (in[PAST_KEY].rank != 4 || cache[0] != 1 || cache[1] != settings->kv_heads) return 0;
    const size_t size = cache[3], tokens = in[QUERY].dimensions[1], length = *(const int32_t *)in[LENGTH].data;
    const size_t queries = settings->heads * size, keys = settings->kv_heads * size;
    const size_t capacity = cache[2] * (settings->is_int8 ? 1 : 2);
    if (!size || size % HEAD_STEP || size > LARGEST_HEAD || tokens > length || length > capacity) return 0;
    if (in[POSITIONS].size || in[SCORE_BIAS].size || in[SINKS].size) return 0;
    if (in[PAST_VALUE].size != in[PAST_KEY].size || in[COSINES].size < length * size / 2) return 0;
    if (in[SINES].size != in[COSINES].size || in[COSINES].rank != 2 || (size_t)in[COSINES].dimensions[1] != size / 2) return 0;
    if (in[KEY_SCALES].size != keys * settings->is_int8 || in[VALUE_SCALES].size != in[KEY_SCALES].size) return 0;
    const int is_packed = !in[KEY].size;
    const size_t step = in[QUERY].dimensions[2], group = settings->heads / settings->kv_heads;
    if (step != (is_packed ? queries + 2 * keys : queries)) return 0;
    if (!is_packed && (in[KEY].size != tokens * keys || in[VALUE].size != tokens * keys)) return 0;
    const float *packed = in[QUERY].data;
    *work = (Work){
        set, settings, in, size, capacity, tokens, length - tokens, group, pieces(tokens * group, TILE_QUERIES),
        .parts = {packed, is_packed ? packed + queries : in[KEY].data, is_packed ? packed + queries + keys : in[VALUE].data},
        .steps = {step, is_packed ? step : keys, is_packed ? step : keys},
    };
    return 1;
}

static Status *compute(Function *api, const KernelSet *set, const void *own, Context *context) {
    const Settings *settings = own;
    Tensor in[INPUTS];
    Work work;
    TRY(read_inputs(api, context, INPUTS, in));
    if (!plan(set, settings, in, &work)) return refuse("GroupQueryAttention has inputs whose shapes do not agree.");
    for (int index = 0; index < 2; index++) {
        void *present;
        TRY(make_output(api, context, 1 + index, in[PAST_KEY].dimensions, 4, &present));
        if (present != in[PAST_KEY + index].data) return refuse("GroupQueryAttention needs its cache in place.");
    }
    const int64_t shape[] = {1, work.tokens, settings->heads * work.size};
    TRY(make_output(api, context, 0, shape, 3, (void **)&work.result));
    append_to_cache(&work);
    return KernelContext_ParallelFor(context, work_on, settings->kv_heads * work.tiles, 0, &work);
}

static Status *create(Function *api, const Operator *operator, const Info *info, void *own) {
    Settings settings = {.is_int8 = operator->input_type(operator, PAST_KEY) == INT8};
    TRY(KernelInfoGetAttribute_int64(info, "num_heads", &settings.heads));
    TRY(KernelInfoGetAttribute_int64(info, "kv_num_heads", &settings.kv_heads));
    TRY(KernelInfoGetAttribute_float(info, "scale", &settings.scale));
    if (settings.kv_heads < 1 || settings.heads < 1 || settings.heads > INT16_MAX || settings.heads % settings.kv_heads)
        return refuse("GroupQueryAttention has an impossible number of heads.");
    if (integer_or(api, info, "do_rotary", 0) != 1 || integer_or(api, info, "rotary_interleaved", 0) ||
        integer_or(api, info, "smooth_softmax", 0) == 1 || float_or(api, info, "softcap", 0))
        return refuse("GroupQueryAttention has a setting that hammer-edge's kernels lack. Set HAMMER_EDGE_KERNELS=stock.");
    settings.window = integer_or(api, info, "local_window_size", -1);
    if (settings.window < 1 || settings.window > INT32_MAX) settings.window = INT32_MAX;
    _Static_assert(sizeof settings <= SETTINGS_BYTES, "the settings fit");
    *(Settings *)own = settings;
    return NULL;
}

#define ATTENTION(CACHE)                                                                                             \
    {                                                                                                                \
        .name = "GroupQueryAttention", .create = create, .compute = compute, .inputs = INPUTS, .outputs = 3,         \
        .input_types = {FLOAT, FLOAT, FLOAT, CACHE, CACHE, INT32, INT32, FLOAT, FLOAT, INT64, FLOAT, FLOAT, FLOAT, FLOAT}, \
        .output_types = {FLOAT, CACHE, CACHE},                                                                       \
    }

const Description attention_over_floats = ATTENTION(FLOAT), attention_over_int8 = ATTENTION(INT8);
